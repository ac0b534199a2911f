import { print } from "graphql";
import type { Client } from "graphql-ws";
import { useEffect, useEffectEvent } from "react";
import { cache } from "./cache";
import { client, query } from "./client";
import { FeedDocument, FeedPositionDocument, type FeedSubscription } from "./generated/graphql";
import { backOff, openSocket } from "./socket";

/**
 * An event from the subscription. Use `__typename` to tell the kinds apart. To receive more fields, add them to your
 * feature's events.graphql.
 */
export type FeedEvent = FeedSubscription["events"];

export interface FeedListener {
  /** Receives events in order, in batches. The feed does not write to Apollo's cache, so listeners must do that. */
  onEvents(events: FeedEvent[]): void;
  /**
   * Called when events were missed, so the listener must reload its data. The feed refetches active `useQuery` hooks
   * itself.
   */
  onReset?(): void;
}

const batchIntervalMs = 30;
/** Events are kept this long so that they can be replayed after a query. It is longer than any query can take. */
const replayWindowMs = 75_000;

/**
 * The tab's single subscription, which receives every event of the signed-in user and passes it on to listeners. It
 * resumes after a reconnect, and replays recent events so that none is lost between a query and `listen`.
 */
class Feed {
  #listeners = new Set<FeedListener>();
  #pendingEvents: FeedEvent[] = [];
  #batchTimer: ReturnType<typeof setTimeout> | undefined;
  /** This buffer holds every delivered event after the cursor `#replayFrom`. */
  #replayBuffer: { deliveredAt: number; events: FeedEvent[] }[] = [];
  #replayFrom = "";

  /**
   * Starts the subscription, and returns a function that stops it. `cursor` must have been read before any other query
   * began.
   */
  start(token: string, cursor: string) {
    const controller = new AbortController();
    void this.#runSubscriptionLoop(openSocket(token, controller.signal), cursor, controller.signal);
    return () => controller.abort();
  }

  /**
   * Registers a listener, and returns a function that removes it. Pass the `cursor` from a query's result as `after` to
   * first replay the events that arrived while that query was in flight. An event may repeat a change that the query's
   * result already contains.
   */
  listen(listener: FeedListener, after?: string) {
    this.#listeners.add(listener);
    if (after !== undefined && after < this.#replayFrom) listener.onReset?.();
    else if (after !== undefined) {
      const missed = this.#replayBuffer.flatMap(({ events }) => events.filter(({ cursor }) => cursor > after));
      if (missed.length > 0) listener.onEvents(missed);
    }
    return () => void this.#listeners.delete(listener);
  }

  async #runSubscriptionLoop(socket: Client, startCursor: string, signal: AbortSignal) {
    let cursor = startCursor;
    this.#resetBuffers(cursor);
    for (let failures = 0; !signal.aborted; failures++) {
      if (await this.#subscribe(socket, cursor, signal)) failures = 0;
      // The subscription ends only on CURSOR_EXPIRED or on an event that the server cannot send. Events were missed in
      // both cases, so every listener has to reload.
      let freshCursor: string | undefined;
      while (!freshCursor) {
        await backOff(failures++);
        if (signal.aborted) return;
        freshCursor = (await query(FeedPositionDocument, {}).catch(() => undefined))?.cursor;
      }
      if (signal.aborted) return;
      cursor = freshCursor;
      this.#resetBuffers(cursor);
      cache.resetRevisions();
      this.#notifyListeners((listener) => listener.onReset?.());
      // Each query displays its own error.
      client.refetchQueries({ include: "active" }).catch(() => {});
    }
  }

  /** Subscribes, and resolves when the subscription ends. The result says whether any event was received. */
  #subscribe(socket: Client, after: string, signal: AbortSignal) {
    // graphql-ws resends this same object after each reconnect, so updating it makes the subscription resume from the
    // latest event.
    const variables = { after };
    return new Promise<boolean>((resolve) => {
      const end = () => resolve(variables.after !== after);
      const unsubscribe = socket.subscribe<FeedSubscription>(
        { query: print(client.documentTransform.transformDocument(FeedDocument)), variables },
        {
          next: ({ data }) => {
            if (!data || signal.aborted) return;
            variables.after = data.events.cursor;
            this.#pendingEvents.push(data.events);
            if (this.#batchTimer === undefined) this.#flush();
          },
          error: end,
          complete: end,
        },
      );
      signal.addEventListener("abort", unsubscribe);
    });
  }

  /** Delivers the pending events. A single event is delivered at once, and a rapid series is delivered in batches. */
  #flush() {
    const events = this.#pendingEvents.splice(0);
    this.#batchTimer = events.length > 0 ? setTimeout(() => this.#flush(), batchIntervalMs) : undefined;
    if (events.length === 0) return;
    const deliveredAt = performance.now();
    while (this.#replayBuffer[0] && this.#replayBuffer[0].deliveredAt < deliveredAt - replayWindowMs) {
      this.#replayFrom = this.#replayBuffer.shift()!.events.at(-1)!.cursor;
    }
    this.#replayBuffer.push({ deliveredAt, events });
    this.#notifyListeners((listener) => listener.onEvents(events));
  }

  #resetBuffers(cursor: string) {
    this.#pendingEvents = [];
    this.#replayBuffer = [];
    this.#replayFrom = cursor;
  }

  #notifyListeners(call: (listener: FeedListener) => void) {
    for (const listener of [...this.#listeners]) {
      try {
        if (this.#listeners.has(listener)) call(listener);
      } catch (error) {
        // An error in one listener must not keep the other listeners from receiving their events.
        reportError(error);
      }
    }
  }
}

export const feed = new Feed();

/** Calls `feed.listen` while the component is mounted. Pass the `cursor` from your query's latest result as `after`. */
export function useFeed(listener: FeedListener, after?: string) {
  const onEvents = useEffectEvent((events: FeedEvent[]) => listener.onEvents(events));
  const onReset = useEffectEvent(() => listener.onReset?.());
  useEffect(() => feed.listen({ onEvents: (events) => onEvents(events), onReset: () => onReset() }, after), [after]);
}
