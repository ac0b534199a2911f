// Sends the items in the outbox to the server in order, and retries after transient errors.
import { account } from "../api/account";
import { keepTrying, query, thoughtline } from "../api/client";
import { errorCode, toAppError, wasAborted, type AppError } from "../api/errors";
import { OutboxLeafDocument, OutboxParentDocument, type AddedMessageFragment } from "../api/generated/graphql";
import { Store } from "../api/store";
import { toastError } from "../ui/toasts";
import { addedLeafId, typedText, type QueuedItem, type QueuedMessage } from "./items";
import { getQueuedItems, queuedItems, reloadQueue, removeItem, saveItem } from "./queue";
import { generateReply, runAction, storeMessage } from "./requests";

/**
 * For each conversation, the reason why its next item is waiting: a transient error, or "reply" while the previous
 * reply is streaming. The item is retried automatically.
 */
export const sendDelays = new Store<Record<string, AppError | "reply" | undefined>>({});

type SentListener = (item: QueuedItem, addedNode?: AddedMessageFragment) => void;
const sentListeners = new Set<SentListener>();

/** Reports each request of this tab that succeeds, so that the chat need not wait for the event about it. */
export function onSent(listener: SentListener) {
  sentListeners.add(listener);
  return () => void sentListeners.delete(listener);
}

const activeConversationIds = new Set<string>();

/** Sends queued items, in order within each conversation, until the returned function is called. */
export function startSending() {
  const sendAll = () => queuedItems.get().forEach(({ conversationId }) => void sendQueuedItems(conversationId));
  sendAll();
  return queuedItems.subscribe(sendAll);
}

async function sendQueuedItems(conversationId: string) {
  if (activeConversationIds.has(conversationId)) return;
  activeConversationIds.add(conversationId);
  const setDelay = (delay?: AppError | "reply") => sendDelays.set({ ...sendDelays.get(), [conversationId]: delay });
  for (;;) {
    const [item] = getQueuedItems(conversationId);
    if (!item || item.refusal || !account.get().token) break;
    const controller = new AbortController();
    const stopWatching = queuedItems.subscribe(() => isStillQueued(item) || controller.abort());
    await send(item, controller.signal, setDelay);
    stopWatching();
    setDelay();
  }
  activeConversationIds.delete(conversationId);
}

/**
 * Whether the item is still queued and unchanged. Another tab or the user may have sent, changed or discarded it while
 * a request was in flight.
 */
const isStillQueued = (item: QueuedItem) =>
  JSON.stringify(queuedItems.get().find(({ id }) => id === item.id)) === JSON.stringify(item);

/** Sends an item, with its reply if it has one. It returns once that is done, it is refused, or the signal aborts. */
async function send(item: QueuedItem, signal: AbortSignal, setDelay: (delay?: AppError | "reply") => void) {
  let isStored = false;
  const report = (node?: AddedMessageFragment) => sentListeners.forEach((listener) => listener(item, node));
  async function sendRequests() {
    reloadQueue();
    signal.throwIfAborted();
    report(item.action ? await runAction(item) : await storeMessage(item));
    isStored = true;
    signal.throwIfAborted();
    if (!item.action && item.reply) report(await generateReply({ ...item.reply, parentId: item.id }));
    removeItem(item, addedLeafId(item));
  }
  async function attempt() {
    if (!item.action) await waitForPreviousReply(item, signal, () => setDelay("reply"));
    // Tabs take turns, so that one tab's late repeat of a switch cannot undo what another sent next. A page that is
    // served without HTTPS has no locks.
    await (navigator.locks?.request(`thoughtline:outbox:${item.conversationId}`, { signal }, sendRequests) ??
      sendRequests());
  }
  try {
    await keepTrying(attempt, { signal, onRetry: (error) => setDelay(toAppError(error)) });
  } catch (error) {
    if (wasAborted(error) || errorCode(error) === "UNAUTHENTICATED" || !isStillQueued(item)) return;
    const hasLostItsTarget = item.action && errorCode(error) === "NOT_FOUND" && !typedText(item);
    if (!isStored && !hasLostItsTarget) return saveItem({ ...item, refusal: toAppError(error) });
    // If a message is stored and only its reply failed, the chat offers to generate one.
    removeItem(item, isStored ? item.id : item.parentId);
    toastError(error);
  }
}

/** If the message were sent while the previous reply streams, the model would answer it without the end of that reply. */
async function waitForPreviousReply(message: QueuedMessage, signal: AbortSignal, onWait: () => void) {
  if (message.parentId === null || !message.mayFollowOpenReply) return;
  try {
    const parent = message.parentId
      ? (await query(OutboxParentDocument, { id: message.parentId })).node
      : (await query(OutboxLeafDocument, { id: message.conversationId })).conversation?.leaf;
    // The message's own reply ends the worldLine if an earlier attempt got through.
    if (parent?.__typename !== "ChatNode" || parent.id === message.reply?.id) return;
    if (parent.currentVersion?.status !== "STREAMING") return;
    onWait();
    for await (const { status } of thoughtline().versions.follow(parent.currentVersion.id, { signal }))
      if (status !== "STREAMING") return;
  } catch (error) {
    if (errorCode(error) !== "NOT_FOUND") throw error;
  }
}
