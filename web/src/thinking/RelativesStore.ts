import { query } from "../api/client";
import { errorCode } from "../api/errors";
import type { FeedEvent } from "../api/feed";
import { JobSessionsDocument, SessionRelativesDocument, type RelativeFragment } from "../api/generated/graphql";
import { eventsOf } from "./LiveStore";
import { RefetchingStore } from "./RefetchingStore";
import { arrangeAsTree, oldestFirst, type TreeRow } from "./sessionTree";

export interface Relatives {
  cursor: string;
  rows: TreeRow<RelativeFragment>[];
  /** Whether there are too many related sessions to list them all. */
  isPartial: boolean;
}

const maxSessions = 300;
const maxConcurrentQueries = 6;

/** Holds a session's ancestors, all the sub-agents below them, and the other sessions of its job. */
export class RelativesStore extends RefetchingStore<Relatives> {
  #id: string;
  #jobId: string | undefined;
  #userId: string | undefined;

  /** `userId` names the session's owner, if that is not the signed-in user. */
  constructor(id: string, jobId: string | undefined, userId: string | undefined) {
    super(eventsOf(userId));
    this.#id = id;
    this.#jobId = jobId;
    this.#userId = userId;
  }

  protected async fetch() {
    const [jobId, userId] = [this.#jobId, this.#userId];
    const [family, job] = await Promise.all([
      fetchFamily(this.#id),
      jobId === undefined ? undefined : query(JobSessionsDocument, { jobId, userId }),
    ]);
    const colleagues = job?.sessions.nodes.filter(({ id }) => !family.sessions.has(id)) ?? [];
    return {
      cursor: job && job.cursor < family.cursor ? job.cursor : family.cursor,
      rows: arrangeAsTree([...family.sessions.values(), ...colleagues].sort(oldestFirst)),
      isPartial: family.isPartial || Boolean(job?.sessions.pageInfo.hasNextPage),
    };
  }

  protected isOutdatedBy(event: FeedEvent, { rows }: Relatives) {
    const isListed = (id?: string) => rows.some(({ session }) => session.id === id);
    switch (event.__typename) {
      case "SessionCreated":
      case "SessionUpdated":
      case "SessionClosed": {
        const { id, parent, jobId } = event.session;
        return isListed(id) || isListed(parent?.id) || (this.#jobId !== undefined && jobId === this.#jobId);
      }
      case "SessionDeleted":
        return event.sessionId !== this.#id && isListed(event.sessionId);
      default:
        return false;
    }
  }
}

/** Walks outwards from a session, so that a tree that is too large keeps the nearest ones. */
async function fetchFamily(id: string) {
  const sessions = new Map<string, RelativeFragment>();
  const seen = new Set([id]);
  const queue: string[] = [];
  let isPartial = false;

  async function visit(visitedId: string) {
    const result = await query(SessionRelativesDocument, { id: visitedId });
    const { children, ...session } = result.session!;
    isPartial ||= children.pageInfo.hasNextPage;
    for (const relative of [session, ...children.nodes]) sessions.set(relative.id, relative);
    for (const next of [session.parent, ...children.nodes.filter((child) => child.children.nodes.length > 0)]) {
      if (next && !seen.has(next.id)) queue.push(next.id);
      if (next) seen.add(next.id);
    }
    return result.cursor;
  }
  // A relative may be deleted during the walk, and then its event will follow.
  function ignoreDeleted(error: unknown) {
    if (errorCode(error) !== "NOT_FOUND") throw error;
  }

  const cursor = await visit(id);
  while (queue.length > 0 && sessions.size < maxSessions)
    await Promise.all(queue.splice(0, maxConcurrentQueries).map((next) => visit(next).catch(ignoreDeleted)));
  return { cursor, sessions, isPartial: isPartial || queue.length > 0 };
}
