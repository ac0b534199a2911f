// Sends operations until they succeed or must not be sent again, and resumes subscriptions.
// This printer is a third of the size of the one in the package `graphql`.
import { print, type DocumentNode } from "@0no-co/graphql.web";
import { Backoff, requiredDelayMs } from "./backoff.js";
import { Credentials } from "./credentials.js";
import { hasCode, isTransient, responseError, ThoughtlineError } from "./errors.js";
import { CursorDocument } from "./generated/graphql.js";
import { didNotRun, post, type Operation, type Result } from "./http.js";
import { Lifetime } from "./lifetime.js";
import type { RequestOptions, RetryOptions, SubscribeOptions, ThoughtlineOptions } from "./options.js";
import { Socket } from "./socket.js";
import type { Document } from "./types.js";

/** A subscription whose reader is this far behind is paused, and the rest waits in the server's log. */
const maxBufferedEvents = 1000;

export class Transport {
  readonly backoff = new Backoff();
  readonly lifetime = new Lifetime();
  /** The server's address, without a trailing slash. */
  readonly url: string;
  #endpoint: string;
  #options: ThoughtlineOptions;
  #credentials: Credentials;
  #actingFor: string | undefined;
  #socket: Socket | undefined;

  constructor(options: ThoughtlineOptions, credentials = new Credentials(options.token), actingFor?: string) {
    this.url = serverUrl(options.url);
    this.#endpoint = `${this.url}/graphql`;
    this.#options = options;
    this.#credentials = credentials;
    this.#actingFor = actingFor;
  }

  actingFor(subject: string) {
    // Without this check, a missing subject would act for a user named "undefined", or for the key's own user.
    if (typeof subject !== "string" || !subject)
      throw new ThoughtlineError("BAD_INPUT", "actingFor needs a user's subject.");
    return new Transport(this.#options, this.#credentials, subject);
  }

  async request<Data, Variables>(
    document: Document<Data, Variables>,
    variables?: Variables,
    options: RequestOptions = {},
  ): Promise<Data> {
    const operation = toOperation(document, variables);
    const { retry = !/\bmutation\b/.test(operation.query) } = options;
    const mayRepeat = (error: ThoughtlineError) => retry || didNotRun(error);
    const attempt = async (signal: AbortSignal) => {
      const send = (token: string) => post(this.#endpoint, this.#headers(token), operation, signal, this.#options);
      const token = await this.#credentials.get();
      return send(token).catch(async (error: unknown) => {
        if (!hasCode(error, "UNAUTHENTICATED") || !mayRepeat(error) || !(await this.#credentials.replace(token)))
          throw error;
        return send(await this.#credentials.get());
      });
    };
    return (await this.retry(attempt, options, mayRepeat)) as Data;
  }

  async retry<T>(
    task: (signal: AbortSignal) => Promise<T>,
    options: RetryOptions = {},
    mayRepeat?: (error: ThoughtlineError) => boolean,
  ) {
    const { retryForMs = this.#options.retryForMs ?? 30_000 } = options;
    const work = this.lifetime.begin(options.signal);
    let deadline: number | undefined;
    try {
      for (let failures = 0; ; failures++) {
        try {
          return await task(work.signal);
        } catch (error) {
          deadline ??= Date.now() + retryForMs;
          if (!isTransient(error) || mayRepeat?.(error) === false || Date.now() + requiredDelayMs(error) >= deadline)
            throw error;
          options.onRetry?.(error);
          await this.pause(failures, error, work.signal);
        }
      }
    } finally {
      work.abort();
    }
  }

  /** Sends a mutation that is harmless to repeat. */
  write<Data, Variables>(document: Document<Data, Variables>, variables: Variables, options?: RequestOptions) {
    return this.request(document, variables, { ...options, retry: true });
  }

  close() {
    this.lifetime.close();
    this.#socket?.close();
  }

  pause(failures: number, error: ThoughtlineError, signal: AbortSignal) {
    this.#options.onRetry?.(error);
    return this.backoff.wait(failures, error, signal);
  }

  /** Yields each result of a subscription once and in order, across any number of connections. */
  async *subscribe<Data, Variables>(
    document: Document<Data, Variables>,
    variables?: Variables,
    { signal: stop, onConnectionChange }: SubscribeOptions = {},
  ): AsyncGenerator<Data, void> {
    const operation = toOperation(document, variables);
    if (!/\$after\b/.test(operation.query)) throw notResumable();
    const work = this.lifetime.begin(stop);
    const { signal } = work;
    try {
      // Without a cursor, whatever happened during a cut before the first event would be lost.
      operation.variables.after ??= (await this.request(CursorDocument, {}, { signal, retryForMs: Infinity })).cursor;
      let failures = 0;
      const started = () => {
        failures = 0;
        onConnectionChange?.(true);
      };
      for (;;) {
        try {
          yield* this.#subscribeOnce(operation, signal, started) as AsyncGenerator<Data, void>;
        } catch (error) {
          if (error instanceof ThoughtlineError) onConnectionChange?.(false, error);
          // The socket says only that it was refused. A request gets a fresh token, or else the exact reason.
          if (hasCode(error, "UNAUTHENTICATED"))
            await this.request(CursorDocument, {}, { signal, retryForMs: Infinity });
          else if (!isTransient(error)) throw error;
          await this.pause(failures++, error as ThoughtlineError, signal);
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      work.abort();
    }
  }

  /** Runs a subscription on one socket, and moves the operation's `after` along. It returns if its reader falls behind. */
  async *#subscribeOnce(operation: Operation, signal: AbortSignal, started: () => void) {
    const token = await this.#credentials.get();
    signal.throwIfAborted();
    if (!this.#socket || this.#socket.closed)
      this.#socket = new Socket(this.#endpoint, this.#headers(token), this.#options);

    let buffer: Result[] = [];
    let end: ThoughtlineError | "behind" | undefined;
    let wake = () => {};
    const finish = (reason: typeof end) => {
      end ??= reason;
      unsubscribe();
      wake();
    };
    const abort = () => finish("behind");
    const unsubscribe = this.#socket.subscribe(
      { ...operation, variables: { ...operation.variables } },
      {
        started: () => {
          started();
          this.backoff.skip();
        },
        next: (result) => (buffer.push(result) < maxBufferedEvents ? wake() : finish("behind")),
        error: finish,
      },
    );
    signal.addEventListener("abort", abort);
    try {
      while (buffer.length > 0 || !end) {
        if (buffer.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        const results = buffer;
        buffer = [];
        for (const { data, errors } of results) {
          signal.throwIfAborted();
          if (errors?.length) throw responseError({ data, errors });
          operation.variables.after = cursorOf(data);
          yield data;
        }
      }
      signal.throwIfAborted();
      if (end !== "behind") throw end;
    } finally {
      signal.removeEventListener("abort", abort);
      unsubscribe();
    }
  }

  #headers(token: string) {
    const actingFor = this.#actingFor;
    return {
      Authorization: `Bearer ${token}`,
      ...(actingFor && { "Thoughtline-User": encodeURIComponent(actingFor) }),
    };
  }
}

function serverUrl(url: string) {
  const text = String(url).trim();
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new ThoughtlineError("BAD_INPUT", "The url must be the server's address, such as http://127.0.0.1:8080.");
  // The sign-in link and the GraphQL endpoint are what people have at hand to paste.
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/(\/graphql)?\/*$/, "");
}

const printed = new WeakMap<object, Omit<Operation, "variables">>();

function toOperation(document: string | object, variables: unknown): Operation {
  if (typeof document === "object" && "kind" in document && !printed.has(document)) {
    const parsed = document as DocumentNode;
    const [operation, ...others] = parsed.definitions.filter((node) => node.kind === "OperationDefinition");
    printed.set(document, { query: print(parsed), operationName: others.length ? undefined : operation?.name?.value });
  }
  return {
    ...(printed.get(document as object) ?? { query: String(document) }),
    variables: { ...(variables as object) },
  };
}

function cursorOf(data: unknown) {
  const [event] = Object.values(data as Record<string, { cursor?: string }>);
  if (!event?.cursor) throw notResumable();
  return event.cursor;
}

const notResumable = () =>
  new ThoughtlineError(
    "BAD_INPUT",
    "To be resumed, a subscription must pass the variable $after to its field, and select `cursor`.",
  );
