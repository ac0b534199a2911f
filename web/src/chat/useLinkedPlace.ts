import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { basePath } from "../api/address";
import type { Actions } from "./actions";
import type { Thread } from "./thread/thread";

/** Opens the thread where `?node=&version=` points, or else at its end. Returns the id of the node. */
export function useLinkedPlace(thread: Thread, actions: Actions) {
  const [search] = useSearchParams();
  const nodeId = search.get("node") ?? undefined;
  const versionId = search.get("version") ?? undefined;

  useEffect(() => {
    if (!nodeId) return void (thread.state.get().conversation || thread.refresh());
    let stop: (() => void) | undefined;
    let ended = false;
    void actions.open(nodeId, versionId).then(() => {
      if (ended) return;
      const place = () => {
        const { leafId, messages } = thread.state.get().path;
        return `${leafId} ${messages.find(({ id }) => id === nodeId)?.currentVersion?.id}`;
      };
      const opened = place();
      // Once the user has moved on, a reload must not switch back.
      stop = thread.state.subscribe(() => {
        if (place() !== opened && location.pathname === `${basePath}/conversations/${thread.id}`) {
          history.replaceState(null, "", location.origin + location.pathname);
        }
      });
    });
    return () => {
      ended = true;
      stop?.();
    };
  }, [thread, actions, nodeId, versionId]);

  return nodeId;
}
