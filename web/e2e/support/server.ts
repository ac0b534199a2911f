import { createHmac, randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { Api } from "./api";
import { serve, type ServerProcess } from "../../../clients/typescript/test/support/binary";
import { Database } from "./database";
import { MockModel, modelNames } from "../../../clients/typescript/test/support/model";

const secret = "a-secret-for-tests-that-is-long-enough";

export interface ServerOptions {
  /** Set this to false to start the server without a language model. */
  model?: boolean;
  flags?: string[];
  /** Connects to the database without the proxy. This is faster, but the test cannot disconnect the database. */
  direct?: boolean;
}

export interface TokenOptions {
  /** The token's lifetime. A negative value creates an expired token. */
  seconds?: number;
  readOnly?: boolean;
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

  token(user: string, { seconds = 3600, readOnly = false }: TokenOptions = {}) {
    const claims = {
      sub: user,
      exp: Math.ceil(Date.now() / 1000) + seconds,
      ...(readOnly && { scope: "thoughtline:read" }),
    };
    const signed = [{ alg: "HS256", typ: "JWT" }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
  }

  newUser(name = `user-${randomUUID().slice(0, 8)}`): User {
    const token = this.token(name);
    return { name, token, api: new Api(this.url, token) };
  }

  /** Returns the warnings and errors that the server has logged since it last started. */
  log() {
    return this.#process?.log() ?? "";
  }

  /**
   * Restores the server after a test. It also cancels unfinished replies, so that they cannot reach the model during
   * the next test.
   */
  async reset() {
    this.model.refuseAll();
    await this.database.reconnect();
    await this.start();
    await this.reconnectDatabase();
    const streaming = await this.database.sql(
      "SELECT v.id, u.subject FROM message_versions v JOIN users u ON u.id = v.user_id WHERE v.status = 'STREAMING'",
    );
    for (const { id, subject } of streaming) {
      await this.newUser(subject).api.run(
        "mutation ($id: ID!) { finishVersion(input: { versionId: $id, status: CANCELLED }) { id } }",
        { id },
      );
    }
    this.model.reset();
  }

  async dispose() {
    this.model.close();
    await this.stop("SIGKILL");
    await this.database.drop();
  }
}
