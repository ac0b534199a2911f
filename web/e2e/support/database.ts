import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import pg from "pg";

const admin = () => new pg.Client(process.env.THOUGHTLINE_TEST_DATABASE_URL);

async function query(client: pg.Client, sql: string, values?: unknown[]) {
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A database of one server's own, which it reaches through a relay that a test can cut. */
export class Database {
  #name = `e2e_${randomUUID().replaceAll("-", "")}`;
  #postgres = admin();
  #links = new Set<Socket>();
  #relay = createServer((server) => this.#link(server));
  #away = false;
  #cutAt = 0;

  static async create() {
    const database = new Database();
    await query(admin(), `CREATE DATABASE ${database.#name} TEMPLATE template0 ENCODING 'UTF8'`);
    await once(database.#relay.listen(0, "127.0.0.1"), "listening");
    return database;
  }

  url(direct = false) {
    const { user = "", password } = this.#postgres;
    const { host, port } = direct ? this.#postgres : { host: "127.0.0.1", port: (this.#relay.address() as AddressInfo).port };
    const account = [user, password ?? ""].map(encodeURIComponent).join(":");
    return `postgres://${account}@/${this.#name}?host=${encodeURIComponent(host)}&port=${port}&sslmode=disable`;
  }

  /** Runs SQL, even while the server is cut off. */
  sql(text: string, values?: unknown[]) {
    const { host, port, user, password } = this.#postgres;
    return query(new pg.Client({ host, port, user, password, database: this.#name }), text, values);
  }

  cut() {
    this.#away = true;
    this.#cutAt = Date.now();
    for (const socket of this.#links) socket.destroy();
  }

  async mend() {
    // The server's driver checks a pooled connection only once it has been idle for a second; before that it would hand out a dead one.
    await setTimeout(Math.max(0, this.#cutAt + 1100 - Date.now()));
    this.#away = false;
  }

  async drop() {
    this.cut();
    this.#relay.close();
    await query(admin(), `DROP DATABASE ${this.#name} WITH (FORCE)`);
  }

  #link(server: Socket) {
    if (this.#away) return void server.destroy();
    const { host, port } = this.#postgres;
    const postgres = host.startsWith("/") ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    for (const [from, to] of [[server, postgres], [postgres, server]] as const) {
      this.#links.add(from.setNoDelay());
      from.pipe(to);
      from.on("error", () => to.destroy());
      from.on("close", () => {
        this.#links.delete(from);
        to.destroy();
      });
    }
  }
}
