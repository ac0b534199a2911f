import { events, type ThoughtlineEvent } from "../events.js";
import { applyChunk, newerVersion } from "../parts.js";
import { loadThread, type ThreadOptions } from "../thread.js";
import type { Transport } from "../transport.js";
import type { EventKind, Message, Thread, Version } from "../types.js";
import { bareVersion } from "./version.js";
import { LiveView, type LiveSource } from "./view.js";

const kinds: EventKind[] = [
  "NODE_ADDED",
  "NODE_UPDATED",
  "VERSION_UPDATED",
  "CHUNK_APPENDED",
  "NODES_DELETED",
  "WORLD_LINE_SWITCHED",
  "CONVERSATION_UPDATED",
  "CONVERSATION_DELETED",
  "USER_DELETED",
];

export function threadView(transport: Transport, id: string, range: ThreadOptions) {
  const source: LiveSource<Thread, ThoughtlineEvent> = {
    load: (options) => loadThread(transport, id, range, options),
    events: (after, options) => events(transport, { ...options, after, kinds, conversationId: id }),
    apply(thread, event) {
      switch (event.kind) {
        case "NODE_ADDED":
          return withAddedNode(thread, event.node, range);
        case "NODE_UPDATED":
          return withUpdatedNode(thread, event.node);
        case "VERSION_UPDATED":
          return withVersion(thread, event.version.id, (held) => newerVersion(held, bareVersion(event.version)));
        case "CHUNK_APPENDED":
          return withVersion(thread, event.versionId, (held) => applyChunk(held, event));
        default:
          return undefined;
      }
    },
  };
  return new LiveView(transport, source);
}

type EventNode = ThoughtlineEvent<"NODE_ADDED">["node"];

function split(thread: Thread, { conversation, onWorldLine, ...message }: EventNode) {
  return {
    onWorldLine,
    message,
    thread: conversation.revision < thread.revision ? thread : { ...thread, ...conversation },
  };
}

function withAddedNode(held: Thread, node: EventNode, { last = Infinity, through }: ThreadOptions): Thread | undefined {
  const { thread, message, onWorldLine } = split(held, node);
  if (thread.messages.some(({ id }) => id === message.id)) return thread;
  // The way down from `through` depends on which branches were active last, which only the server knows.
  if (through) return undefined;
  if (onWorldLine && message.parentId === (thread.messages.at(-1)?.id ?? null)) {
    const messages = [...thread.messages, message];
    return {
      ...thread,
      messages: messages.slice(-last),
      hasOlderMessages: thread.hasOlderMessages || messages.length > last,
    };
  }
  // If the node started a branch, the event of that switch follows.
  const withSibling = (other: Message) =>
    other.parentId === message.parentId ? { ...other, siblingIds: message.siblingIds } : other;
  return { ...thread, messages: thread.messages.map(withSibling) };
}

function withUpdatedNode(held: Thread, node: EventNode): Thread {
  const { thread, message } = split(held, node);
  const update = ({ currentVersion }: Message) => ({
    ...message,
    currentVersion: message.currentVersion && newerVersion(currentVersion, message.currentVersion),
  });
  return { ...thread, messages: thread.messages.map((other) => (other.id === message.id ? update(other) : other)) };
}

function withVersion(
  thread: Thread,
  versionId: string,
  change: (held: Version) => Version | undefined,
): Thread | undefined {
  const index = thread.messages.findLastIndex(({ currentVersion }) => currentVersion?.id === versionId);
  const message = thread.messages[index];
  if (!message) return thread;
  const currentVersion = change(message.currentVersion!);
  if (currentVersion === message.currentVersion) return thread;
  return currentVersion && { ...thread, messages: thread.messages.with(index, { ...message, currentVersion }) };
}
