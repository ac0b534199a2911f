import { query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import { SessionPageDocument, type SessionSummaryFragment } from "../api/generated/graphql";
import { Activity } from "./Activity";
import { matches, type Filter } from "./filter";
import { Live } from "./live";
import type { Tally } from "./tally";

export interface SessionListData {
  /** Newest first. */
  sessions: SessionSummaryFragment[];
  hasMore: boolean;
  tally: Tally;
}

const newestFirst = (a: SessionSummaryFragment, b: SessionSummaryFragment) =>
  Date.parse(b.createdAt) - Date.parse(a.createdAt) || (a.id < b.id ? 1 : -1);

/** The sessions that pass a filter, from the newest down to the last page loaded. */
export class SessionList extends Live<SessionListData> {
  readonly filter: Filter;
  /** Kept here to outlast a visit to a session. */
  scrollOffset = 0;
  #sessions = new Map<string, SessionSummaryFragment>();
  #order: string[] | undefined;
  #activity = new Activity(() => this.changed());
  /** Where the next page begins, if there is one. */
  #next: { cursor: string; after: SessionSummaryFragment } | undefined;
  #fetching = false;

  constructor(filter: Filter) {
    super();
    this.filter = filter;
  }

  load() {
    this.#fetchPage();
  }

  loadMore() {
    if (this.#next && !this.#fetching) this.#fetchPage(this.#next.cursor);
  }

  override stop() {
    super.stop();
    this.#activity.clear();
  }

  #fetchPage(after?: string) {
    this.#fetching = true;
    this.fetch(
      () => query(SessionPageDocument, { ...this.filter, after }),
      ({ sessions: { nodes, pageInfo } }) => {
        if (!after) for (const id of this.#sessions.keys()) this.#remove(id);
        this.#next = undefined;
        for (const session of nodes) this.#put(session);
        const last = nodes.at(-1);
        if (pageInfo.hasNextPage && pageInfo.endCursor && last) this.#next = { cursor: pageInfo.endCursor, after: last };
        this.#fetching = false;
      },
    );
  }

  protected apply(event: FeedEvent) {
    switch (event.__typename) {
      case "SessionCreated":
      case "SessionClosed":
        return this.#put(event.session);
      case "SessionDeleted":
        return this.#remove(event.sessionId);
      case "ThoughtAdded": {
        const { session, ...thought } = event.thought;
        const held = this.#sessions.get(session.id);
        if (!held) return false;
        this.#activity.add(held.id, thought);
        if (thought.thoughtNumber > thoughtCount(held)) {
          this.#sessions.set(held.id, { ...held, currentThought: thought, estimatedTotalThoughts: session.estimatedTotalThoughts });
        }
        return true;
      }
      default:
        return false;
    }
  }

  #put(session: SessionSummaryFragment) {
    const held = this.#sessions.get(session.id);
    if (held && isOlderCopy(session, held)) return false;
    if (!matches(this.filter, session)) return this.#remove(session.id);
    // One that belongs on a later page comes with that page. The server's times are finer than a Date, so a tie stays.
    if (!held && this.#next && Date.parse(session.createdAt) < Date.parse(this.#next.after.createdAt)) return false;
    this.#sessions.set(session.id, session);
    if (!held) {
      this.#activity.begin(session);
      this.#order = undefined;
    }
    return true;
  }

  #remove(id: string) {
    if (!this.#sessions.delete(id)) return false;
    this.#activity.forget(id);
    this.#order = undefined;
    return true;
  }

  protected snapshot() {
    this.#order ??= [...this.#sessions.values()].sort(newestFirst).map(({ id }) => id);
    return { sessions: this.#order.map((id) => this.#sessions.get(id)!), hasMore: Boolean(this.#next), tally: this.#activity.total() };
  }
}

export const thoughtCount = (session: SessionSummaryFragment) => session.currentThought?.thoughtNumber ?? 0;

/** A session only grows, and a closed one never changes. */
const isOlderCopy = (copy: SessionSummaryFragment, held: SessionSummaryFragment) =>
  copy.status === "ACTIVE" && (held.status !== "ACTIVE" || thoughtCount(copy) < thoughtCount(held));
