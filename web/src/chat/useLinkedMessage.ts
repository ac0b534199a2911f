import { useCallback, useEffect } from "react";
import { v7 as uuid } from "uuid";
import { useLocation, useSearchParams } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import type { Navigation } from "./navigation";
import type { Thread } from "./thread/thread";

export const messagePath = (conversationId: string, nodeId: string, versionId?: string) =>
  `/conversations/${conversationId}?node=${nodeId}${versionId ? `&version=${versionId}` : ""}`;

/** Opens the thread at the message in the URL's `?node=&version=&part=`, or at its end if there is none. */
export function useLinkedMessage(thread: Thread, navigation: Navigation) {
  const [search] = useSearchParams();
  const nodeId = search.get("node")?.toLowerCase();
  const versionId = search.get("version")?.toLowerCase() || undefined;
  const inReasoning = search.get("part") === "reasoning";
  // A link that is followed again has the same address, and differs only in this value.
  const visit = useHistoryState<{ visit?: unknown } | null>()?.visit;

  useEffect(() => {
    if (nodeId) void navigation.openLink({ nodeId, versionId, inReasoning });
    else if (navigation.link.get()) navigation.openWorldLine();
    else if (!thread.state.get().conversation) thread.refresh();
  }, [thread, navigation, nodeId, versionId, inReasoning, visit]);
}

/** Returns a function that follows a link to one of the conversation's messages. */
export function useOpenMessage(conversationId: string) {
  const [, navigate] = useLocation();
  return useCallback(
    (nodeId: string, versionId?: string) =>
      navigate(messagePath(conversationId, nodeId, versionId), { state: { visit: uuid() } }),
    [conversationId, navigate],
  );
}
