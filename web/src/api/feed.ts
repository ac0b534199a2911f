import { useEffect, useEffectEvent } from "react";
import { cache } from "./cache";
import { client, query, signOutIfRejected, thoughtline, withTypenames } from "./client";
import { connectionStatus } from "./connection";
import { FeedDocument, FeedPositionDocument, type FeedSubscription } from "./generated/graphql";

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

/** Whose events to follow, if not the signed-in user's. It needs the role VIEWER or ADMIN. */
export type Audience = { userId?: string; allUsers?: boolean };

/** Makes a view that passes on each event after `cursor`. It loads again only after it has missed events. */
function followEvents(
  audience: Audience,
  cursor: string | undefined,
  on: { onEvent(event: FeedEvent): void; onReset(cursor: string): void },
) {
  let isFirstLoad = true;
  return thoughtline().live<null, FeedSubscription>({
    async load(options) {
      const after = (isFirstLoad && cursor) || (await query(FeedPositionDocument, {}, options)).cursor;
      if (!isFirstLoad) on.onReset(after);
      isFirstLoad = false;
      return { cursor: after, data: null };
    },
    events: (after, options) => thoughtline().subscribe(withTypenames(FeedDocument), { ...audience, after }, options),
    apply(_data, { events: event }) {
      on.onEvent(event);
      return null;
    },
  });
}

const batchIntervalMs = 30;
/** Events are kept this long so that they can be replayed after a query. It is longer than any query can take. */
const replayWindowMs = 75_000;

/**
 * The tab's single subscription, which receives every event of the signed-in user and passes it on to listeners. It
 * replays recent events so that none is lost between a query and `listen`.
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
  start(cursor: string) {
    this.#resetBuffers(cursor);
    const view = followEvents({}, cursor, {
      onEvent: (event) => {
        this.#pendingEvents.push(event);
        if (this.#batchTimer === undefined) this.#flush();
      },
      onReset: (freshCursor) => {
        this.#resetBuffers(freshCursor);
        this.#reloadEverything();
      },
    });
    const onError = signOutIfRejected();
    connectionStatus.set("connecting");
    return view.subscribe(({ status, error }) => {
      connectionStatus.set(status === "connecting" || status === "live" ? status : "offline");
      if (status === "failed") onError(error);
    });
  }

  /**
   * Registers a listener, and returns a function that removes it. Pass the `cursor` from a query's result as `after` to
   * first replay the events that arrived while that query was in flight. An event may repeat a change that the query's
   * result already contains.
   */
  listen(listener: FeedListener, after?: string): () => void {
    this.#listeners.add(listener);
    if (after !== undefined && after < this.#replayFrom) listener.onReset?.();
    else if (after !== undefined) {
      const missed = this.#replayBuffer.flatMap(({ events }) => events.filter(({ cursor }) => cursor > after));
      if (missed.length > 0) listener.onEvents(missed);
    }
    return () => void this.#listeners.delete(listener);
  }

  #reloadEverything() {
    cache.resetRevisions();
    this.#notifyListeners((listener) => listener.onReset?.());
    // Each query displays its own error.
    client.refetchQueries({ include: "active" }).catch(() => {});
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

export type EventSource = Pick<Feed, "listen">;

/** The events of other users. Each listener has a subscription of its own, for as long as it listens. */
export const feedOf = (audience: Audience): EventSource => ({
  listen: (listener, after) =>
    followEvents(audience, after, {
      onEvent: (event) => listener.onEvents([event]),
      onReset: () => listener.onReset?.(),
    }).subscribe(({ status }) => {
      // The reader has lost the role, or the user is gone. Loading again shows which.
      if (status === "failed") listener.onReset?.();
    }),
});

/** Calls `feed.listen` while the component is mounted. Pass the `cursor` from your query's latest result as `after`. */
export function useFeed(listener: FeedListener, after?: string) {
  const onEvents = useEffectEvent((events: FeedEvent[]) => listener.onEvents(events));
  const onReset = useEffectEvent(() => listener.onReset?.());
  useEffect(() => feed.listen({ onEvents: (events) => onEvents(events), onReset: () => onReset() }, after), [after]);
}
