import { print } from "graphql";
import type { Client } from "graphql-ws";
import { useEffect, useEffectEvent } from "react";
import { cache } from "./cache";
import { client, query } from "./client";
import { FeedDocument, FeedPositionDocument, type FeedSubscription } from "./generated/graphql";
import { backOff, openSocket } from "./socket";

/** Tell the kinds apart by `__typename`. To get more fields, add them to your feature's events.graphql. */
export type FeedEvent = FeedSubscription["events"];

export interface FeedListener {
  /** Events in order, in batches. The feed writes nothing to the cache: that is for each listener to do. */
  onEvents(events: FeedEvent[]): void;
  /** Events were missed: load again. Active `useQuery` hooks are refetched without this. */
  onReset?(): void;
}

const batchMilliseconds = 30;
/** How long events are kept for a query that was under way when they came: longer than a query can take. */
const replayMilliseconds = 75_000;

/** The tab's one subscription, to all that the user owns. */
class Feed {
  #listeners = new Set<FeedListener>();
  #waiting: FeedEvent[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Every delivered event after the cursor `#replayFrom`. */
  #recent: { at: number; events: FeedEvent[] }[] = [];
  #replayFrom = "";

  /** Follows the feed from a cursor that was read before any other query began. Returns what stops it. */
  start(token: string, cursor: string) {
    const stopper = new AbortController();
    void this.#follow(openSocket(token, stopper.signal), cursor, stopper.signal);
    return () => stopper.abort();
  }

  /**
   * Calls a listener until the returned function is called. Given the `cursor` that a query asked for, it first
   * replays the events that came while the query was under way. An event may repeat what the query gave.
   */
  listen(listener: FeedListener, after?: string) {
    this.#listeners.add(listener);
    if (after !== undefined && after < this.#replayFrom) listener.onReset?.();
    else if (after !== undefined) {
      const missed = this.#recent.flatMap(({ events }) => events.filter(({ cursor }) => cursor > after));
      if (missed.length > 0) listener.onEvents(missed);
    }
    return () => void this.#listeners.delete(listener);
  }

  async #follow(socket: Client, start: string, signal: AbortSignal) {
    let cursor = start;
    this.#restartAt(cursor);
    for (let failures = 0; !signal.aborted; failures++) {
      if (await this.#subscribe(socket, cursor, signal)) failures = 0;
      // Only CURSOR_EXPIRED, or an event that cannot be sent, ends it. Either way there is a gap to query over.
      let fresh: string | undefined;
      while (!fresh) {
        await backOff(failures++);
        if (signal.aborted) return;
        fresh = (await query(FeedPositionDocument, {}).catch(() => undefined))?.cursor;
      }
      if (signal.aborted) return;
      cursor = fresh;
      this.#restartAt(cursor);
      cache.forgetRevisions();
      this.#tell((listener) => listener.onReset?.());
      // Each query shows its own failure.
      client.refetchQueries({ include: "active" }).catch(() => {});
    }
  }

  /** Resolves when the subscription ends, with whether it gave any event. */
  #subscribe(socket: Client, after: string, signal: AbortSignal) {
    // graphql-ws sends this same object again after each reconnect, which is how the feed resumes.
    const variables = { after };
    return new Promise<boolean>((resolve) => {
      const end = () => resolve(variables.after !== after);
      const unsubscribe = socket.subscribe<FeedSubscription>(
        { query: print(client.documentTransform.transformDocument(FeedDocument)), variables },
        {
          next: ({ data }) => {
            if (!data || signal.aborted) return;
            variables.after = data.events.cursor;
            this.#waiting.push(data.events);
            if (this.#timer === undefined) this.#deliver();
          },
          error: end,
          complete: end,
        },
      );
      signal.addEventListener("abort", unsubscribe);
    });
  }

  /** A lone event goes out at once, and a flood in batches. */
  #deliver() {
    const events = this.#waiting.splice(0);
    this.#timer = events.length > 0 ? setTimeout(() => this.#deliver(), batchMilliseconds) : undefined;
    if (events.length === 0) return;
    const at = performance.now();
    while (this.#recent[0] && this.#recent[0].at < at - replayMilliseconds) {
      this.#replayFrom = this.#recent.shift()!.events.at(-1)!.cursor;
    }
    this.#recent.push({ at, events });
    this.#tell((listener) => listener.onEvents(events));
  }

  #restartAt(cursor: string) {
    this.#waiting = [];
    this.#recent = [];
    this.#replayFrom = cursor;
  }

  #tell(call: (listener: FeedListener) => void) {
    for (const listener of [...this.#listeners]) {
      try {
        if (this.#listeners.has(listener)) call(listener);
      } catch (error) {
        // One feature's fault must not cost the others their events.
        reportError(error);
      }
    }
  }
}

export const feed = new Feed();

/** `feed.listen` for a component. Pass the `cursor` of your query's latest answer, once there is one. */
export function useFeed(listener: FeedListener, after?: string) {
  const onEvents = useEffectEvent((events: FeedEvent[]) => listener.onEvents(events));
  const onReset = useEffectEvent(() => listener.onReset?.());
  useEffect(() => feed.listen({ onEvents: (events) => onEvents(events), onReset: () => onReset() }, after), [after]);
}
