import { useEffect } from "react";
import { keepTrying } from "../api/client";
import { feed, feedOf, type EventSource, type FeedEvent } from "../api/feed";
import { Store, useStore } from "../api/store";

/** Nobody can read faster updates. */
const minRenderIntervalMs = 100;
const maxRenderIntervalMs = 1_000;
/**
 * After an update, the page rests for this many times as long as the update took to draw. A flood of events can replace
 * the whole screen each time, and the user's input must seldom have to wait for that.
 */
const restFactor = 25;
/** The rest is long only after many changes at once, so that a single slow update does not delay the next. */
const maxRestPerChangeMs = 50;

/** The events of another user, or without an id, those of the signed-in user. */
export const eventsOf = (userId: string | undefined) => (userId === undefined ? feed : feedOf({ userId }));

/**
 * The base class for data that a query loads and events keep up to date. The data is kept outside Apollo's cache, which
 * would compare whole lists after every thought. React is updated at most ten times a second, however fast events
 * arrive.
 */
export abstract class LiveStore<Data> {
  readonly state = new Store<{ data?: Data; error?: unknown }>({});
  /** Where the events come from. A subclass may change it when a query's result says whose data it holds. */
  protected events: EventSource;
  #latestQuery: AbortController | undefined;
  #loaded = false;
  #error: unknown;
  #unpublishedChanges = 0;
  #restUntil = 0;
  #stopListening = () => {};

  constructor(events: EventSource = feed) {
    this.events = events;
  }

  /** Loads the data from scratch. Implementations call `runQuery`. */
  abstract load(): void;
  /** Applies an event, and returns whether anything changed. An event may arrive twice or repeat a query's result. */
  protected abstract applyEvent(event: FeedEvent): boolean;
  protected abstract snapshot(): Data;

  /** Repeats the last query. */
  retry = () => this.load();

  stop() {
    this.#latestQuery?.abort();
    this.#stopListening();
  }

  /**
   * Runs a query, retrying after transient errors, and then listens for events from the query's cursor. If calls
   * overlap, only the latest one takes effect.
   */
  protected runQuery<Result extends { cursor: string }>(
    execute: () => Promise<Result>,
    onResult: (result: Result) => void,
  ) {
    this.#latestQuery?.abort();
    const { signal } = (this.#latestQuery = new AbortController());
    this.retry = () => this.runQuery(execute, onResult);
    const showError = (error: unknown) => {
      if (signal.aborted) return;
      this.#error = error;
      this.schedulePublish();
    };
    keepTrying(execute, { signal, onRetry: showError }).then((result) => {
      if (signal.aborted) return;
      onResult(result);
      this.#loaded = true;
      this.#error = undefined;
      this.#stopListening();
      this.#stopListening = this.events.listen(
        { onEvents: (events) => this.#applyEvents(events), onReset: () => this.load() },
        result.cursor,
      );
      this.schedulePublish();
    }, showError);
  }

  /**
   * Schedules an update of `state`. A single change appears in the next frame, and a rapid series once per interval. A
   * hidden tab has no frames, so it renders nothing.
   */
  protected schedulePublish() {
    if (this.#unpublishedChanges++ > 0) return;
    const publish = () => {
      const startedAt = performance.now();
      const maxRest = Math.min(maxRenderIntervalMs, maxRestPerChangeMs * this.#unpublishedChanges);
      this.#unpublishedChanges = 0;
      this.#restUntil = startedAt + minRenderIntervalMs;
      this.state.set({ data: this.#loaded ? this.snapshot() : undefined, error: this.#error });
      // A timer that is set in a frame's callback runs once that frame has been painted.
      setTimeout(() => {
        const rest = Math.min(maxRest, restFactor * (performance.now() - startedAt));
        this.#restUntil = Math.max(this.#restUntil, startedAt + rest);
      });
    };
    const publishAfterRest = () => {
      const remaining = this.#restUntil - performance.now();
      if (remaining > 0) setTimeout(publishAfterRest, remaining);
      else requestAnimationFrame(publish);
    };
    publishAfterRest();
  }

  #applyEvents(events: FeedEvent[]) {
    for (const event of events) if (this.applyEvent(event)) this.schedulePublish();
  }
}

/** Loads the store and keeps it up to date while the calling component is mounted. */
export function useLiveUpdates(store: LiveStore<unknown>) {
  useEffect(() => {
    store.load();
    return () => store.stop();
  }, [store]);
}

export const useLiveState = <Data>(store: LiveStore<Data>) => useStore(store.state);
