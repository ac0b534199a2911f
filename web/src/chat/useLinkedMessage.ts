import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { basePath } from "../api/urls";
import type { ChatActions } from "./actions";
import type { Thread } from "./thread/thread";

/**
 * Opens the thread at the message in the URL's `?node=&version=`, or at its end if there is none. Returns the id of the
 * linked node.
 */
export function useLinkedMessage(thread: Thread, actions: ChatActions) {
  const [search] = useSearchParams();
  const nodeId = search.get("node") ?? undefined;
  const versionId = search.get("version") ?? undefined;

  useEffect(() => {
    if (!nodeId) return void (thread.state.get().conversation || thread.refresh());
    let unsubscribe: (() => void) | undefined;
    let cancelled = false;
    void actions.openMessage(nodeId, versionId).then(() => {
      if (cancelled) return;
      const currentSelection = () => {
        const { leafId, messages } = thread.state.get().path;
        return `${leafId} ${messages.find(({ id }) => id === nodeId)?.currentVersion?.id}`;
      };
      const initialSelection = currentSelection();
      // Once the user moves to another branch or version, the link is removed from the URL so that a reload does not
      // switch back.
      unsubscribe = thread.state.subscribe(() => {
        if (currentSelection() !== initialSelection && location.pathname === `${basePath}/conversations/${thread.id}`) {
          history.replaceState(null, "", location.origin + location.pathname);
        }
      });
    });
    return () => {
      cancelled = true;
      unsubscribe?.();
    };
  }, [thread, actions, nodeId, versionId]);

  return nodeId;
}
