// What the signed-in user has written that the server does not have yet: queued items, drafts, edits and files.
import { account } from "../api/account";
import { feed } from "../api/feed";
import { toast } from "../ui/toasts";
import { listDrafts, readDraft, readDraftDetails, removeDraft, restoreDraft } from "./drafts";
import { typedText } from "./items";
import { discardItem, getQueuedItems, queuedItems } from "./queue";
import { removeUploads, uploads } from "./uploads";

/** Whether signing out would discard anything. */
export const hasUnsentWork = () =>
  queuedItems.get().length > 0 ||
  listDrafts().length > 0 ||
  uploads.get().some(({ subject }) => subject === account.get().subject);

const draftsOf = (conversationId: string) =>
  listDrafts().filter((id) => id === conversationId || readDraftDetails(id)?.conversationId === conversationId);

/** Returns the text of a conversation's queued items, its draft and its open edits. */
export const unsentText = (conversationId: string) =>
  [...getQueuedItems(conversationId).map(typedText), ...draftsOf(conversationId).map(readDraft)]
    .filter(Boolean)
    .join("\n\n");

export const hasUnsentText = (conversationId: string) => unsentText(conversationId) !== "";

export function discardDraft(id: string) {
  removeUploads(({ draftId }) => draftId === id);
  removeDraft(id);
}

export function discardUnsent(conversationId: string) {
  // The last item goes first, so that the sender never finds a later item at the head of the queue.
  getQueuedItems(conversationId).toReversed().forEach(discardItem);
  [conversationId, ...draftsOf(conversationId)].forEach(discardDraft);
}

/** Moves the open edit of a message that no longer exists to the message box. */
export function rescueEdit(conversationId: string, nodeId: string) {
  const text = readDraft(nodeId);
  if (text === null) return;
  const attachments = readDraftDetails(nodeId)?.attachments ?? [];
  discardDraft(nodeId);
  restoreDraft(conversationId, text, { conversationId, attachments });
  toast("The message that you were editing was deleted. Your text is in the message box.");
}

feed.listen({
  onEvents(events) {
    for (const event of events)
      if (event.__typename === "NodesDeleted") for (const id of event.nodeIds) rescueEdit(event.conversation.id, id);
  },
});
