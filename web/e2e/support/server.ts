import { createHmac, randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { Api } from "./api";
import { serve, type Running } from "./binary";
import { Database } from "./database";
import { Model, modelNames } from "./model";

const secret = "a-secret-for-tests-that-is-long-enough";

export interface ServerOptions {
  /** False starts it without a language model. */
  model?: boolean;
  flags?: string[];
  /** Leaves out the relay before the database, which costs time and by which it is taken away. */
  direct?: boolean;
}

export interface TokenOptions {
  /** Negative for one that has expired. */
  seconds?: number;
  readOnly?: boolean;
}

export interface User {
  name: string;
  token: string;
  api: Api;
}

/** The real binary on loopback, with a database and a scripted model of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  #running?: Running;
  #flags: string[];
  readonly database: Database;
  readonly model: Model;

  private constructor(database: Database, model: Model, options: ServerOptions) {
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
    const server = new Server(await Database.create(), await Model.start(), options);
    await server.start();
    return server;
  }

  /** Starts it on the port that it had, unless it is running. */
  async start() {
    this.#running ??= await serve([...this.#flags, `--addr=${new URL(this.url).host}`]);
    this.url = this.#running.url;
  }

  /** SIGKILL makes it a crash. */
  async stop(signal?: NodeJS.Signals) {
    await this.#running?.stop(signal);
    this.#running = undefined;
  }

  async restart(signal?: NodeJS.Signals) {
    await this.stop(signal);
    await this.start();
  }

  takeDatabaseAway() {
    this.database.cut();
  }

  async bringDatabaseBack() {
    await this.database.mend();
    await expect.poll(async () => (await fetch(`${this.url}/readyz`)).status, { intervals: [50] }).toBe(200);
  }

  token(user: string, { seconds = 3600, readOnly = false }: TokenOptions = {}) {
    const claims = { sub: user, exp: Math.ceil(Date.now() / 1000) + seconds, ...(readOnly && { scope: "thoughtline:read" }) };
    const signed = [{ alg: "HS256", typ: "JWT" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
    return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
  }

  newUser(name = `user-${randomUUID().slice(0, 8)}`): User {
    const token = this.token(name);
    return { name, token, api: new Api(this.url, token) };
  }

  /** The warnings and errors since it last started. */
  log() {
    return this.#running?.log() ?? "";
  }

  /** Undoes what a test did, and ends its replies, so that none of them reaches the model in the next test. */
  async reset() {
    this.model.refuseAll();
    await this.database.mend();
    await this.start();
    await this.bringDatabaseBack();
    const open = await this.database.sql(
      "SELECT v.id, u.subject FROM message_versions v JOIN users u ON u.id = v.user_id WHERE v.status = 'STREAMING'",
    );
    for (const { id, subject } of open) {
      await this.newUser(subject).api.run("mutation ($id: ID!) { finishVersion(input: { versionId: $id, status: CANCELLED }) { id } }", { id });
    }
    this.model.reset();
  }

  async dispose() {
    this.model.close();
    await this.stop("SIGKILL");
    await this.database.drop();
  }
}
