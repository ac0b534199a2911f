import { account } from "../api/account";
import { mutate, query } from "../api/client";
import { errorCode, isTransient, problemOf, type Problem } from "../api/errors";
import { feed } from "../api/feed";
import {
  GenerateReplyDocument,
  OutboxAppendDocument,
  OutboxBranchDocument,
  OutboxParentDocument,
  type AddedMessageFragment,
} from "../api/generated/graphql";
import { backOff, connection } from "../api/socket";
import { Store } from "../api/store";
import { toastError } from "../ui/toasts";
import { endOf, queue, queuedIn, remove, save, type Outgoing } from "./queue";

/** By conversation: why its next message has not gone yet, though it will go by itself. */
export const delays = new Store<Record<string, Problem | "reply" | undefined>>({});

/** The node that this tab stored last, so that the chat need not wait for its event. */
export const delivered = new Store<AddedMessageFragment | null>(null);

const sending = new Set<string>();
const nudges = new Store(0);

/** Ends the pause before the next try. */
export const sendNow = () => nudges.set(nudges.get() + 1);

/** Sends what is queued, each conversation's messages in order, until the returned function is called. */
export function startSending() {
  const sendAll = () => queue.get().forEach(({ conversationId }) => void drain(conversationId));
  const stops = [
    queue.subscribe(sendAll),
    connection.subscribe(() => connection.get() === "live" && sendNow()),
    feed.listen({ onEvents: (events) => events.some(({ __typename }) => __typename === "VersionUpdated") && sendNow() }),
  ];
  sendAll();
  return () => stops.forEach((stop) => stop());
}

async function drain(conversationId: string) {
  if (sending.has(conversationId)) return;
  sending.add(conversationId);
  const setDelay = (delay?: Problem | "reply") => delays.set({ ...delays.get(), [conversationId]: delay });
  for (let tries = 0; ; ) {
    const [message] = queuedIn(conversationId);
    if (!message || message.refusal || !account.get().token) break;
    const nudged = nudges.get();
    const delay = await send(message);
    setDelay(delay);
    tries = delay ? tries + 1 : 0;
    if (delay && nudged === nudges.get()) await pause(tries);
  }
  sending.delete(conversationId);
  if (delays.get()[conversationId]) setDelay();
}

async function pause(tries: number) {
  let stop = () => {};
  await Promise.race([backOff(tries), new Promise<void>((resolve) => (stop = nudges.subscribe(resolve)))]);
  stop();
}

/** Another tab, or the user, may have sent, changed or discarded it while a request was under way. */
const isCurrent = (message: Outgoing) => JSON.stringify(queue.get().find(({ id }) => id === message.id)) === JSON.stringify(message);

/** Returns why the message must be tried again, if it must. */
async function send(message: Outgoing): Promise<Problem | "reply" | undefined> {
  let stored = false;
  try {
    if (await followsOpenReply(message)) return "reply";
    if (!isCurrent(message)) return;
    delivered.set(await store(message));
    stored = true;
    if (message.reply) {
      const { generateReply } = await mutate(GenerateReplyDocument, { input: { ...message.reply, parentId: message.id } });
      delivered.set(generateReply!.node);
    }
    remove(message, endOf(message));
  } catch (error) {
    if (isTransient(error) || errorCode(error) === "UNAUTHENTICATED") return problemOf(error);
    if (!isCurrent(message)) return;
    if (!stored) return void save({ ...message, refusal: problemOf(error) });
    // The message is safe, and the chat offers to generate a reply to it.
    remove(message, message.id);
    toastError(error);
  }
}

/** A model would answer the message without having seen the end of the reply before it. */
async function followsOpenReply({ parentId, mayFollowOpenReply }: Outgoing) {
  if (!parentId || !mayFollowOpenReply) return false;
  try {
    const { node } = await query(OutboxParentDocument, { id: parentId });
    return node?.__typename === "ChatNode" && node.currentVersion?.status === "STREAMING";
  } catch (error) {
    if (errorCode(error) === "NOT_FOUND") return false;
    throw error;
  }
}

async function store({ id, conversationId, role, text, attachments = [], parentId, branch }: Outgoing) {
  const parts = [{ text: { text } }, ...attachments.map((attachment) => ({ attachment }))];
  const input = { id, conversationId, role, message: attachments.length > 0 ? { parts } : { content: text } };
  if (branch) return (await mutate(OutboxBranchDocument, { input: { ...input, parentId } })).createBranch;
  return (await mutate(OutboxAppendDocument, { input: { ...input, expectedLeafId: parentId } })).appendMessage;
}
