// Sends the messages in the outbox to the server, and retries after transient errors.
import { account } from "../api/account";
import { keepTrying, mutate, query, thoughtline } from "../api/client";
import { errorCode, toAppError, wasAborted, type AppError } from "../api/errors";
import {
  GenerateReplyDocument,
  OutboxAppendDocument,
  OutboxBranchDocument,
  OutboxParentDocument,
  type AddedMessageFragment,
} from "../api/generated/graphql";
import { Store } from "../api/store";
import { toastError } from "../ui/toasts";
import {
  leafIdAfterSending,
  queuedMessages,
  getQueuedMessages,
  removeQueuedMessage,
  saveQueuedMessage,
  type QueuedMessage,
} from "./queue";

/**
 * For each conversation, the reason why its next message is waiting: a transient error, or "reply" while the previous
 * reply is streaming. The message is retried automatically.
 */
export const sendDelays = new Store<Record<string, AppError | "reply" | undefined>>({});

/** The node that this tab stored most recently. The chat shows it without waiting for the event about it. */
export const lastStoredNode = new Store<AddedMessageFragment | null>(null);

const activeConversationIds = new Set<string>();

/** Sends queued messages, in order within each conversation, until the returned function is called. */
export function startSending() {
  const sendAll = () => queuedMessages.get().forEach(({ conversationId }) => void sendQueuedMessages(conversationId));
  sendAll();
  return queuedMessages.subscribe(sendAll);
}

async function sendQueuedMessages(conversationId: string) {
  if (activeConversationIds.has(conversationId)) return;
  activeConversationIds.add(conversationId);
  const setDelay = (delay?: AppError | "reply") => sendDelays.set({ ...sendDelays.get(), [conversationId]: delay });
  for (;;) {
    const [message] = getQueuedMessages(conversationId);
    if (!message || message.refusal || !account.get().token) break;
    const controller = new AbortController();
    const stopWatching = queuedMessages.subscribe(() => isStillQueued(message) || controller.abort());
    await send(message, controller.signal, setDelay);
    stopWatching();
    setDelay();
  }
  activeConversationIds.delete(conversationId);
}

/**
 * Whether the message is still queued and unchanged. Another tab or the user may have sent, changed or discarded it
 * while a request was in flight.
 */
const isStillQueued = (message: QueuedMessage) =>
  JSON.stringify(queuedMessages.get().find(({ id }) => id === message.id)) === JSON.stringify(message);

/** Sends the message and asks for its reply. It returns once both are stored, one is refused, or the signal aborts. */
async function send(message: QueuedMessage, signal: AbortSignal, setDelay: (delay?: AppError | "reply") => void) {
  let stored = false;
  const attempt = async () => {
    await waitForPreviousReply(message, signal, () => setDelay("reply"));
    signal.throwIfAborted();
    lastStoredNode.set(await storeMessage(message));
    stored = true;
    if (message.reply) {
      const { generateReply } = await mutate(GenerateReplyDocument, {
        input: { ...message.reply, parentId: message.id },
      });
      lastStoredNode.set(generateReply!.node);
    }
    removeQueuedMessage(message, leafIdAfterSending(message));
  };
  try {
    await keepTrying(attempt, { signal, onRetry: (error) => setDelay(toAppError(error)) });
  } catch (error) {
    if (wasAborted(error) || errorCode(error) === "UNAUTHENTICATED" || !isStillQueued(message)) return;
    if (!stored) return void saveQueuedMessage({ ...message, refusal: toAppError(error) });
    // The message is stored and only the reply failed. The chat offers to generate a reply.
    removeQueuedMessage(message, message.id);
    toastError(error);
  }
}

/** If the message were sent while the previous reply streams, the model would answer it without the end of that reply. */
async function waitForPreviousReply(
  { parentId, mayFollowOpenReply }: QueuedMessage,
  signal: AbortSignal,
  onWait: () => void,
) {
  if (!parentId || !mayFollowOpenReply) return;
  try {
    const { node } = await query(OutboxParentDocument, { id: parentId });
    if (node?.__typename !== "ChatNode" || node.currentVersion?.status !== "STREAMING") return;
    onWait();
    for await (const { status } of thoughtline().versions.follow(node.currentVersion.id, { signal }))
      if (status !== "STREAMING") return;
  } catch (error) {
    if (errorCode(error) !== "NOT_FOUND") throw error;
  }
}

async function storeMessage({ id, conversationId, role, text, attachments = [], parentId, branch }: QueuedMessage) {
  const parts = [{ text: { text } }, ...attachments.map((attachment) => ({ attachment }))];
  const input = { id, conversationId, role, message: attachments.length > 0 ? { parts } : { content: text } };
  if (branch) return (await mutate(OutboxBranchDocument, { input: { ...input, parentId } })).createBranch;
  return (await mutate(OutboxAppendDocument, { input: { ...input, expectedLeafId: parentId } })).appendMessage;
}
