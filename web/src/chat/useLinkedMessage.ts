import { useCallback, useEffect } from "react";
import { useLocation, useSearchParams } from "wouter";
import { messagePath } from "../conversations/context";
import { newVisit, useVisit } from "../ui/visits";
import type { Navigation } from "./navigation";
import type { Thread } from "./thread/thread";

/** Opens the thread at the message in the URL's `?node=&version=&part=`, or at its end if there is none. */
export function useLinkedMessage(thread: Thread, navigation: Navigation) {
  const [search] = useSearchParams();
  const nodeId = search.get("node")?.toLowerCase();
  const versionId = search.get("version")?.toLowerCase() || undefined;
  const inReasoning = search.get("part") === "reasoning";
  const visit = useVisit();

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
      navigate(messagePath(conversationId, nodeId, versionId), { state: newVisit() }),
    [conversationId, navigate],
  );
}
