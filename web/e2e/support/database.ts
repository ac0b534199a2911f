import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import pg from "pg";

const adminClient = () => new pg.Client(process.env.THOUGHTLINE_TEST_DATABASE_URL);

async function query(client: pg.Client, sql: string, values?: unknown[]) {
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A database for one test server. The server connects through a TCP proxy that a test can disconnect. */
export class Database {
  #name = `e2e_${randomUUID().replaceAll("-", "")}`;
  #postgres = adminClient();
  #sockets = new Set<Socket>();
  #proxy = createServer((server) => this.#forward(server));
  #disconnected = false;
  #disconnectedAt = 0;

  static async create() {
    const database = new Database();
    await query(adminClient(), `CREATE DATABASE ${database.#name} TEMPLATE template0 ENCODING 'UTF8'`);
    await once(database.#proxy.listen(0, "127.0.0.1"), "listening");
    return database;
  }

  url(direct = false) {
    const { user = "", password } = this.#postgres;
    const { host, port } = direct
      ? this.#postgres
      : { host: "127.0.0.1", port: (this.#proxy.address() as AddressInfo).port };
    const account = [user, password ?? ""].map(encodeURIComponent).join(":");
    return `postgres://${account}@/${this.#name}?host=${encodeURIComponent(host)}&port=${port}&sslmode=disable`;
  }

  /** Runs SQL on a direct connection, so it works even while the server is disconnected. */
  sql(text: string, values?: unknown[]) {
    const { host, port, user, password } = this.#postgres;
    return query(new pg.Client({ host, port, user, password, database: this.#name }), text, values);
  }

  disconnect() {
    this.#disconnected = true;
    this.#disconnectedAt = Date.now();
    for (const socket of this.#sockets) socket.destroy();
  }

  async reconnect() {
    // The server's driver checks a pooled connection only after it has been idle for a second. Before that, it would
    // hand out a dead connection.
    await setTimeout(Math.max(0, this.#disconnectedAt + 1100 - Date.now()));
    this.#disconnected = false;
  }

  async drop() {
    this.disconnect();
    this.#proxy.close();
    await query(adminClient(), `DROP DATABASE ${this.#name} WITH (FORCE)`);
  }

  #forward(server: Socket) {
    if (this.#disconnected) return void server.destroy();
    const { host, port } = this.#postgres;
    const postgres = host.startsWith("/") ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    for (const [from, to] of [
      [server, postgres],
      [postgres, server],
    ] as const) {
      this.#sockets.add(from.setNoDelay());
      from.pipe(to);
      from.on("error", () => to.destroy());
      from.on("close", () => {
        this.#sockets.delete(from);
        to.destroy();
      });
    }
  }
}
