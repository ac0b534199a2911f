import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { connect, type AddressInfo, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Exchange {
  body: string;
  response: ServerResponse;
  /** Sends the request to the server, and returns its answer without passing that on. */
  forward(): Promise<{ status: number; text: string }>;
}

/** A proxy on loopback between a client and the server, which a test can make fail. */
export class Proxy {
  /** The body of every HTTP request so far. */
  requests: string[] = [];
  /** The number of WebSockets that have been asked for. */
  socketCount = 0;
  /** `down` resets every connection. `silent` accepts sockets, and never answers them. */
  mode: "up" | "down" | "silent" = "up";
  /** Changes the bytes that the server sends on sockets. The result must have the same length. */
  rewriteFrames = (bytes: Buffer) => bytes;
  #target: URL;
  #connections = new Set<Socket>();
  #handlers: { pattern: RegExp; handle(exchange: Exchange): unknown }[] = [];
  #http = createServer((request, response) => this.#receive(request, response).catch(() => response.destroy()));

  private constructor(target: string) {
    this.#target = new URL(target);
    this.#http.on("connection", (socket) => (this.mode === "down" ? socket.destroy() : this.#track(socket)));
    this.#http.on("upgrade", (request, socket) => this.#upgrade(request, socket as Socket));
  }

  static async start(target: string) {
    const proxy = new Proxy(target);
    await once(proxy.#http.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get url() {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  count(pattern: RegExp) {
    return this.requests.filter((body) => pattern.test(body)).length;
  }

  /** Lets a function answer the next request whose body matches. */
  intercept(pattern: RegExp, handle: (exchange: Exchange) => unknown) {
    this.#handlers.push({ pattern, handle });
  }

  /** The next matching request reaches the server, but its answer does not reach the client. */
  loseAnswer(pattern: RegExp) {
    this.intercept(pattern, async ({ forward, response }) => {
      await forward();
      response.destroy();
    });
  }

  /** Cuts every open connection. */
  cut() {
    for (const socket of this.#connections) socket.destroy();
  }

  /** Makes the open connections carry nothing more, without closing them. */
  freeze() {
    for (const socket of this.#connections) socket.unpipe().removeAllListeners("data");
  }

  down() {
    this.mode = "down";
    this.cut();
  }

  up() {
    this.mode = "up";
  }

  close() {
    this.down();
    this.#http.close();
  }

  #track(socket: Socket) {
    this.#connections.add(socket.setNoDelay());
    return socket.on("error", () => {}).on("close", () => this.#connections.delete(socket));
  }

  async #receive(request: IncomingMessage, response: ServerResponse) {
    const bytes = await buffer(request);
    const body = bytes.toString();
    this.requests.push(body);
    const headers = Object.entries(request.headers).filter(([name]) =>
      /^(authorization|content-type|thoughtline-user)$/.test(name),
    );
    const send = () =>
      fetch(new URL(request.url!, this.#target), {
        method: request.method,
        headers,
        body: body ? bytes : undefined,
      } as RequestInit);
    const index = this.#handlers.findIndex(({ pattern }) => pattern.test(body));
    if (index >= 0) {
      const forward = () => send().then(async (answer) => ({ status: answer.status, text: await answer.text() }));
      return void (await this.#handlers.splice(index, 1)[0]!.handle({ body, response, forward }));
    }
    const answer = await send();
    const passedOn = [...answer.headers].filter(([name]) => /^(content-type|retry-after)$/.test(name));
    response.writeHead(answer.status, Object.fromEntries(passedOn)).end(Buffer.from(await answer.arrayBuffer()));
  }

  #upgrade(request: IncomingMessage, client: Socket) {
    this.socketCount++;
    if (this.mode === "silent") return;
    const server = this.#track(connect(Number(this.#target.port), this.#target.hostname));
    // Without compression, a test can read the frames.
    const headers = Object.entries(request.headers).filter(([name]) => name !== "sec-websocket-extensions");
    server.write(
      `GET ${request.url} HTTP/1.1\r\n${headers.map(([name, value]) => `${name}: ${value}\r\n`).join("")}\r\n`,
    );
    client.pipe(server).on("data", (bytes: Buffer) => client.write(this.rewriteFrames(bytes)));
    client.on("close", () => server.destroy());
    server.on("close", () => client.end());
  }
}
