import { events, type ThoughtlineEvent } from "../events.js";
import { GetSessionDocument, ListSessionsDocument } from "../generated/graphql.js";
import type { SessionFilter } from "../sessions.js";
import type { Transport } from "../transport.js";
import type { SessionData, SessionSummary, SessionWithThoughts } from "../types.js";
import { LiveView, type LiveSource } from "./view.js";

const kinds = [
  "SESSION_CREATED",
  "SESSION_UPDATED",
  "SESSION_CLOSED",
  "SESSION_DELETED",
  "THOUGHT_ADDED",
  "USER_DELETED",
] as const;
type SessionEvent = ThoughtlineEvent<(typeof kinds)[number]>;

/** Splits a new thought from what it changes in its session. */
function readThought({ thought: { session, ...thought } }: ThoughtlineEvent<"THOUGHT_ADDED">) {
  const changes: Partial<SessionData> = {
    lastActivityAt: thought.createdAt,
    estimatedTotalThoughts: session.estimatedTotalThoughts,
  };
  return { thought, changes };
}

export function sessionView(transport: Transport, id: string) {
  const source: LiveSource<SessionWithThoughts, SessionEvent> = {
    async load(options) {
      const { cursor, session } = await transport.request(GetSessionDocument, { id }, options);
      return { cursor, data: session! };
    },
    events: (after, options) => events(transport, { ...options, after, kinds, sessionId: id }),
    apply(session, event) {
      if (event.kind === "THOUGHT_ADDED") {
        const { thought, changes } = readThought(event);
        if (event.thought.session.id !== session.id || thought.thoughtNumber <= session.thoughts.length) return session;
        return { ...session, ...changes, thoughts: [...session.thoughts, thought] };
      }
      if (!("session" in event)) return undefined;
      return event.session.id === session.id ? { ...session, ...event.session } : session;
    },
  };
  return new LiveView(transport, source);
}

export function sessionListView(transport: Transport, filter: Omit<SessionFilter, "after">) {
  const { jobId, userId, allUsers } = filter;
  const source: LiveSource<SessionSummary[], SessionEvent> = {
    async load(options) {
      const { cursor, sessions } = await transport.request(ListSessionsDocument, filter, options);
      return { cursor, data: sessions.nodes };
    },
    events: (after, options) => events(transport, { ...options, after, kinds, jobId, userId, allUsers }),
    apply(sessions, event) {
      // Any other event may change which sessions match the filter, and only the server can tell.
      if (event.kind !== "THOUGHT_ADDED") return undefined;
      const { thought, changes } = readThought(event);
      const held = sessions.find(({ id }) => id === event.thought.session.id);
      if (!held || thought.thoughtNumber <= (held.currentThought?.thoughtNumber ?? 0)) return sessions;
      return sessions.with(sessions.indexOf(held), { ...held, ...changes, currentThought: thought });
    },
  };
  return new LiveView(transport, source);
}
