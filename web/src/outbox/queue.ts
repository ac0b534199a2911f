// The outbox: messages are saved in local storage until the server acknowledges them. `sender.ts` sends them.
import { v7 as uuid } from "uuid";
import { account } from "../api/account";
import type { AppError } from "../api/errors";
import type { AttachmentInput, ReplyOptions, Role } from "../api/generated/graphql";
import { listStorageKeys, onOtherTabChange, readStorage, writeStorage } from "../api/storage";
import { Store } from "../api/store";

/**
 * A message that the server has not acknowledged yet. The client chooses its ids, so any tab can send it any number of
 * times without creating a duplicate. This shape is saved in local storage and read by later releases, so its field
 * names must not change.
 */
export interface QueuedMessage {
  id: string;
  conversationId: string;
  role: Role;
  text: string;
  attachments?: AttachmentInput[];
  /**
   * The node that the message follows, or null for a first message. If omitted, the message goes to the current end.
   */
  parentId?: string | null;
  /** Whether to start a branch under `parentId` even though the worldLine ends at another node. */
  branch?: boolean;
  reply?: { id: string; options: ReplyOptions };
  /** Whether the previous reply may still be streaming. If so, the message waits until that reply ends. */
  mayFollowOpenReply?: boolean;
  queuedAt: number;
  /** The error with which the server rejected the message. It and the messages after it then wait for the user. */
  refusal?: AppError;
  /** Whether writing to local storage failed, so that the message is lost if this tab closes. */
  unsaved?: boolean;
}

/**
 * The signed-in user's queued messages, oldest first. Each message has its own storage key, so tabs never overwrite
 * each other's messages.
 */
export const queuedMessages = new Store<QueuedMessage[]>([]);

const keyPrefix = () => `outbox:${encodeURIComponent(account.get().subject)}:`;
/** Messages that could not be written to local storage, by storage key. They survive a change of token. */
const inMemoryMessages = new Map<string, QueuedMessage>();

function reloadQueue() {
  const stored = listStorageKeys(keyPrefix()).flatMap((key) =>
    inMemoryMessages.has(key) ? [] : parseQueuedMessage(readStorage(key)),
  );
  const inMemory = [...inMemoryMessages].flatMap(([key, message]) => (key.startsWith(keyPrefix()) ? [message] : []));
  queuedMessages.set([...stored, ...inMemory].sort((a, b) => a.queuedAt - b.queuedAt || a.id.localeCompare(b.id)));
}

function parseQueuedMessage(json: string | null): QueuedMessage[] {
  try {
    const message = JSON.parse(json ?? "") as QueuedMessage;
    return [message.id, message.conversationId, message.text].every((field) => typeof field === "string")
      ? [message]
      : [];
  } catch {
    return [];
  }
}

export function saveQueuedMessage(message: QueuedMessage) {
  const key = keyPrefix() + message.id;
  if (writeStorage(key, JSON.stringify({ ...message, unsaved: undefined }))) inMemoryMessages.delete(key);
  else inMemoryMessages.set(key, { ...message, unsaved: true });
  reloadQueue();
}

export const getQueuedMessages = (conversationId: string) =>
  queuedMessages.get().filter((message) => message.conversationId === conversationId);

/** Returns the id of the node at which the worldLine will end once the message has been sent. */
export const leafIdAfterSending = (message: QueuedMessage) => message.reply?.id ?? message.id;

export function enqueue(message: Omit<QueuedMessage, "id" | "queuedAt" | "reply">, replyOptions?: ReplyOptions) {
  const queuedAt = Math.max(Date.now(), (queuedMessages.get().at(-1)?.queuedAt ?? 0) + 1);
  saveQueuedMessage({ ...message, id: uuid(), queuedAt, reply: replyOptions && { id: uuid(), options: replyOptions } });
}

/** Removes a message from the queue. Queued messages that were to follow it will follow `newParentId` instead. */
export function removeQueuedMessage(message: QueuedMessage, newParentId: QueuedMessage["parentId"]) {
  for (const next of queuedMessages.get()) {
    if (next.parentId === leafIdAfterSending(message) && next.parentId !== newParentId)
      saveQueuedMessage({ ...next, parentId: newParentId });
  }
  inMemoryMessages.delete(keyPrefix() + message.id);
  writeStorage(keyPrefix() + message.id, null);
  reloadQueue();
}

export const discardQueuedMessage = (message: QueuedMessage) => removeQueuedMessage(message, message.parentId);

reloadQueue();
account.subscribe(reloadQueue);
onOtherTabChange((key) => key.startsWith("outbox:") && reloadQueue());
addEventListener("beforeunload", (event) => inMemoryMessages.size > 0 && event.preventDefault());
