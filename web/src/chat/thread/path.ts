// The part of the worldLine that is in hand, and how pages and events change it. All of it is pure, and
// safe to apply twice: an event may repeat what a query gave.
import type { FeedEvent } from "../../api/feed";
import type { AddedMessageFragment, MessageFragment, MessagePageFragment, PartFragment, VersionFragment } from "../../api/generated/graphql";

export type Message = MessageFragment;
export type Version = VersionFragment;
export type Part = PartFragment;
type Chunk = Extract<FeedEvent, { __typename: "ChunkAppended" }>;

export interface Path {
  /** Consecutive nodes, oldest first. */
  messages: Message[];
  /** The page cursors to go on from; null at the worldLine's start or end. */
  older: string | null;
  newer: string | null;
  leafId: string | null;
}

export const emptyPath: Path = { messages: [], older: null, newer: null, leafId: null };

export const isOpen = (version?: Version | null) => version?.status === "STREAMING" || version?.status === "AWAITING_TOOLS";

export const textOf = (version?: Version | null) =>
  (version?.parts ?? []).flatMap((part) => (part.__typename === "TextPart" ? [part.text] : [])).join("\n\n");

export function pathOf({ nodes, pageInfo }: MessagePageFragment, leafId: string | null): Path {
  return {
    messages: nodes,
    older: (pageInfo.hasPreviousPage && pageInfo.startCursor) || null,
    newer: (pageInfo.hasNextPage && pageInfo.endCursor) || null,
    leafId: pageInfo.hasNextPage ? leafId : (nodes.at(-1)?.id ?? null),
  };
}

/** Lets a fresh page replace the end of what is held, so that the list keeps its start. Null where they do not meet. */
export function spliced(held: Path, page: Path): Path | null {
  if (held.older === null && page.older === null) return page;
  const parent = held.messages.findIndex(({ id }) => id === page.messages[0]?.parentId);
  if (parent >= 0) return { ...page, older: held.older, messages: [...held.messages.slice(0, parent + 1), ...page.messages] };
  const start = page.messages.findIndex(({ id }) => id === held.messages[0]?.id);
  return start >= 0 ? { ...page, older: held.older, messages: page.messages.slice(start) } : null;
}

function changed(path: Path, applies: (message: Message) => boolean, change: (message: Message) => Message): Path {
  if (!path.messages.some(applies)) return path;
  return { ...path, messages: path.messages.map((message) => (applies(message) ? change(message) : message)) };
}

const newerOf = (held: Version | null | undefined, incoming: Version) =>
  held?.id === incoming.id && (held.chunkCount > incoming.chunkCount || held.revision > incoming.revision) ? held : incoming;

export function withMessage(path: Path, node: Message): Path {
  return changed(
    path,
    ({ id }) => id === node.id,
    (held) => ({ ...node, currentVersion: node.currentVersion && newerOf(held.currentVersion, node.currentVersion) }),
  );
}

export function withSibling(path: Path, { parentId, siblingIds }: Message): Path {
  return changed(
    path,
    (held) => held.parentId === parentId && siblingIds.includes(held.id),
    (held) => ({ ...held, siblingIds }),
  );
}

/** Ends the path at a new node of the worldLine, whether that grew it or branched it. */
export function endingAt(path: Path, node: AddedMessageFragment): Path {
  if (!node.onWorldLine || path.messages.some(({ id }) => id === node.id)) return path;
  if (path.newer !== null) return node.parentId === path.leafId ? { ...path, leafId: node.id } : path;
  if (!node.parentId) return { ...emptyPath, messages: [node], leafId: node.id };
  const parent = path.messages.findLastIndex(({ id }) => id === node.parentId);
  return parent < 0 ? path : { ...path, messages: [...path.messages.slice(0, parent + 1), node], leafId: node.id };
}

export function withVersion(path: Path, id: string, change: (held: Version) => Version): Path {
  return changed(
    path,
    ({ currentVersion }) => currentVersion?.id === id,
    (held) => ({ ...held, currentVersion: change(held.currentVersion!) }),
  );
}

export const withUpdatedVersion = (path: Path, version: Version) => withVersion(path, version.id, (held) => newerOf(held, version));

/** For the chunk that follows those that the version holds. */
export function withChunk(version: Version, { sequence, partIndex, newPart, text }: Chunk): Version {
  const parts = [...version.parts];
  const continued = parts[partIndex];
  if (newPart) parts[partIndex] = newPart;
  else if (continued && "text" in continued) parts[partIndex] = { ...continued, text: continued.text + (text ?? "") };
  return { ...version, parts, chunkCount: sequence };
}

export function withSession({ thinkingSessions, ...version }: Version, id: string): Version {
  return { ...version, thinkingSessions: [...thinkingSessions.filter((session) => session.id !== id), { id }] };
}

export function withoutMessages(path: Path, ids: Set<string>): Path {
  const messages = path.messages.filter(({ id }) => !ids.has(id));
  return { ...path, messages, leafId: path.newer === null ? (messages.at(-1)?.id ?? null) : path.leafId };
}
