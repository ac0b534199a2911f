import { hasCode } from "../errors.js";
import type { RequestOptions, SubscribeOptions } from "../options.js";
import type { Transport } from "../transport.js";

export interface LiveState<Data> {
  /** The data is undefined until it has been loaded, and after a failure. */
  data: Data | undefined;
  /** A view that is `connecting` may have its data already. One that is `reconnecting` keeps it, and catches up by itself. */
  status: "connecting" | "live" | "reconnecting" | "failed";
  /** Why the view is reconnecting or has failed. An object that is deleted fails with NOT_FOUND. */
  error?: unknown;
}

/** Says how a live view gets its data and keeps it current. Pass the `options` on to the client's calls. */
export interface LiveSource<Data, Event> {
  /** Loads the data together with `Query.cursor`. */
  load(options: RequestOptions): Promise<{ data: Data; cursor: string }>;
  events(after: string, options: SubscribeOptions): AsyncIterable<Event>;
  /** Returns the data after an event, which the data may already include. Undefined makes the view load again. */
  apply(data: Data, event: Event): Data | undefined;
}

/** One load covers a whole burst of changes, and the events in between are not needed. */
const minLoadIntervalMs = 250;

/** Data that stays current for as long as it has a subscriber. Each state is a new object, and is never changed. */
export class LiveView<Data> implements AsyncIterable<Data> {
  #transport: Transport;
  #source: LiveSource<Data, unknown>;
  #state: LiveState<Data> = { data: undefined, status: "connecting" };
  #listeners = new Set<() => void>();
  #work: AbortController | undefined;

  /** @internal */
  constructor(transport: Transport, source: LiveSource<Data, unknown>) {
    this.#transport = transport;
    this.#source = source;
  }

  getState = (): LiveState<Data> => this.#state;

  /** Calls the listener after each change, and returns the function that stops that. */
  subscribe = (listener: (state: LiveState<Data>) => void): (() => void) => {
    const notify = () => listener(this.#state);
    this.#listeners.add(notify);
    if (!this.#work) {
      this.#state = { data: undefined, status: "connecting" };
      void this.#run((this.#work = this.#transport.lifetime.begin()).signal);
    }
    return () => {
      if (!this.#listeners.delete(notify) || this.#listeners.size > 0) return;
      this.#work?.abort();
      this.#work = undefined;
    };
  };

  /** Yields the data whenever it changes, and throws if the view fails. A slow reader skips to the latest data. */
  async *values({ signal }: { signal?: AbortSignal } = {}): AsyncGenerator<Data, void> {
    const work = this.#transport.lifetime.begin(signal);
    let wake = () => {};
    const unsubscribe = this.subscribe(() => wake());
    work.signal.addEventListener("abort", () => {
      unsubscribe();
      wake();
    });
    try {
      for (let yielded: Data | undefined; !work.signal.aborted;) {
        const { data, status, error } = this.#state;
        if (status === "failed") throw error;
        if (data !== undefined && data !== yielded) yield (yielded = data);
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      unsubscribe();
      work.abort();
    }
  }

  [Symbol.asyncIterator](): AsyncGenerator<Data, void> {
    return this.values();
  }

  async #run(signal: AbortSignal) {
    const set = (change: Partial<LiveState<Data>>) => signal.aborted || this.#set(change);
    const onConnectionChange = (connected: boolean, error?: unknown) =>
      set({ status: connected ? "live" : "reconnecting", error });
    try {
      while (!signal.aborted) {
        const loaded = await this.#source.load({
          signal,
          retryForMs: Infinity,
          onRetry: (error) => onConnectionChange(false, error),
        });
        const loadedAt = Date.now();
        let data: Data | undefined = loaded.data;
        set({ data });
        try {
          for await (const event of this.#source.events(loaded.cursor, { signal, onConnectionChange })) {
            data = this.#source.apply(data, event);
            if (data === undefined) break;
            set({ data });
          }
        } catch (error) {
          // Loading again makes up for an event that the server cannot send, just as it does for expired ones.
          if (!hasCode(error, "CURSOR_EXPIRED", "LIMIT_EXCEEDED", "INTERNAL")) throw error;
          if (error.code !== "CURSOR_EXPIRED") await this.#transport.pause(4, error, signal);
        }
        const wait = loadedAt + minLoadIntervalMs - Date.now();
        if (wait > 0 && !signal.aborted) await new Promise((resolve) => setTimeout(resolve, wait));
      }
    } catch (error) {
      set({ data: undefined, status: "failed", error });
    }
  }

  #set(change: Partial<LiveState<Data>>) {
    const state = { ...this.#state, ...change };
    if (state.data === this.#state.data && state.status === this.#state.status && state.error === this.#state.error)
      return;
    this.#state = state;
    for (const notify of [...this.#listeners]) {
      try {
        notify();
      } catch (error) {
        // One listener's mistake must not stop the view for the others, nor pass unseen.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
