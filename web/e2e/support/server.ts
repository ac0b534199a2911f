import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { secret, signToken } from "../../../clients/typescript/test/support/tokens";
import { Api } from "./api";
import { serve, type ServerProcess } from "../../../clients/typescript/test/support/binary";
import { Database } from "./database";
import { MockModel, modelNames } from "../../../clients/typescript/test/support/model";

export interface ServerOptions {
  /** Set this to false to start the server without a language model. */
  model?: boolean;
  flags?: string[];
  /** Connects to the database without the proxy. This is faster, but the test cannot disconnect the database. */
  direct?: boolean;
}

export interface User {
  name: string;
  token: string;
  api: Api;
}

/** The real server binary on loopback, with its own database and mock model. */
export class Server {
  url = "http://127.0.0.1:0";
  #process?: ServerProcess;
  #flags: string[];
  readonly database: Database;
  readonly model: MockModel;

  private constructor(database: Database, model: MockModel, options: ServerOptions) {
    this.database = database;
    this.model = model;
    this.#flags = [
      `--database-url=${database.url(options.direct)}`,
      `--jwt-secret=${secret}`,
      "--database-connections=8",
      "--shutdown-timeout=1s",
      ...(options.model === false ? [] : [`--llm-base-url=${model.url}`, `--llm-models=${modelNames.join(",")}`]),
      ...(options.flags ?? []),
    ];
  }

  static async create(options: ServerOptions = {}) {
    const server = new Server(await Database.create(), await MockModel.start(), options);
    await server.start();
    return server;
  }

  /** Starts the server on its previous port, unless it is already running. */
  async start() {
    this.#process ??= await serve([...this.#flags, `--addr=${new URL(this.url).host}`]);
    this.url = this.#process.url;
  }

  /** Stops the server. Pass SIGKILL to simulate a crash. */
  async stop(signal?: NodeJS.Signals) {
    await this.#process?.stop(signal);
    this.#process = undefined;
  }

  async restart(signal?: NodeJS.Signals) {
    await this.stop(signal);
    await this.start();
  }

  disconnectDatabase() {
    this.database.disconnect();
  }

  async reconnectDatabase() {
    await this.database.reconnect();
    await expect.poll(async () => (await fetch(`${this.url}/readyz`)).status, { intervals: [50] }).toBe(200);
  }

  token = signToken;

  newUser(name = `user-${randomUUID().slice(0, 8)}`): User {
    const token = this.token(name);
    return { name, token, api: new Api(this.url, token) };
  }

  /** Returns the warnings and errors that the server has logged since it last started. */
  log() {
    return this.#process?.log() ?? "";
  }

  /** Restores the server after a test, and ends its replies so that none can reach the model during the next test. */
  async reset() {
    this.model.refuseAll();
    await this.database.reconnect();
    await this.start();
    await this.reconnectDatabase();
    // The page may have asked for a reply as it closed, and a cancelled reply takes a moment to stop.
    await expect.poll(() => this.#cancelReplies(), { intervals: [50] }).toBe(0);
    this.model.reset();
  }

  /** Cancels every unfinished version, and returns the number of replies that the server is still working on. */
  async #cancelReplies() {
    const streaming = await this.database.sql(
      "SELECT v.id, u.subject FROM message_versions v JOIN users u ON u.id = v.user_id WHERE v.status = 'STREAMING'",
    );
    for (const { id, subject } of streaming) {
      await this.newUser(subject).api.run(
        "mutation ($id: ID!) { finishVersion(input: { versionId: $id, status: CANCELLED }) { id } }",
        { id },
      );
    }
    const metrics = await (await fetch(`${this.url}/metrics`)).text();
    return Number(/^thoughtline_resource_used\{resource="replies"\} (\S+)$/m.exec(metrics)?.[1]);
  }

  async dispose() {
    this.model.close();
    await this.stop("SIGKILL");
    await this.database.drop();
  }
}
