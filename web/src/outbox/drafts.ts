// Keeps the text that the user is typing in local storage, separately for each user.
import { useCallback, useSyncExternalStore } from "react";
import { account } from "../api/account";
import { listStorageKeys, onOtherTabChange, readStorage, writeStorage } from "../api/storage";
import { Store } from "../api/store";

/** Drafts that could not be written to local storage, by storage key. */
const inMemoryDrafts = new Map<string, string>();
const changeCounter = new Store(0);

const draftKey = (id: string) => `draft:${encodeURIComponent(account.get().subject)}:${id}`;
const notifyChange = () => changeCounter.set(changeCounter.get() + 1);

/** Returns the draft of a new message (by conversation id) or of an edit (by message id), or null if there is none. */
export const readDraft = (id: string) => inMemoryDrafts.get(draftKey(id)) ?? readStorage(draftKey(id));

/** Returns the ids that the signed-in user has drafts for. */
export function listDrafts() {
  const prefix = draftKey("");
  const keys = new Set([...listStorageKeys(prefix), ...inMemoryDrafts.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

export function writeDraft(id: string, text: string | null) {
  if (writeStorage(draftKey(id), text) || text === null) inMemoryDrafts.delete(draftKey(id));
  else inMemoryDrafts.set(draftKey(id), text);
  notifyChange();
}

/** Subscribes to a draft. Drafts survive a reload and a change of token, and are the same in every tab. */
export const useDraft = (id: string) =>
  useSyncExternalStore(
    changeCounter.subscribe,
    useCallback(() => readDraft(id), [id]),
  );

export const useHasDraft = (id: string) =>
  useSyncExternalStore(
    changeCounter.subscribe,
    useCallback(() => readDraft(id) !== null, [id]),
  );

onOtherTabChange((key) => key.startsWith("draft:") && notifyChange());
addEventListener("beforeunload", (event) => inMemoryDrafts.size > 0 && event.preventDefault());
