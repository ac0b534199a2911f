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
  #importCheck: ReturnType<typeof setTimeout> | undefined;

  constructor(filter: Filter) {
    super();
    this.filter = filter;
  }

  load() {
    this.#reload(true);
  }

  loadMore() {
    const after = this.#next?.cursor;
    if (!after || this.#fetching) return;
    this.#fetching = true;
    this.fetch(
      () => readPages(this.filter, 1, after),
      (pages) => this.#take(pages),
    );
  }

  override stop() {
    super.stop();
    this.#activity.clear();
    clearTimeout(this.#importCheck);
    this.#importCheck = undefined;
  }

  /** Reads as far down as the list goes, so that the reader keeps their place. */
  #reload(missedEvents: boolean) {
    this.#fetching = true;
    this.fetch(
      () => readPages(this.filter, this.#sessions.size),
      (pages) => {
        const kept = new Set(missedEvents ? [] : pages.sessions.map(({ id }) => id));
        for (const id of this.#sessions.keys()) if (!kept.has(id)) this.#remove(id);
        this.#take(pages);
      },
    );
  }

  #take({ sessions, nextCursor }: Pages) {
    this.#next = undefined;
    for (const session of sessions) this.#put(session);
    const last = sessions.at(-1);
    if (nextCursor && last) this.#next = { cursor: nextCursor, after: last };
    this.#fetching = false;
  }

  /** The sessions behind an imported conversation's messages send no event of their own. */
  #checkForImportsSoon() {
    if (this.#importCheck) return;
    this.#importCheck = setTimeout(() => {
      this.#importCheck = undefined;
      if (this.#fetching) this.#checkForImportsSoon();
      else this.#reload(false);
    }, 1_000);
  }

  protected apply(event: FeedEvent) {
    switch (event.__typename) {
      case "SessionCreated":
      case "SessionClosed":
        return this.#put(event.session);
      case "SessionDeleted":
        return this.#remove(event.sessionId);
      case "ConversationCreated":
      case "ConversationUpdated":
        this.#checkForImportsSoon();
        return false;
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

interface Pages {
  cursor: string;
  sessions: SessionSummaryFragment[];
  nextCursor?: string;
}

/** Reads pages until it has that many sessions, or all. */
async function readPages(filter: Filter, wanted: number, after?: string): Promise<Pages> {
  const { cursor, sessions } = await query(SessionPageDocument, { ...filter, after });
  const { nodes, pageInfo } = sessions;
  const nextCursor = (pageInfo.hasNextPage && pageInfo.endCursor) || undefined;
  if (!nextCursor || nodes.length >= wanted) return { cursor, sessions: nodes, nextCursor };
  const rest = await readPages(filter, wanted - nodes.length, nextCursor);
  return { ...rest, cursor, sessions: [...nodes, ...rest.sessions] };
}

export const thoughtCount = (session: SessionSummaryFragment) => session.currentThought?.thoughtNumber ?? 0;

/** A session only grows, and a closed one never changes. */
const isOlderCopy = (copy: SessionSummaryFragment, held: SessionSummaryFragment) =>
  copy.status === "ACTIVE" && (held.status !== "ACTIVE" || thoughtCount(copy) < thoughtCount(held));
