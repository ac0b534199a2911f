// The requests that carry out the outbox's items. Each returns the node that it added, if any.
import { mutate, query } from "../api/client";
import * as api from "../api/generated/graphql";
import { partsOfEdit } from "./editedParts";
import type { QueuedAction, QueuedMessage } from "./items";

export async function storeMessage(message: QueuedMessage) {
  const { id, conversationId, role, parentId } = message;
  const input = { id, conversationId, role, message: await messageInput(message) };
  if (message.branch) return (await mutate(api.OutboxBranchDocument, { input: { ...input, parentId } })).createBranch;
  return (await mutate(api.OutboxAppendDocument, { input: { ...input, expectedLeafId: parentId } })).appendMessage;
}

async function messageInput({ text, attachments = [], edit }: QueuedMessage): Promise<api.MessageInput> {
  const written = [...(text ? [{ text: { text } }] : []), ...attachments.map((attachment) => ({ attachment }))];
  if (!edit?.keptVersionId) return attachments.length > 0 ? { parts: written } : { content: text };
  // A tool's output can be megabytes, so it is read now instead of being kept in local storage.
  const { node } = await query(api.OutboxOriginalDocument, { id: edit.keptVersionId });
  return { parts: partsOfEdit(node?.__typename === "MessageVersion" ? node.parts : [], written) };
}

export const generateReply = async (input: api.GenerateReplyInput) =>
  (await mutate(api.GenerateReplyDocument, { input })).generateReply!.node;

/** The model is given a pinned message even if it is hidden, so each of the two flags clears the other. */
const flags = {
  pin: { pinned: true, hidden: false },
  unpin: { pinned: false },
  hide: { hidden: true, pinned: false },
  show: { hidden: false },
};

export async function runAction({ id, conversationId, action }: QueuedAction) {
  switch (action.kind) {
    case "separate":
      return (await mutate(api.OutboxSeparateDocument, { input: { id, conversationId } })).appendSeparator;
    case "reply":
      return generateReply({ id, parentId: action.nodeId, options: action.options });
    case "regenerate":
      await mutate(api.OutboxRegenerateDocument, { input: { id, nodeId: action.nodeId, options: action.options } });
      return;
    case "switchBranch":
      await mutate(api.OutboxSwitchBranchDocument, { nodeId: action.nodeId });
      return;
    case "switchVersion":
      await mutate(api.OutboxSwitchVersionDocument, { versionId: action.versionId });
      return;
    case "pin":
    case "unpin":
    case "hide":
    case "show":
      await mutate(api.OutboxUpdateNodeDocument, { id: action.nodeId, input: flags[action.kind] });
      return;
    case "bookmark": {
      const metadata = { bookmarked_version_id: action.versionId ?? null };
      await mutate(api.OutboxSetBookmarkDocument, { nodeId: action.nodeId, label: action.label, metadata });
      return;
    }
    case "removeBookmark":
      await mutate(api.OutboxRemoveBookmarkDocument, { nodeId: action.nodeId });
      return;
    case "rate": {
      const { versionId, rating, comment } = action;
      await mutate(api.OutboxRateDocument, { versionId, rating, comment });
      return;
    }
    case "deleteMessage":
      await mutate(api.OutboxDeleteNodeDocument, { id: action.nodeId, subtree: action.subtree });
      return;
    case "deleteVersion":
      await mutate(api.OutboxDeleteVersionDocument, { id: action.versionId });
      return;
    case "fork":
      await mutate(api.OutboxForkDocument, { input: { id, nodeId: action.nodeId } });
      return;
    default:
      throw new Error("A newer release of the app queued this. Reload the page to send it.");
  }
}
