import { useEffect } from "react";
import { isTransient } from "../api/errors";
import { feed, type FeedEvent } from "../api/feed";
import { backOff } from "../api/socket";
import { Store, useStore } from "../api/store";

/** Nobody reads faster, and the frames between are left free for the user's input. */
const pauseMilliseconds = 100;

/**
 * Data that a query gives and the feed keeps current. It lives outside Apollo's cache, which would compare whole
 * lists on every thought, and React sees it at most ten times a second, however fast events come.
 */
export abstract class Live<Data> {
  readonly view = new Store<{ data?: Data; error?: unknown }>({});
  #request = 0;
  #loaded = false;
  #error: unknown;
  #scheduled = false;
  #shownAt = -Infinity;
  #stopListening = () => {};

  /** Loads from the start, through `fetch`. */
  abstract load(): void;
  /** Returns whether anything changed. An event may come again, or repeat what a query gave. */
  protected abstract apply(event: FeedEvent): boolean;
  protected abstract snapshot(): Data;

  /** Repeats the last query. */
  retry = () => this.load();

  stop() {
    this.#request++;
    this.#stopListening();
  }

  /** Runs a query, until it succeeds or fails for good, and then follows the feed from its cursor. The latest call wins. */
  protected fetch<Answer extends { cursor: string }>(ask: () => Promise<Answer>, take: (answer: Answer) => void, failures = 0) {
    const request = ++this.#request;
    this.retry = () => this.fetch(ask, take);
    ask().then(
      (answer) => {
        if (request !== this.#request) return;
        take(answer);
        this.#loaded = true;
        this.#error = undefined;
        this.#stopListening();
        this.#stopListening = feed.listen({ onEvents: (events) => this.#receive(events), onReset: () => this.load() }, answer.cursor);
        this.changed();
      },
      async (error: unknown) => {
        if (request !== this.#request) return;
        this.#error = error;
        this.changed();
        if (!isTransient(error)) return;
        await backOff(failures + 2);
        if (request === this.#request) this.fetch(ask, take, failures + 1);
      },
    );
  }

  /** A lone change shows in the next frame, and a flood once in each pause. A hidden tab has no frames, and renders nothing. */
  protected changed() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    const show = () => {
      this.#scheduled = false;
      this.#shownAt = performance.now();
      this.view.set({ data: this.#loaded ? this.snapshot() : undefined, error: this.#error });
    };
    setTimeout(() => requestAnimationFrame(show), Math.max(0, this.#shownAt + pauseMilliseconds - performance.now()));
  }

  #receive(events: FeedEvent[]) {
    for (const event of events) if (this.apply(event)) this.changed();
  }
}

/** Keeps it loaded and current for as long as the calling component is shown. */
export function useRunning(live: Live<unknown>) {
  useEffect(() => {
    live.load();
    return () => live.stop();
  }, [live]);
}

export const useView = <Data>(live: Live<Data>) => useStore(live.view);
