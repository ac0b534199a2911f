import { Conversations } from "./conversations.js";
import { events, type EventOptions, type ThoughtlineEvent } from "./events.js";
import { Files } from "./files.js";
import { CursorDocument } from "./generated/graphql.js";
import { LiveView, type LiveSource } from "./live/view.js";
import type { RequestOptions, RetryOptions, SubscribeOptions, ThoughtlineOptions } from "./options.js";
import { Sessions } from "./sessions.js";
import { Transport } from "./transport.js";
import type { Document, EventKind } from "./types.js";
import { Versions } from "./versions.js";

/** A client for one Thoughtline server. It stores each write once, and delivers each event once and in order. */
export class Thoughtline {
  readonly sessions: Sessions;
  readonly conversations: Conversations;
  readonly versions: Versions;
  readonly files: Files;
  #transport: Transport;

  constructor(options: ThoughtlineOptions);
  /** @internal */
  constructor(transport: Transport);
  constructor(options: ThoughtlineOptions | Transport) {
    this.#transport = options instanceof Transport ? options : new Transport(options);
    this.sessions = new Sessions(this.#transport);
    this.conversations = new Conversations(this.#transport);
    this.versions = new Versions(this.#transport);
    this.files = new Files(this.#transport);
  }

  /** Returns a client that acts for one of your customers. This client's token must be an administrator's. */
  actingFor(subject: string): Thoughtline {
    return new Thoughtline(this.#transport.actingFor(subject));
  }

  /** The present position of the event log. Pass it as `after` to receive every later event. */
  async cursor(): Promise<string> {
    return (await this.request(CursorDocument)).cursor;
  }

  /**
   * Yields each event after `after`, once and in order, and reconnects for as long as it takes. Without `after`, it starts
   * when it is first read. It throws CURSOR_EXPIRED instead of skipping events.
   */
  events<Kind extends EventKind = EventKind>(
    options: EventOptions<Kind> = {},
  ): AsyncGenerator<ThoughtlineEvent<Kind>, void> {
    return events(this.#transport, options);
  }

  /** Runs any query or mutation, and returns its data. A response with errors throws the first. */
  request<Data = unknown, Variables = Record<string, unknown>>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Data> {
    return this.#transport.request(document, variables, options);
  }

  /** Runs any subscription that takes the variable `$after` and selects `cursor`. It resumes as `events` does. */
  subscribe<Data = unknown, Variables = Record<string, unknown>>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables>,
    options?: SubscribeOptions,
  ): AsyncGenerator<Data, void> {
    return this.#transport.subscribe(document, variables, options);
  }

  /** Makes a live view from a query and a subscription of your own. */
  live<Data, Event>(source: LiveSource<Data, Event>): LiveView<Data> {
    return new LiveView(this.#transport, source);
  }

  /** Runs a task again, with the client's pauses, for as long as it fails with a transient error. It must be harmless to repeat. */
  retry<T>(task: (signal: AbortSignal) => Promise<T>, options?: RetryOptions): Promise<T> {
    return this.#transport.retry(task, options);
  }

  /** Ends the pauses before retries at once, except those that the server asked for. */
  retryNow(): void {
    this.#transport.backoff.skip();
  }

  /** Ends every subscription and request. The clients that `actingFor` made stay open. */
  close(): void {
    this.#transport.close();
  }
}
