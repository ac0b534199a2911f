import { useMemo } from "react";
import { useStore } from "../api/store";
import type { QueuedItem } from "../outbox/items";
import { queuedItems } from "../outbox/queue";
import { sendDelays } from "../outbox/sender";
import type { Path } from "./thread/path";
import type { View } from "./thread/view";

export interface QueuedRow {
  item: QueuedItem;
  /** Only the first item of a conversation is being sent, and the others wait for it. */
  isFirst: boolean;
  /** Whether the item is a message that is stored, and only the request for its reply is left. */
  isStored: boolean;
}

/**
 * Returns the queued items that the user should see. They follow the last message in the list, or are shown apart from
 * the list while it holds another branch, or a part that does not reach the end.
 */
export function useQueuedItems(conversationId: string, path: Path, view: View) {
  const all = useStore(queuedItems);
  const isDelayed = useStore(sendDelays)[conversationId] !== undefined;
  return useMemo(() => {
    const items = all.filter((item) => item.conversationId === conversationId);
    const isLoaded = (nodeId?: string | null) => path.messages.some(({ id }) => id === nodeId);
    const isBlocked = isDelayed || items[0]?.refusal !== undefined;
    const rows = items
      .map((item, index): QueuedRow => ({ item, isFirst: index === 0, isStored: isLoaded(item.id) }))
      // An action normally takes a moment, and showing it would only flicker.
      .filter(({ item, isStored }) => isBlocked || (!item.action && !isStored));
    const first = rows[0]?.item;
    const replacesLoaded = first && !first.action && first.branch && !first.refusal && isLoaded(first.edit?.nodeId);
    const followsEnd = path.newer === null && (view.through === undefined || first?.parentId === path.leafId);
    return replacesLoaded || followsEnd ? { inList: rows, apart: [] } : { inList: [], apart: rows };
  }, [all, conversationId, isDelayed, path, view.through]);
}
