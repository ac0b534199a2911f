import { useCallback, useSyncExternalStore } from "react";
import { account } from "../api/account";
import { onChangeElsewhere, recall, remember } from "../api/storage";
import { Store } from "../api/store";

/** Drafts that the browser's storage would not take, by storage key. */
const unsaved = new Map<string, string>();
const changes = new Store(0);

const keyOf = (id: string) => `draft:${encodeURIComponent(account.get().subject)}:${id}`;
const announce = () => changes.set(changes.get() + 1);

/** What is being typed in a conversation, or as an edit of a message, by the id of either. Null where nothing is. */
export const readDraft = (id: string) => unsaved.get(keyOf(id)) ?? recall(keyOf(id));

export function writeDraft(id: string, text: string | null) {
  if (remember(keyOf(id), text) || text === null) unsaved.delete(keyOf(id));
  else unsaved.set(keyOf(id), text);
  announce();
}

/** A draft outlasts a reload and a change of token, and is the same in every tab. */
export const useDraft = (id: string) => useSyncExternalStore(changes.subscribe, useCallback(() => readDraft(id), [id]));

export const useHasDraft = (id: string) => useSyncExternalStore(changes.subscribe, useCallback(() => readDraft(id) !== null, [id]));

onChangeElsewhere((key) => key.startsWith("draft:") && announce());
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
