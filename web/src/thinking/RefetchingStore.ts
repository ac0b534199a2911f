import type { FeedEvent } from "../api/feed";
import { LiveStore } from "./LiveStore";

const minPauseMs = 1_000;
const maxPauseMs = 10_000;

/**
 * The base class for data that events cannot update, such as a count that may already include an event. It asks again
 * after an event instead: at once if it has been idle, and otherwise after a pause that is longer for a slow query.
 */
export abstract class RefetchingStore<Data extends { cursor: string }> extends LiveStore<Data> {
  #data!: Data;
  #isFetchPending = false;
  #pausedUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame = 0;

  protected abstract fetch(): Promise<Data>;
  protected abstract isOutdatedBy(event: FeedEvent, data: Data): boolean;

  load() {
    this.#cancelRefetch();
    this.#isFetchPending = true;
    const startedAt = performance.now();
    this.runQuery(
      () => this.fetch(),
      (data) => {
        const now = performance.now();
        this.#data = data;
        this.#isFetchPending = false;
        this.#pausedUntil = now + Math.min(maxPauseMs, Math.max(minPauseMs, 4 * (now - startedAt)));
      },
    );
  }

  override stop() {
    super.stop();
    this.#cancelRefetch();
  }

  /** A hidden tab has no frames, so it asks for nothing until it is shown. */
  protected refetchSoon() {
    // Events that arrive during a query are replayed after it.
    if (this.#isFetchPending) return;
    this.#isFetchPending = true;
    this.#timer = setTimeout(
      () => (this.#frame = requestAnimationFrame(() => this.load())),
      this.#pausedUntil - performance.now(),
    );
  }

  protected applyEvent(event: FeedEvent) {
    if (this.isOutdatedBy(event, this.#data)) this.refetchSoon();
    return false;
  }

  protected snapshot() {
    return this.#data;
  }

  #cancelRefetch() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }
}
