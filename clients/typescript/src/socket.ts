// One WebSocket, which carries a client's subscriptions until it fails. It never reconnects: `transport.ts` opens another.
import { CloseCode, createClient, type Client } from "graphql-ws";
import NodeWebSocket from "ws";
import { responseError, ThoughtlineError, type ResponseError } from "./errors.js";
import { noResponse, type Operation, type Result } from "./http.js";
import type { ThoughtlineOptions } from "./options.js";

export interface Sink {
  /** The server has accepted the subscription. */
  started(): void;
  next(result: Result): void;
  error(error: ThoughtlineError): void;
}

const codeByCloseCode: Record<number, ThoughtlineError["code"]> = {
  1009: "LIMIT_EXCEEDED",
  1013: "UNAVAILABLE",
  [CloseCode.BadRequest]: "BAD_INPUT",
  [CloseCode.Forbidden]: "UNAUTHENTICATED",
};

/** A view that loads again subscribes again in a moment, so an idle socket is not closed at once. */
const lingerMs = 1000;

type RawSocket = WebSocket & { terminate?: () => void };

export class Socket {
  closed = false;
  #endpoint: string;
  #client: Client;
  #raw: RawSocket | undefined;
  #acknowledged = false;
  #sinks = new Set<Sink>();
  /** For each ping that is unanswered, the subscriptions that were sent before it. */
  #pings: Sink[][] = [];
  #timeoutMs: number;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(endpoint: string, headers: Record<string, string>, options: ThoughtlineOptions) {
    this.#endpoint = endpoint;
    this.#timeoutMs = options.socketTimeoutMs ?? 10_000;
    const created = (raw: RawSocket) => (this.#raw = raw);
    this.#client = createClient({
      url: endpoint.replace(/^http/, "ws"),
      // Node 20 has no WebSocket. In a browser, the package `ws` is an empty stub.
      webSocketImpl: class extends (globalThis.WebSocket ?? (NodeWebSocket as unknown as typeof WebSocket)) {
        constructor(url: string, protocol: string) {
          super(url, protocol);
          // Without a listener, `ws` throws its late errors.
          created(this).addEventListener("error", () => {});
        }
      },
      connectionParams: headers,
      jsonMessageReviver: options.jsonReviver,
      retryAttempts: 0,
      lazy: false,
      onNonLazyError: () => {},
      on: {
        connected: () => {
          this.#acknowledged = true;
          this.#pingSoon([...this.#sinks]);
        },
        message: () => this.#expectMessage(),
        pong: (received) => received && this.#pings.shift()?.forEach((sink) => this.#sinks.has(sink) && sink.started()),
        closed: (event) => this.#fail(this.#closeError(event as CloseEvent)),
        error: (cause) => this.#fail(noResponse(endpoint, cause)),
      },
    });
    this.#startTimer(this.#timeOut);
    globalThis.addEventListener?.("offline", this.#timeOut);
  }

  /** Starts a subscription, and returns the function that ends it. The socket closes soon after its last subscription. */
  subscribe(operation: Operation, sink: Sink) {
    const fail = (error: ThoughtlineError) => this.#sinks.has(sink) && sink.error(error);
    this.#sinks.add(sink);
    clearTimeout(this.#idleTimer);
    const unsubscribe = this.#client.subscribe(operation, {
      next: (result) => this.#sinks.has(sink) && sink.next(result),
      error: (errors) =>
        fail(
          Array.isArray(errors)
            ? responseError({ errors: errors as ResponseError[] })
            : noResponse(this.#endpoint, errors),
        ),
      complete: () => fail(noResponse(this.#endpoint)),
    });
    if (this.#acknowledged) this.#pingSoon([sink]);
    return () => {
      if (!this.#sinks.delete(sink)) return;
      unsubscribe();
      if (this.#sinks.size === 0) this.#idleTimer = setTimeout(() => this.close(), lingerMs);
    };
  }

  /** The server sets up a subscription before it answers a later ping. graphql-ws sends it after a few microtasks. */
  #pingSoon(sinks: Sink[]) {
    setTimeout(() => {
      if (this.closed || this.#raw?.readyState !== 1) return;
      this.#pings.push(sinks);
      this.#raw.send('{"type":"ping"}');
    });
  }

  /** Silence is the only sign of a connection that died without being closed. */
  #expectMessage() {
    this.#startTimer(() => {
      this.#pingSoon([]);
      this.#startTimer(this.#timeOut);
    });
  }

  #startTimer(then: () => void) {
    clearTimeout(this.#timer);
    if (!this.closed) this.#timer = setTimeout(then, this.#timeoutMs);
  }

  #timeOut = () => this.#fail(noResponse(this.#endpoint));

  #closeError({ code, reason }: CloseEvent) {
    const errorCode = codeByCloseCode[code];
    return errorCode
      ? new ThoughtlineError(errorCode, reason || `The server closed the socket with code ${code}.`)
      : noResponse(this.#endpoint);
  }

  #fail(error: ThoughtlineError) {
    const sinks = [...this.#sinks];
    this.#sinks.clear();
    this.close();
    for (const sink of sinks) sink.error(error);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.#idleTimer);
    clearTimeout(this.#timer);
    globalThis.removeEventListener?.("offline", this.#timeOut);
    Promise.resolve(this.#client.dispose()).catch(() => {});
    // `ws` would keep the process alive for 30 seconds while it waits for a dead peer's goodbye.
    if (this.#raw?.terminate) this.#raw.terminate();
    else this.#raw?.close(1000);
  }
}
