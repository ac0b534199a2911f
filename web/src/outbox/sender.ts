// Sends the messages in the outbox to the server, and retries after transient errors.
import { account } from "../api/account";
import { mutate, query } from "../api/client";
import { errorCode, isTransient, toAppError, type AppError } from "../api/errors";
import { feed } from "../api/feed";
import {
  GenerateReplyDocument,
  OutboxAppendDocument,
  OutboxBranchDocument,
  OutboxParentDocument,
  type AddedMessageFragment,
} from "../api/generated/graphql";
import { backOff, connectionStatus } from "../api/socket";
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
const retrySignal = new Store(0);

/** Cuts short the wait before the next attempt. */
export const retryNow = () => retrySignal.set(retrySignal.get() + 1);

/** Sends queued messages, in order within each conversation, until the returned function is called. */
export function startSending() {
  const sendAll = () => queuedMessages.get().forEach(({ conversationId }) => void sendQueuedMessages(conversationId));
  const unsubscribers = [
    queuedMessages.subscribe(sendAll),
    connectionStatus.subscribe(() => connectionStatus.get() === "live" && retryNow()),
    feed.listen({
      onEvents: (events) => events.some(({ __typename }) => __typename === "VersionUpdated") && retryNow(),
    }),
  ];
  sendAll();
  return () => unsubscribers.forEach((stop) => stop());
}

async function sendQueuedMessages(conversationId: string) {
  if (activeConversationIds.has(conversationId)) return;
  activeConversationIds.add(conversationId);
  const setDelay = (delay?: AppError | "reply") => sendDelays.set({ ...sendDelays.get(), [conversationId]: delay });
  for (let attempts = 0; ;) {
    const [message] = getQueuedMessages(conversationId);
    if (!message || message.refusal || !account.get().token) break;
    const signalBeforeSend = retrySignal.get();
    const delay = await trySend(message);
    setDelay(delay);
    attempts = delay ? attempts + 1 : 0;
    if (delay && signalBeforeSend === retrySignal.get()) await waitBeforeRetry(attempts);
  }
  activeConversationIds.delete(conversationId);
  if (sendDelays.get()[conversationId]) setDelay();
}

async function waitBeforeRetry(attempts: number) {
  let stop = () => {};
  await Promise.race([backOff(attempts), new Promise<void>((resolve) => (stop = retrySignal.subscribe(resolve)))]);
  stop();
}

/**
 * Whether the message is still queued and unchanged. Another tab or the user may have sent, changed or discarded it
 * while a request was in flight.
 */
const isStillQueued = (message: QueuedMessage) =>
  JSON.stringify(queuedMessages.get().find(({ id }) => id === message.id)) === JSON.stringify(message);

/** Tries once to send the message. Returns the reason if it has to be tried again. */
async function trySend(message: QueuedMessage): Promise<AppError | "reply" | undefined> {
  let stored = false;
  try {
    if (await isParentStillStreaming(message)) return "reply";
    if (!isStillQueued(message)) return;
    lastStoredNode.set(await storeMessage(message));
    stored = true;
    if (message.reply) {
      const { generateReply } = await mutate(GenerateReplyDocument, {
        input: { ...message.reply, parentId: message.id },
      });
      lastStoredNode.set(generateReply!.node);
    }
    removeQueuedMessage(message, leafIdAfterSending(message));
  } catch (error) {
    if (isTransient(error) || errorCode(error) === "UNAUTHENTICATED") return toAppError(error);
    if (!isStillQueued(message)) return;
    if (!stored) return void saveQueuedMessage({ ...message, refusal: toAppError(error) });
    // The message is stored and only the reply failed. The chat offers to generate a reply.
    removeQueuedMessage(message, message.id);
    toastError(error);
  }
}

/**
 * Whether the previous reply is still streaming. If the message were sent now, the model would answer it without seeing
 * the end of that reply.
 */
async function isParentStillStreaming({ parentId, mayFollowOpenReply }: QueuedMessage) {
  if (!parentId || !mayFollowOpenReply) return false;
  try {
    const { node } = await query(OutboxParentDocument, { id: parentId });
    return node?.__typename === "ChatNode" && node.currentVersion?.status === "STREAMING";
  } catch (error) {
    if (errorCode(error) === "NOT_FOUND") return false;
    throw error;
  }
}

async function storeMessage({ id, conversationId, role, text, attachments = [], parentId, branch }: QueuedMessage) {
  const parts = [{ text: { text } }, ...attachments.map((attachment) => ({ attachment }))];
  const input = { id, conversationId, role, message: attachments.length > 0 ? { parts } : { content: text } };
  if (branch) return (await mutate(OutboxBranchDocument, { input: { ...input, parentId } })).createBranch;
  return (await mutate(OutboxAppendDocument, { input: { ...input, expectedLeafId: parentId } })).appendMessage;
}
