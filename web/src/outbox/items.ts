// What the outbox holds. These shapes are saved in local storage and read by later releases, so their field names must
// not change.
import type { AppError } from "../api/errors";
import type { AttachmentInput, Rating, ReplyOptions, Role } from "../api/generated/graphql";

interface Queued {
  /** The id of the item, and of whatever it creates. Any tab can therefore send it again without making a duplicate. */
  id: string;
  conversationId: string;
  /** The node that the item follows, or null at the start. If omitted, the item goes to the current end. */
  parentId?: string | null;
  queuedAt: number;
  /** The error with which the server rejected the item. It and the items after it then wait for the user. */
  refusal?: AppError;
  /** Whether writing to local storage failed, so that the item is lost if this tab closes. */
  unsaved?: boolean;
}

export interface QueuedMessage extends Queued {
  action?: undefined;
  role: Role;
  text: string;
  attachments?: AttachmentInput[];
  /** Whether to start a branch under `parentId` even though the worldLine ends at another node. */
  branch?: boolean;
  /** The message that this one is an edit of, and the version whose tool calls, reasoning and data it keeps. */
  edit?: { nodeId: string; keptVersionId?: string };
  reply?: { id: string; options: ReplyOptions };
  /** Whether the previous reply may still be streaming. If so, the message waits until that reply ends. */
  mayFollowOpenReply?: boolean;
}

export type Action =
  | { kind: "separate" }
  | { kind: "reply"; nodeId: string; options: ReplyOptions }
  | { kind: "regenerate"; nodeId: string; options: ReplyOptions }
  /** `leafId` is where the branch is known to end. */
  | { kind: "switchBranch"; nodeId: string; leafId?: string | null }
  | { kind: "switchVersion"; versionId: string }
  | { kind: "pin" | "unpin" | "hide" | "show" | "removeBookmark" | "fork"; nodeId: string }
  | { kind: "bookmark"; nodeId: string; versionId?: string; label: string | null }
  | { kind: "rate"; versionId: string; rating: Rating | null; comment?: string | null }
  | { kind: "deleteMessage"; nodeId: string; subtree: boolean }
  | { kind: "deleteVersion"; versionId: string };

export interface QueuedAction extends Queued {
  action: Action;
}

export type QueuedItem = QueuedMessage | QueuedAction;

/** Returns the last node that an item adds to the worldLine, if it adds any. */
export function addedLeafId(item: QueuedItem) {
  if (!item.action) return item.reply?.id ?? item.id;
  return item.action.kind === "separate" || item.action.kind === "reply" ? item.id : undefined;
}

/** Returns where the worldLine will end after these items if it ends at `leafId` now, or undefined if that is unknown. */
export function leafIdAfter(items: QueuedItem[], leafId: string | null | undefined) {
  return items.reduce((current, item) => {
    if (item.action?.kind === "switchBranch") return item.action.leafId;
    if (item.action?.kind === "deleteMessage") return undefined;
    return addedLeafId(item) ?? current;
  }, leafId);
}

/** Returns the text that the user typed for an item. */
export function typedText(item: QueuedItem) {
  if (!item.action) return item.text;
  const { action } = item;
  return (action.kind === "rate" ? action.comment : action.kind === "bookmark" ? action.label : null) ?? "";
}
