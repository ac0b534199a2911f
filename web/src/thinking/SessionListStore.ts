import { query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import { SessionPageDocument, type SessionSummaryFragment } from "../api/generated/graphql";
import { ThoughtRateCounter } from "./ThoughtRateCounter";
import { matchesFilter, type Filter } from "./filter";
import { LiveStore } from "./LiveStore";
import type { MinuteCounts } from "./minuteCounts";

export interface SessionListData {
  /** The sessions are sorted newest first. */
  sessions: SessionSummaryFragment[];
  hasMore: boolean;
  thoughtsPerMinute: MinuteCounts;
}

const newestFirst = (a: SessionSummaryFragment, b: SessionSummaryFragment) =>
  Date.parse(b.createdAt) - Date.parse(a.createdAt) || (a.id < b.id ? 1 : -1);

/** Holds the sessions that match a filter, from the newest down to the last loaded page. */
export class SessionListStore extends LiveStore<SessionListData> {
  readonly filter: Filter;
  /** The list's scroll position is kept here so that it can be restored after the user visits a session. */
  scrollOffset = 0;
  #sessions = new Map<string, SessionSummaryFragment>();
  #sortedIds: string[] | undefined;
  #rateCounter = new ThoughtRateCounter(() => this.schedulePublish());
  /** Where the next page begins. It is undefined when all pages are loaded. */
  #nextPage: { cursor: string; lastLoaded: SessionSummaryFragment } | undefined;
  #fetching = false;
  #importCheckTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(filter: Filter) {
    super();
    this.filter = filter;
  }

  load() {
    this.#reload(true);
  }

  loadMore() {
    const after = this.#nextPage?.cursor;
    if (!after || this.#fetching) return;
    this.#fetching = true;
    this.runQuery(
      () => fetchPages(this.filter, 1, after),
      (pages) => this.#addPages(pages),
    );
  }

  override stop() {
    super.stop();
    this.#rateCounter.clear();
    clearTimeout(this.#importCheckTimer);
    this.#importCheckTimer = undefined;
  }

  /** Reloads as many sessions as the list holds now, so that the user keeps their scroll position. */
  #reload(missedEvents: boolean) {
    this.#fetching = true;
    this.runQuery(
      () => fetchPages(this.filter, this.#sessions.size),
      (pages) => {
        const kept = new Set(missedEvents ? [] : pages.sessions.map(({ id }) => id));
        for (const id of this.#sessions.keys()) if (!kept.has(id)) this.#remove(id);
        this.#addPages(pages);
      },
    );
  }

  #addPages({ sessions, nextCursor }: Pages) {
    this.#nextPage = undefined;
    for (const session of sessions) this.#upsert(session);
    const last = sessions.at(-1);
    if (nextCursor && last) this.#nextPage = { cursor: nextCursor, lastLoaded: last };
    this.#fetching = false;
  }

  /**
   * Schedules a reload. Sessions that are attached to an imported conversation's messages have no events of their own.
   */
  #checkForImportsSoon() {
    if (this.#importCheckTimer) return;
    this.#importCheckTimer = setTimeout(() => {
      this.#importCheckTimer = undefined;
      if (this.#fetching) this.#checkForImportsSoon();
      else this.#reload(false);
    }, 1_000);
  }

  protected applyEvent(event: FeedEvent) {
    switch (event.__typename) {
      case "SessionCreated":
      case "SessionClosed":
        return this.#upsert(event.session);
      case "SessionDeleted":
        return this.#remove(event.sessionId);
      case "ConversationCreated":
      case "ConversationUpdated":
        this.#checkForImportsSoon();
        return false;
      case "ThoughtAdded": {
        const { session, ...thought } = event.thought;
        const existing = this.#sessions.get(session.id);
        if (!existing) return false;
        this.#rateCounter.addThought(existing.id, thought);
        if (thought.thoughtNumber > thoughtCount(existing)) {
          this.#sessions.set(existing.id, {
            ...existing,
            currentThought: thought,
            estimatedTotalThoughts: session.estimatedTotalThoughts,
          });
        }
        return true;
      }
      default:
        return false;
    }
  }

  #upsert(session: SessionSummaryFragment) {
    const existing = this.#sessions.get(session.id);
    if (existing && isStaleCopy(session, existing)) return false;
    if (!matchesFilter(this.filter, session)) return this.#remove(session.id);
    // A session that belongs on a later page is left out until that page loads. The server's times are more precise
    // than a Date, so a session with an equal time is kept.
    if (!existing && this.#nextPage && Date.parse(session.createdAt) < Date.parse(this.#nextPage.lastLoaded.createdAt))
      return false;
    this.#sessions.set(session.id, session);
    if (!existing) {
      this.#rateCounter.addSession(session);
      this.#sortedIds = undefined;
    }
    return true;
  }

  #remove(id: string) {
    if (!this.#sessions.delete(id)) return false;
    this.#rateCounter.removeSession(id);
    this.#sortedIds = undefined;
    return true;
  }

  protected snapshot() {
    this.#sortedIds ??= [...this.#sessions.values()].sort(newestFirst).map(({ id }) => id);
    return {
      sessions: this.#sortedIds.map((id) => this.#sessions.get(id)!),
      hasMore: Boolean(this.#nextPage),
      thoughtsPerMinute: this.#rateCounter.total(),
    };
  }
}

interface Pages {
  cursor: string;
  sessions: SessionSummaryFragment[];
  nextCursor?: string;
}

/** Fetches pages until it has at least `minCount` sessions or there are no more. */
async function fetchPages(filter: Filter, minCount: number, after?: string): Promise<Pages> {
  const { cursor, sessions } = await query(SessionPageDocument, { ...filter, after });
  const { nodes, pageInfo } = sessions;
  const nextCursor = (pageInfo.hasNextPage && pageInfo.endCursor) || undefined;
  if (!nextCursor || nodes.length >= minCount) return { cursor, sessions: nodes, nextCursor };
  const rest = await fetchPages(filter, minCount - nodes.length, nextCursor);
  return { ...rest, cursor, sessions: [...nodes, ...rest.sessions] };
}

export const thoughtCount = (session: SessionSummaryFragment) => session.currentThought?.thoughtNumber ?? 0;

/** Whether `copy` is older than `existing`. A session only gains thoughts, and a closed session never changes. */
const isStaleCopy = (copy: SessionSummaryFragment, existing: SessionSummaryFragment) =>
  copy.status === "ACTIVE" && (existing.status !== "ACTIVE" || thoughtCount(copy) < thoughtCount(existing));
