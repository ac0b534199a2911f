"use client";

// React hooks over the client's live views.
import { createContext, createElement, useContext, useMemo, useSyncExternalStore, type ReactNode } from "react";
import type { Thoughtline } from "./client.js";
import type { ConversationFilter } from "./conversations.js";
import type { LiveState, LiveView } from "./live/view.js";
import type { SessionFilter } from "./sessions.js";
import type { ThreadOptions } from "./thread.js";
import type { ConversationData, SessionSummary, SessionWithThoughts, Thread } from "./types.js";

const ClientContext = createContext<Thoughtline | undefined>(undefined);

/** Gives the hooks below it their client. */
export function ThoughtlineProvider({ client, children }: { client: Thoughtline; children?: ReactNode }): ReactNode {
  return createElement(ClientContext.Provider, { value: client }, children);
}

export function useThoughtline(): Thoughtline {
  const client = useContext(ClientContext);
  if (!client) throw new Error("Thoughtline's hooks must be used inside a <ThoughtlineProvider>.");
  return client;
}

const connecting: LiveState<never> = { data: undefined, status: "connecting" };
const getConnecting = () => connecting;
const subscribeToNothing = () => () => {};

/** Renders again whenever a view changes. Without a view, and on the server, the state is `connecting`. */
export function useLiveView<Data>(view: LiveView<Data> | undefined): LiveState<Data> {
  return useSyncExternalStore(view?.subscribe ?? subscribeToNothing, view?.getState ?? getConnecting, getConnecting);
}

/** Keeps one view for as long as its arguments have the same values, so that callers can write them inline. */
function useView<Data>(values: unknown[], create: (client: Thoughtline) => LiveView<Data> | undefined) {
  const client = useThoughtline();
  return useLiveView(useMemo(() => create(client), [client, JSON.stringify(values)]));
}

/** A conversation's worldLine. Nothing is loaded while the id is missing. */
export function useThread(conversationId: string | null | undefined, options?: ThreadOptions): LiveState<Thread> {
  return useView([conversationId, options], (client) =>
    conversationId ? client.conversations.live(conversationId, options) : undefined,
  );
}

/** A session with its thoughts. Nothing is loaded while the id is missing. */
export function useSession(sessionId: string | null | undefined): LiveState<SessionWithThoughts> {
  return useView([sessionId], (client) => (sessionId ? client.sessions.live(sessionId) : undefined));
}

/** The newest sessions, each with its latest thought. */
export function useSessions(filter?: Omit<SessionFilter, "after">): LiveState<SessionSummary[]> {
  return useView([filter], (client) => client.sessions.liveList(filter));
}

/** The most recently active conversations. */
export function useConversations(filter?: Omit<ConversationFilter, "after">): LiveState<ConversationData[]> {
  return useView([filter], (client) => client.conversations.liveList(filter));
}
