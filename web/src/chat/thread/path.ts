// A Path is the loaded part of the branch that is shown, normally the worldLine. The functions here apply pages and
// events to it. They are pure and idempotent, because an event may repeat a change that a query already returned.
import { newerVersion } from "thoughtline";
import type {
  AddedMessageFragment,
  MessageFragment,
  MessagePageFragment,
  PartFragment,
  VersionFragment,
} from "../../api/generated/graphql";

export type Message = MessageFragment;
export type Version = VersionFragment;
export type Part = PartFragment;

export interface Path {
  /** The loaded nodes are consecutive, oldest first. */
  messages: Message[];
  /** The cursors for the previous and next pages. Each is null once that end of the worldLine is loaded. */
  older: string | null;
  newer: string | null;
  leafId: string | null;
}

export const emptyPath: Path = { messages: [], older: null, newer: null, leafId: null };

export const isInProgress = (version?: Version | null) =>
  version?.status === "STREAMING" || version?.status === "AWAITING_TOOLS";

export function pathFromPage({ nodes, pageInfo }: MessagePageFragment, leafId: string | null): Path {
  return {
    messages: nodes,
    older: (pageInfo.hasPreviousPage && pageInfo.startCursor) || null,
    newer: (pageInfo.hasNextPage && pageInfo.endCursor) || null,
    leafId: pageInfo.hasNextPage ? leafId : (nodes.at(-1)?.id ?? null),
  };
}

/**
 * Replaces the end of the loaded path with a fresh page, so that the list keeps its first message. Returns null if the
 * page neither overlaps nor adjoins the loaded path.
 */
export function mergePage(current: Path, page: Path): Path | null {
  if (current.older === null && page.older === null) return page;
  const parentIndex = current.messages.findIndex(({ id }) => id === page.messages[0]?.parentId);
  if (parentIndex >= 0)
    return {
      ...page,
      older: current.older,
      messages: [...current.messages.slice(0, parentIndex + 1), ...page.messages],
    };
  const startIndex = page.messages.findIndex(({ id }) => id === current.messages[0]?.id);
  return startIndex >= 0 ? { ...page, older: current.older, messages: page.messages.slice(startIndex) } : null;
}

function updateMessages(
  path: Path,
  predicate: (message: Message) => boolean,
  change: (message: Message) => Message,
): Path {
  if (!path.messages.some(predicate)) return path;
  return { ...path, messages: path.messages.map((message) => (predicate(message) ? change(message) : message)) };
}

export function withMessage(path: Path, node: Message): Path {
  return updateMessages(
    path,
    ({ id }) => id === node.id,
    (current) => ({
      ...node,
      currentVersion: node.currentVersion && newerVersion(current.currentVersion, node.currentVersion),
    }),
  );
}

export function withSibling(path: Path, { parentId, siblingIds }: Message): Path {
  return updateMessages(
    path,
    (current) => current.parentId === parentId && siblingIds.includes(current.id),
    (current) => ({ ...current, siblingIds }),
  );
}

/** Makes a new node of the worldLine the end of the path, whether the node extends the path or branches from it. */
export function withNewLeaf(path: Path, node: AddedMessageFragment): Path {
  if (!node.onWorldLine || path.messages.some(({ id }) => id === node.id)) return path;
  if (path.newer !== null) return node.parentId === path.leafId ? { ...path, leafId: node.id } : path;
  if (!node.parentId) return { ...emptyPath, messages: [node], leafId: node.id };
  const parentIndex = path.messages.findLastIndex(({ id }) => id === node.parentId);
  return parentIndex < 0
    ? path
    : { ...path, messages: [...path.messages.slice(0, parentIndex + 1), node], leafId: node.id };
}

export function withVersion(path: Path, id: string, change: (current: Version) => Version): Path {
  return updateMessages(
    path,
    ({ currentVersion }) => currentVersion?.id === id,
    (current) => ({ ...current, currentVersion: change(current.currentVersion!) }),
  );
}

export function withSession(version: Version, id: string): Version {
  const { thinkingSessions } = version;
  if (thinkingSessions.some((session) => session.id === id)) return version;
  return { ...version, thinkingSessions: [...thinkingSessions, { id }] };
}

export function withoutMessages(path: Path, ids: Set<string>): Path {
  const messages = path.messages.filter(({ id }) => !ids.has(id));
  return { ...path, messages, leafId: path.newer === null ? (messages.at(-1)?.id ?? null) : path.leafId };
}
