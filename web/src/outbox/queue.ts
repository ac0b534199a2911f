import { v7 as uuid } from "uuid";
import { account } from "../api/account";
import type { Problem } from "../api/errors";
import type { AttachmentInput, ReplyOptions, Role } from "../api/generated/graphql";
import { keysStartingWith, onChangeElsewhere, recall, remember } from "../api/storage";
import { Store } from "../api/store";

/** A message that the server has not acknowledged. Its ids are chosen here, so any tab may send it, any number of times. */
export interface Outgoing {
  id: string;
  conversationId: string;
  role: Role;
  text: string;
  attachments?: AttachmentInput[];
  /** The node that it was written under; null for none. Left out, it goes to the end, wherever that is. */
  parentId?: string | null;
  /** Whether it goes under that node even though the worldLine ends elsewhere. */
  branch?: boolean;
  reply?: { id: string; options: ReplyOptions };
  /** The reply before it had not ended when it was written. It waits for that. */
  mayFollowOpenReply?: boolean;
  queuedAt: number;
  /** Why the server refused it. It then waits for the user, and so do the messages after it. */
  refusal?: Problem;
  /** The browser's storage would not take it, so it lasts only as long as this tab. */
  unsaved?: boolean;
}

/** The signed-in user's messages, oldest first. Each has a storage key of its own, so tabs never overwrite each other's. */
export const queue = new Store<Outgoing[]>([]);

const prefix = () => `outbox:${encodeURIComponent(account.get().subject)}:`;
/** By storage key. They outlast a change of token. */
const unsaved = new Map<string, Outgoing>();

function load() {
  const stored = keysStartingWith(prefix()).flatMap((key) => (unsaved.has(key) ? [] : parse(recall(key))));
  const held = [...unsaved].flatMap(([key, message]) => (key.startsWith(prefix()) ? [message] : []));
  queue.set([...stored, ...held].sort((a, b) => a.queuedAt - b.queuedAt || a.id.localeCompare(b.id)));
}

function parse(json: string | null): Outgoing[] {
  try {
    const message = JSON.parse(json ?? "") as Outgoing;
    return [message.id, message.conversationId, message.text].every((field) => typeof field === "string") ? [message] : [];
  } catch {
    return [];
  }
}

export function save(message: Outgoing) {
  const key = prefix() + message.id;
  if (remember(key, JSON.stringify({ ...message, unsaved: undefined }))) unsaved.delete(key);
  else unsaved.set(key, { ...message, unsaved: true });
  load();
}

export const queuedIn = (conversationId: string) => queue.get().filter((message) => message.conversationId === conversationId);

/** The node at which the worldLine will end once the message has been sent. */
export const endOf = (message: Outgoing) => message.reply?.id ?? message.id;

export function enqueue(message: Omit<Outgoing, "id" | "queuedAt" | "reply">, replyOptions?: ReplyOptions) {
  const queuedAt = Math.max(Date.now(), (queue.get().at(-1)?.queuedAt ?? 0) + 1);
  save({ ...message, id: uuid(), queuedAt, reply: replyOptions && { id: uuid(), options: replyOptions } });
}

/** Takes a message out. Those that were to follow it follow `end` instead. */
export function remove(message: Outgoing, end: Outgoing["parentId"]) {
  for (const next of queue.get()) {
    if (next.parentId === endOf(message) && next.parentId !== end) save({ ...next, parentId: end });
  }
  unsaved.delete(prefix() + message.id);
  remember(prefix() + message.id, null);
  load();
}

export const discard = (message: Outgoing) => remove(message, message.parentId);

load();
account.subscribe(load);
onChangeElsewhere((key) => key.startsWith("outbox:") && load());
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
