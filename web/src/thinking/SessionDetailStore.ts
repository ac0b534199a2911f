import { keepTrying, query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import {
  BranchOriginsDocument,
  WholeSessionDocument,
  type BranchOriginFragment,
  type TimelineThoughtFragment,
  type WholeSessionQuery,
} from "../api/generated/graphql";
import { eventsOf, LiveStore } from "./LiveStore";
import { ThoughtLog } from "./thoughts";

export type Session = Omit<NonNullable<WholeSessionQuery["session"]>, "thoughts" | "branches">;

export type SessionData = { session: Session } & ReturnType<ThoughtLog["snapshot"]>;

/**
 * Holds one session with all its thoughts, or null once the session is deleted. It computes the statistics itself, so
 * that they update with each thought.
 */
export class SessionDetailStore extends LiveStore<SessionData | null> {
  #id: string;
  #viewerId: string;
  #session: Session | null = null;
  #log = new ThoughtLog();
  #receivedCount = 0;
  /** The number of the thought that each branch leaves from, or 0. */
  #origins = new Map<string, number>();
  /** A thought does not say where its branch begins, so a new branch's thoughts wait here until the server has said. */
  #waiting: TimelineThoughtFragment[] = [];
  #originsQuery: AbortController | undefined;

  constructor(id: string, viewerId: string) {
    super();
    this.#id = id;
    this.#viewerId = viewerId;
  }

  load() {
    this.runQuery(
      () => query(WholeSessionDocument, { id: this.#id }),
      (result) => {
        const { thoughts, branches, ...session } = result.session!;
        this.#cancelOriginsQuery();
        // The URL may have the id in upper case, while events always use lower case.
        this.#id = session.id;
        this.events = eventsOf(session.user.id === this.#viewerId ? undefined : session.user.id);
        this.#session = session;
        this.#log = new ThoughtLog();
        this.#receivedCount = thoughts.length;
        this.#waiting = thoughts;
        this.#setOrigins(branches);
        this.#appendWaiting();
      },
    );
  }

  override stop() {
    super.stop();
    this.#cancelOriginsQuery();
  }

  protected applyEvent(event: FeedEvent) {
    const session = this.#session;
    if (!session) return false;
    if (event.__typename === "ThoughtAdded" && event.thought.session.id === this.#id) {
      if (event.thought.thoughtNumber !== this.#receivedCount + 1) return false;
      this.#receivedCount++;
      this.#waiting.push(event.thought);
      this.#appendWaiting();
      const { estimatedTotalThoughts } = event.thought.session;
      if (estimatedTotalThoughts !== session.estimatedTotalThoughts)
        this.#session = { ...session, estimatedTotalThoughts };
    } else if (event.__typename === "SessionClosed" && event.session.id === this.#id) {
      const { status, finalAnswer, completedAt, metadata } = event.session;
      this.#session = { ...session, status, finalAnswer, completedAt, metadata };
    } else if (event.__typename === "SessionUpdated" && event.session.id === this.#id) {
      const { version, conversation, parent } = event.session;
      this.#session = { ...session, version, conversation, parent };
    } else if (event.__typename === "SessionDeleted" && event.sessionId === session.continues?.id) {
      this.#session = { ...session, continues: null };
    } else if (event.__typename === "SessionDeleted" && event.sessionId === this.#id) {
      this.#session = null;
    } else if (event.__typename === "UserDeleted" && event.userId === session.user.id) {
      this.#session = null;
    } else {
      return false;
    }
    return true;
  }

  protected snapshot() {
    return this.#session && { session: this.#session, ...this.#log.snapshot() };
  }

  #setOrigins(branches: BranchOriginFragment[]) {
    this.#origins = new Map(branches.map(({ name, from }) => [name, from?.thoughtNumber ?? 0]));
  }

  #appendWaiting() {
    if (this.#originsQuery) return;
    const unknown = this.#waiting.findIndex(({ branch }) => branch != null && !this.#origins.has(branch));
    for (const thought of this.#waiting.splice(0, unknown < 0 ? Infinity : unknown))
      this.#log.append(thought, thought.branch == null ? undefined : this.#origins.get(thought.branch));
    if (unknown >= 0) this.#fetchOrigins();
  }

  #fetchOrigins() {
    const { signal } = (this.#originsQuery = new AbortController());
    keepTrying(() => query(BranchOriginsDocument, { id: this.#id }), { signal }).then(
      ({ session }) => {
        if (signal.aborted) return;
        this.#originsQuery = undefined;
        this.#setOrigins(session!.branches);
        this.#appendWaiting();
        this.schedulePublish();
      },
      // Loading again shows what is wrong.
      () => signal.aborted || this.load(),
    );
  }

  #cancelOriginsQuery() {
    this.#originsQuery?.abort();
    this.#originsQuery = undefined;
  }
}
