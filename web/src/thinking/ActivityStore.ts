import { query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import { DashboardActivityDocument, type DashboardActivityQuery } from "../api/generated/graphql";
import type { Filter } from "./filter";
import { eventsOf } from "./LiveStore";
import { chartMinutes } from "./minuteCounts";
import { RefetchingStore } from "./RefetchingStore";

/** The period starts this much earlier than the chart, in case the browser's clock is ahead of the server's. */
const spareMinutes = 10;

/** A conversation's events count too, because the sessions of an imported reply have none of their own. */
const countedEvents = new Set<FeedEvent["__typename"]>([
  "SessionCreated",
  "ThoughtAdded",
  "SessionClosed",
  "SessionDeleted",
  "ConversationCreated",
  "ConversationUpdated",
]);

/** Holds the server's figures for all the sessions that match a filter, whether or not the list has loaded them. */
export class ActivityStore extends RefetchingStore<DashboardActivityQuery> {
  #filter: Filter;
  #minuteTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(filter: Filter) {
    super(eventsOf(filter.userId));
    this.#filter = filter;
  }

  override load() {
    super.load();
    this.#refetchEachMinute();
  }

  override stop() {
    super.stop();
    clearTimeout(this.#minuteTimer);
  }

  protected fetch() {
    const from = new Date(Date.now() - (chartMinutes + spareMinutes) * 60_000).toISOString();
    return query(DashboardActivityDocument, { ...this.#filter, from, isJob: this.#filter.jobId !== undefined });
  }

  protected isOutdatedBy(event: FeedEvent) {
    return countedEvents.has(event.__typename);
  }

  #refetchEachMinute() {
    clearTimeout(this.#minuteTimer);
    this.#minuteTimer = setTimeout(
      () => {
        this.refetchSoon();
        this.#refetchEachMinute();
      },
      61_000 - (Date.now() % 60_000),
    );
  }
}
