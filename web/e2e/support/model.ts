import { EventEmitter, once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** The default first. */
export const modelNames = ["scripted-large", "scripted-small"];

export interface ModelRequest {
  model: string;
  stream?: boolean;
  messages: { role: string; content: unknown }[];
  tools?: { function: { name: string } }[];
}

/** One request for a reply. The stream stays open, wherever it is, until `finish`, `refuse` or `cut`. */
export class Reply {
  readonly request: ModelRequest;
  /** Settles when the response has ended or the server has hung up. */
  readonly closed: Promise<unknown>;
  #response: ServerResponse;
  #calls = 0;

  constructor(request: ModelRequest, response: ServerResponse) {
    this.request = request;
    this.#response = response;
    this.closed = new Promise((resolve) => response.once("close", resolve));
  }

  say(...pieces: string[]) {
    for (const content of pieces) this.#delta({ content });
    return this;
  }

  reason(...pieces: string[]) {
    for (const piece of pieces) this.#delta({ reasoning_content: piece });
    return this;
  }

  callTool(name: string, input: unknown, id = `call-${this.request.messages.length}-${this.#calls}`) {
    this.#delta({ tool_calls: [{ index: this.#calls++, id, type: "function", function: { name, arguments: JSON.stringify(input) } }] });
    return this;
  }

  /** Adds a thought, in a reply with `think: true`. After `finish` the server asks the model again. */
  think(thought: string, thoughtNumber = 1, more: object = {}) {
    return this.callTool("sequentialthinking", { thought, thoughtNumber, totalThoughts: thoughtNumber, nextThoughtNeeded: true, ...more });
  }

  finish(reason = this.#calls > 0 ? "tool_calls" : "stop") {
    this.#delta({}, reason);
    this.#event({ choices: [], usage: { prompt_tokens: 10, completion_tokens: 5 } });
    this.#response.end("data: [DONE]\n\n");
  }

  /** Answers with an HTTP error. The server asks again after a 429 or a 5xx. */
  refuse(message = "The script refuses.", status = 400) {
    respond(this.#response, status, { error: { message } });
  }

  /** Ends the stream before the answer is whole. */
  cut() {
    this.#response.end();
  }

  #delta(delta: object, reason: string | null = null) {
    this.#event({ object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: reason }] });
  }

  #event(data: object) {
    if (!this.#response.headersSent) this.#response.writeHead(200, { "Content-Type": "text/event-stream" });
    this.#response.write(`data: ${JSON.stringify(data)}\n\n`);
  }
}

function respond(response: ServerResponse, status: number, body: object) {
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}

/** An OpenAI-compatible server on loopback. It holds each request for a reply until the test answers it. */
export class Model {
  /** Every request for a reply in this test, in order. */
  requests: ModelRequest[] = [];
  #waiting: Reply[] = [];
  #arrivals = new EventEmitter();
  #script?: (reply: Reply) => void;
  #title?: string | ((request: ModelRequest) => string | Promise<string>);
  #http = createServer((request, response) => {
    json(request).then(
      (body) => this.#receive(body as ModelRequest, response),
      () => response.destroy(),
    );
  });

  static async start() {
    const model = new Model();
    await once(model.#http.listen(0, "127.0.0.1"), "listening");
    return model;
  }

  get url() {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/v1`;
  }

  /** Waits for the next request for a reply: `(await model.next()).say("Hello").finish()`. */
  async next(): Promise<Reply> {
    while (this.#waiting.length === 0) await once(this.#arrivals, "reply");
    return this.#waiting.shift()!;
  }

  /** Answers every request from now on, with that text or by that script. */
  answerAll(script: string | ((reply: Reply) => void)) {
    this.#script = typeof script === "string" ? (reply) => reply.say(script).finish() : script;
    this.#waiting.splice(0).forEach(this.#script);
  }

  /** Until this is called titles are refused, so a conversation keeps its excerpt. */
  titleWith(title: string | ((request: ModelRequest) => string | Promise<string>)) {
    this.#title = title;
  }

  refuseAll() {
    this.answerAll((reply) => reply.refuse());
  }

  reset() {
    this.requests = [];
    this.#script = this.#title = undefined;
    this.#arrivals.removeAllListeners();
  }

  close() {
    this.#http.close().closeAllConnections();
  }

  async #receive(request: ModelRequest, response: ServerResponse) {
    if (!request.stream) return this.#giveTitle(request, response);
    const reply = new Reply(request, response);
    this.requests.push(request);
    if (this.#script) return this.#script(reply);
    this.#waiting.push(reply);
    this.#arrivals.emit("reply");
  }

  async #giveTitle(request: ModelRequest, response: ServerResponse) {
    const content = typeof this.#title === "function" ? await this.#title(request) : this.#title;
    if (content === undefined) return respond(response, 400, { error: { message: "No title is scripted." } });
    respond(response, 200, { choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }] });
  }
}
