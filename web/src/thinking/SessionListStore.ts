import { query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import { DashboardOwnerDocument, SessionPageDocument, type SessionSummaryFragment } from "../api/generated/graphql";
import { matchesFilter, matchName, nameFields, type Filter } from "./filter";
import type { KnownNames } from "./KnownNames";
import { eventsOf, LiveStore } from "./LiveStore";
import { arrangeAsTree, oldestFirst, type TreeRow } from "./sessionTree";

export interface SessionListData {
  /** The sessions are sorted newest first, with each sub-agent's under its parent's. */
  rows: TreeRow<SessionSummaryFragment>[];
  hasMore: boolean;
  /** The filter with its names as they are stored. */
  resolved: Filter;
  /** The user whose sessions these are, if not the signed-in user. */
  owner?: { id: string; subject: string };
}

/** Holds the sessions that match a filter, from the newest down to the last loaded page. */
export class SessionListStore extends LiveStore<SessionListData> {
  /** The filter as it was typed. */
  readonly filter: Filter;
  readonly names: KnownNames;
  /** The list's scroll position is kept here so that it can be restored after the user visits a session. */
  scrollOffset = 0;
  #sessions = new Map<string, SessionSummaryFragment>();
  #order: { id: string; depth: number }[] | undefined;
  #resolved: Filter;
  #owner: SessionListData["owner"];
  /** Where the next page begins. It is undefined when all pages are loaded. */
  #nextPage: { cursor: string; lastLoaded: SessionSummaryFragment } | undefined;
  #fetching = false;
  #reloadTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(filter: Filter, names: KnownNames) {
    super(eventsOf(filter.userId));
    this.filter = this.#resolved = filter;
    this.names = names;
  }

  load() {
    this.#reload(true);
  }

  loadMore() {
    const after = this.#nextPage?.cursor;
    if (!after || this.#fetching) return;
    this.#fetching = true;
    this.runQuery(
      () => fetchPages(this.#resolved, 1, after),
      (pages) => this.#addPages(pages),
    );
  }

  override stop() {
    super.stop();
    clearTimeout(this.#reloadTimer);
    this.#reloadTimer = undefined;
  }

  /** Reloads as many sessions as the list holds now, so that the user keeps their scroll position. */
  #reload(missedEvents: boolean) {
    this.#fetching = true;
    this.runQuery(
      async () => {
        const [resolved, owner] = await Promise.all([this.names.resolve(this.filter), fetchOwner(this.filter)]);
        return { ...(await fetchPages(resolved, this.#sessions.size)), resolved, owner };
      },
      ({ resolved, owner, ...pages }) => {
        if (nameFields.some((field) => resolved[field] !== this.#resolved[field])) this.#resolved = resolved;
        this.#owner = owner;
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

  #reloadSoon() {
    if (this.#reloadTimer) return;
    this.#reloadTimer = setTimeout(() => {
      this.#reloadTimer = undefined;
      if (this.#fetching) this.#reloadSoon();
      else this.#reload(false);
    }, 1_000);
  }

  protected applyEvent(event: FeedEvent) {
    switch (event.__typename) {
      case "SessionCreated":
        this.names.add(event.session);
        if (this.#sessions.size === 0 && this.#spellsFilterDifferently(event.session)) this.#reloadSoon();
        return this.#upsert(event.session);
      case "SessionUpdated":
      case "SessionClosed":
        return this.#upsert(event.session);
      case "UserDeleted":
        for (const id of this.#sessions.keys()) this.#remove(id);
        this.#nextPage = undefined;
        this.load();
        return true;
      case "SessionDeleted":
        return this.#remove(event.sessionId);
      // Sessions that are attached to an imported conversation's messages have no events of their own.
      case "ConversationCreated":
      case "ConversationUpdated":
        this.#reloadSoon();
        return false;
      case "ThoughtAdded": {
        const { session, ...thought } = event.thought;
        const existing = this.#sessions.get(session.id);
        if (!existing || thought.thoughtNumber <= thoughtCount(existing)) return false;
        this.#sessions.set(existing.id, {
          ...existing,
          currentThought: thought,
          estimatedTotalThoughts: session.estimatedTotalThoughts,
        });
        return true;
      }
      default:
        return false;
    }
  }

  /** Whether the session is the first with a name that was typed in another way. */
  #spellsFilterDifferently(session: SessionSummaryFragment) {
    return nameFields.some((field) => {
      const [wanted, name] = [this.#resolved[field], session[field]];
      return wanted && name && wanted !== name && matchName(wanted, [name]);
    });
  }

  #upsert(session: SessionSummaryFragment) {
    const existing = this.#sessions.get(session.id);
    if (existing && isStaleCopy(session, existing)) return false;
    if (!matchesFilter(this.#resolved, session)) return this.#remove(session.id);
    // A session that belongs on a later page is left out until that page loads. The server's times are more precise
    // than a Date, so a session with an equal time is kept.
    if (!existing && this.#nextPage && Date.parse(session.createdAt) < Date.parse(this.#nextPage.lastLoaded.createdAt))
      return false;
    this.#sessions.set(session.id, session);
    if (!existing || existing.parent?.id !== session.parent?.id) this.#order = undefined;
    return true;
  }

  #remove(id: string) {
    if (!this.#sessions.delete(id)) return false;
    this.#order = undefined;
    return true;
  }

  protected snapshot() {
    this.#order ??= arrangeAsTree([...this.#sessions.values()].sort(oldestFirst).reverse()).map(
      ({ session, depth }) => ({ id: session.id, depth }),
    );
    return {
      rows: this.#order.map(({ id, depth }) => ({ session: this.#sessions.get(id)!, depth })),
      hasMore: Boolean(this.#nextPage),
      resolved: this.#resolved,
      owner: this.#owner,
    };
  }
}

async function fetchOwner({ userId }: Filter) {
  if (userId === undefined) return undefined;
  const { node } = await query(DashboardOwnerDocument, { id: userId });
  return node?.__typename === "User" ? node : undefined;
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
