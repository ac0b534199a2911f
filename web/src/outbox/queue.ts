// The outbox: messages and actions are saved in local storage until the server acknowledges them. `sender.ts` sends them.
import { v7 as uuid } from "uuid";
import { account, onSignOut } from "../api/account";
import type { ReplyOptions } from "../api/generated/graphql";
import { listStorageKeys, onOtherTabChange, readStorage, userKeyPrefix, writeStorage } from "../api/storage";
import { Store } from "../api/store";
import { addedLeafId, type Action, type QueuedItem, type QueuedMessage } from "./items";

/**
 * The signed-in user's queued items, oldest first. Each item has its own storage key, so tabs never overwrite each
 * other's items.
 */
export const queuedItems = new Store<QueuedItem[]>([]);

const keyPrefix = (subject = account.get().subject) => userKeyPrefix("outbox", subject);
/** Items that could not be written to local storage, by storage key. They survive a change of token. */
const inMemoryItems = new Map<string, QueuedItem>();

export function reloadQueue() {
  const stored = listStorageKeys(keyPrefix()).flatMap((key) =>
    inMemoryItems.has(key) ? [] : parseItem(readStorage(key)),
  );
  const inMemory = [...inMemoryItems].flatMap(([key, item]) => (key.startsWith(keyPrefix()) ? [item] : []));
  queuedItems.set([...stored, ...inMemory].sort((a, b) => a.queuedAt - b.queuedAt || a.id.localeCompare(b.id)));
}

function parseItem(json: string | null): QueuedItem[] {
  try {
    const item = JSON.parse(json ?? "") as QueuedItem;
    const required = [item.id, item.conversationId, item.action ? item.action.kind : item.text];
    return required.every((field) => typeof field === "string") ? [item] : [];
  } catch {
    return [];
  }
}

export function saveItem(item: QueuedItem) {
  const key = keyPrefix() + item.id;
  if (writeStorage(key, JSON.stringify({ ...item, unsaved: undefined }))) inMemoryItems.delete(key);
  else inMemoryItems.set(key, { ...item, unsaved: true });
  reloadQueue();
}

export const getQueuedItems = (conversationId: string) =>
  queuedItems.get().filter((item) => item.conversationId === conversationId);

const nextPlace = () => ({ id: uuid(), queuedAt: Math.max(Date.now(), (queuedItems.get().at(-1)?.queuedAt ?? 0) + 1) });

export function enqueueMessage(message: Omit<QueuedMessage, "id" | "queuedAt" | "reply">, options?: ReplyOptions) {
  saveItem({ ...message, ...nextPlace(), reply: options && { id: uuid(), options } });
}

/** Queues an action, unless it repeats the one that was queued last. Returns the id of the item. */
export function enqueueAction(conversationId: string, action: Action, parentId?: string | null) {
  const last = getQueuedItems(conversationId).at(-1);
  if (last && JSON.stringify(last.action) === JSON.stringify(action)) return last.id;
  const item = { ...nextPlace(), conversationId, action, parentId };
  saveItem(item);
  return item.id;
}

/** Removes an item from the queue. Items that were to follow it will follow `newParentId` instead. */
export function removeItem(item: QueuedItem, newParentId: QueuedItem["parentId"]) {
  const leafId = addedLeafId(item);
  for (const next of queuedItems.get()) {
    if (leafId && next.parentId === leafId && leafId !== newParentId) saveItem({ ...next, parentId: newParentId });
  }
  inMemoryItems.delete(keyPrefix() + item.id);
  writeStorage(keyPrefix() + item.id, null);
  reloadQueue();
}

/** Removes an item that the user no longer wants sent. */
export const discardItem = (item: QueuedItem) => removeItem(item, item.parentId);

reloadQueue();
account.subscribe(reloadQueue);
onOtherTabChange((key) => key.startsWith("outbox:") && reloadQueue());
onSignOut((subject) => {
  for (const key of inMemoryItems.keys()) if (key.startsWith(keyPrefix(subject))) inMemoryItems.delete(key);
  reloadQueue();
});
addEventListener("beforeunload", (event) => inMemoryItems.size > 0 && event.preventDefault());
