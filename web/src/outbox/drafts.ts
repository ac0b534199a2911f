// Keeps what the user is writing in local storage, separately for each user. The draft of a new message has its
// conversation's id, and the draft of an edit has the id of the edited message.
import { useMemo, useSyncExternalStore } from "react";
import { account, onSignOut } from "../api/account";
import type { AttachmentInput } from "../api/generated/graphql";
import { listStorageKeys, onOtherTabChange, readStorage, userKeyPrefix, writeStorage } from "../api/storage";
import { Store } from "../api/store";

/** What a draft has besides its text. Release 0.1.0 saved only the text. */
export interface DraftDetails {
  conversationId: string;
  attachments: AttachmentInput[];
  /** For an edit, the version whose tool calls, reasoning and data are kept. */
  keptVersionId?: string;
}

const kinds = ["draft", "draftDetails"] as const;
type Kind = (typeof kinds)[number];

/** Values that could not be written to local storage, by storage key. */
const inMemoryValues = new Map<string, string>();
const changeCounter = new Store(0);

const keyOf = (kind: Kind, id: string) => userKeyPrefix(kind, account.get().subject) + id;
const notifyChange = () => changeCounter.set(changeCounter.get() + 1);
const read = (kind: Kind, id: string) => inMemoryValues.get(keyOf(kind, id)) ?? readStorage(keyOf(kind, id));

function write(kind: Kind, id: string, value: string | null) {
  if (writeStorage(keyOf(kind, id), value) || value === null) inMemoryValues.delete(keyOf(kind, id));
  else inMemoryValues.set(keyOf(kind, id), value);
  notifyChange();
}

function parseDetails(json: string | null): DraftDetails | undefined {
  try {
    const details = JSON.parse(json ?? "") as DraftDetails;
    return Array.isArray(details.attachments) ? details : undefined;
  } catch {
    return undefined;
  }
}

export const readDraft = (id: string) => read("draft", id);
export const writeDraft = (id: string, text: string | null) => write("draft", id, text);
export const readDraftDetails = (id: string) => parseDetails(read("draftDetails", id));

export function writeDraftDetails(id: string, details: DraftDetails) {
  const isEmpty = id === details.conversationId && details.attachments.length === 0;
  write("draftDetails", id, isEmpty ? null : JSON.stringify(details));
}

/** Adds text and attachments to a draft, before any that it has. */
export function restoreDraft(id: string, text: string, details: DraftDetails) {
  const attachments = [...details.attachments, ...(readDraftDetails(id)?.attachments ?? [])];
  writeDraftDetails(id, { ...details, attachments });
  const joined = [text, readDraft(id)].filter(Boolean).join("\n\n");
  writeDraft(id, joined || (id === details.conversationId ? null : ""));
}

export function removeDraft(id: string) {
  for (const kind of kinds) write(kind, id, null);
}

/** Returns the ids of the signed-in user's drafts. */
export function listDrafts() {
  const ids = kinds.flatMap((kind) => {
    const prefix = keyOf(kind, "");
    const keys = [...listStorageKeys(prefix), ...inMemoryValues.keys()];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  });
  return [...new Set(ids)];
}

/** Calls `select` again whenever a draft changes. Drafts survive a reload and a new token, and are the same in every tab. */
export const useDrafts = <T>(select: () => T) => useSyncExternalStore(changeCounter.subscribe, select);

export const useDraft = (id: string) => useDrafts(() => readDraft(id));

export function useDraftDetails(id: string) {
  const json = useDrafts(() => read("draftDetails", id));
  return useMemo(() => parseDetails(json), [json]);
}

onOtherTabChange((key) => key.startsWith("draft") && notifyChange());
onSignOut((subject) => {
  for (const key of inMemoryValues.keys())
    if (kinds.some((kind) => key.startsWith(userKeyPrefix(kind, subject)))) inMemoryValues.delete(key);
});
addEventListener("beforeunload", (event) => inMemoryValues.size > 0 && event.preventDefault());
