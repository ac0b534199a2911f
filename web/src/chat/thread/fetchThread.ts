import { query } from "../../api/client";
import { errorCode } from "../../api/errors";
import {
  ThreadDocument,
  ThreadLeavesDocument,
  ThreadPageDocument,
  ThreadVersionDocument,
} from "../../api/generated/graphql";
import { pathFromPage } from "./path";
import type { View, ViewRequest } from "./view";

const pageSize = 40;

/** Fetches a page, and halves the page size for as long as the response exceeds the server's size limit. */
async function fetchWithinSizeLimit<T>(fetchWithSize: (size: number) => Promise<T>, size = pageSize): Promise<T> {
  try {
    return await fetchWithSize(size);
  } catch (error) {
    if (size === 1 || errorCode(error) !== "LIMIT_EXCEEDED") throw error;
    return fetchWithinSizeLimit(fetchWithSize, Math.ceil(size / 2));
  }
}

/** Whether the server rejected a node id or page cursor, as it does for a node that is deleted, foreign or off the path. */
export const isOffPathError = (error: unknown) => ["BAD_INPUT", "NOT_FOUND", "FORBIDDEN"].includes(errorCode(error));

/** Which page to load: the one around a node, or the first. Without either, it is the last. */
export interface Place {
  around?: string;
  atStart?: boolean;
}

/** Fetches a page of the requested view. What no longer exists is replaced by the last page, or by the worldLine. */
export async function fetchThread(id: string, place: Place, request: ViewRequest) {
  const [page, chosen] = await Promise.all([
    fetchHeadingAndPage(id, place, request.through),
    Promise.all([...request.versionIds].map(([nodeId, versionId]) => fetchVersion(nodeId, versionId))),
  ]);
  const { messages, leaf, pathEnd, ...conversation } = page.conversation!;
  const end = pathEnd?.nodes[0];
  const versions = chosen.flat().filter(({ version }) => !version.isCurrent);
  const view: View = {
    through: end && !end.onWorldLine ? request.through : undefined,
    versions: new Map(versions.map(({ version }) => [version.node.id, version])),
  };
  const [cursor] = [page, ...versions].map((result) => result.cursor).sort();
  return { cursor: cursor!, conversation, view, page: pathFromPage(messages, (end ?? leaf)?.id ?? null) };
}

async function fetchHeadingAndPage(id: string, { around, atStart }: Place, through?: string) {
  const range = (size: number) => (around || atStart ? { first: size, around } : { last: size });
  const fetchWithSize = (size: number) =>
    query(ThreadDocument, { id, through, isLooking: through !== undefined, ...range(size) });
  for (;;) {
    try {
      return await fetchWithinSizeLimit(fetchWithSize);
    } catch (error) {
      if (!isOffPathError(error) || !(around ?? through)) throw error;
      if (around) around = undefined;
      else through = undefined;
    }
  }
}

async function fetchVersion(nodeId: string, id: string) {
  try {
    const { cursor, node } = await query(ThreadVersionDocument, { id });
    return node?.__typename === "MessageVersion" && node.node.id === nodeId ? [{ cursor, version: node }] : [];
  } catch (error) {
    if (!isOffPathError(error)) throw error;
    return [];
  }
}

export function fetchPage(id: string, side: "older" | "newer", cursor: string, through?: string) {
  return fetchWithinSizeLimit((size) =>
    query(ThreadPageDocument, {
      id,
      through,
      ...(side === "older" ? { last: size, before: cursor } : { first: size, after: cursor }),
    }),
  );
}

export const fetchLeaves = (id: string, after?: string | null) =>
  fetchWithinSizeLimit((first) => query(ThreadLeavesDocument, { id, first, after }), 1_000);
