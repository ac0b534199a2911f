import { EventEmitter, once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** The names of the mock's models. The first is the default. */
export const modelNames = ["scripted-large", "scripted-small"];

export interface ModelRequest {
  model: string;
  stream?: boolean;
  messages: { role: string; content: unknown }[];
  tools?: { function: { name: string } }[];
}

/** One request for a reply. Its response stream stays open until the test calls `finish`, `refuse` or `truncate`. */
export class MockReply {
  readonly request: ModelRequest;
  /** Resolves when the response has ended or the server has closed the connection. */
  readonly closed: Promise<unknown>;
  #response: ServerResponse;
  #toolCallCount = 0;

  constructor(request: ModelRequest, response: ServerResponse) {
    this.request = request;
    this.#response = response;
    this.closed = new Promise((resolve) => response.once("close", resolve));
  }

  say(...pieces: string[]) {
    for (const content of pieces) this.#sendDelta({ content });
    return this;
  }

  reason(...pieces: string[]) {
    for (const piece of pieces) this.#sendDelta({ reasoning_content: piece });
    return this;
  }

  callTool(name: string, input: unknown, id = `call-${this.request.messages.length}-${this.#toolCallCount}`) {
    this.#sendDelta({
      tool_calls: [
        { index: this.#toolCallCount++, id, type: "function", function: { name, arguments: JSON.stringify(input) } },
      ],
    });
    return this;
  }

  /** Adds a thought to a reply that has `think: true`. After `finish`, the server sends the model another request. */
  think(thought: string, thoughtNumber = 1, more: object = {}) {
    return this.callTool("sequentialthinking", {
      thought,
      thoughtNumber,
      totalThoughts: thoughtNumber,
      nextThoughtNeeded: true,
      ...more,
    });
  }

  finish(reason = this.#toolCallCount > 0 ? "tool_calls" : "stop") {
    this.#sendDelta({}, reason);
    this.#sendEvent({ choices: [], usage: { prompt_tokens: 10, completion_tokens: 5 } });
    this.#response.end("data: [DONE]\n\n");
  }

  /** Responds with an HTTP error. The server retries after a 429 or a 5xx. */
  refuse(message = "The script refuses.", status = 400) {
    respond(this.#response, status, { error: { message } });
  }

  /** Ends the stream before the reply is complete. */
  truncate() {
    this.#response.end();
  }

  #sendDelta(delta: object, reason: string | null = null) {
    this.#sendEvent({ object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: reason }] });
  }

  #sendEvent(data: object) {
    if (!this.#response.headersSent) this.#response.writeHead(200, { "Content-Type": "text/event-stream" });
    this.#response.write(`data: ${JSON.stringify(data)}\n\n`);
  }
}

function respond(response: ServerResponse, status: number, body: object) {
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}

/** A mock OpenAI-compatible server on loopback. It holds each request for a reply until the test answers it. */
export class MockModel {
  /** Every request for a reply in this test, in order. */
  requests: ModelRequest[] = [];
  #unanswered: MockReply[] = [];
  #arrivals = new EventEmitter();
  #script?: (reply: MockReply) => void;
  #title?: string | ((request: ModelRequest) => string | Promise<string>);
  #http = createServer((request, response) => {
    json(request).then(
      (body) => this.#receive(body as ModelRequest, response),
      () => response.destroy(),
    );
  });

  static async start() {
    const model = new MockModel();
    await once(model.#http.listen(0, "127.0.0.1"), "listening");
    return model;
  }

  get url() {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/v1`;
  }

  /** Waits for the next request for a reply: `(await model.next()).say("Hello").finish()`. */
  async next(): Promise<MockReply> {
    while (this.#unanswered.length === 0) await once(this.#arrivals, "reply");
    return this.#unanswered.shift()!;
  }

  /** Answers every waiting and future request, with the given text or by calling the given function. */
  answerAll(script: string | ((reply: MockReply) => void)) {
    this.#script = typeof script === "string" ? (reply) => reply.say(script).finish() : script;
    this.#unanswered.splice(0).forEach(this.#script);
  }

  /** Sets the response to title requests. Until then they are refused, so a conversation's title stays an excerpt. */
  answerTitlesWith(title: string | ((request: ModelRequest) => string | Promise<string>)) {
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
    if (!request.stream) return this.#answerTitleRequest(request, response);
    const reply = new MockReply(request, response);
    this.requests.push(request);
    if (this.#script) return this.#script(reply);
    this.#unanswered.push(reply);
    this.#arrivals.emit("reply");
  }

  async #answerTitleRequest(request: ModelRequest, response: ServerResponse) {
    const content = typeof this.#title === "function" ? await this.#title(request) : this.#title;
    if (content === undefined) return respond(response, 400, { error: { message: "No title is scripted." } });
    respond(response, 200, { choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }] });
  }
}
