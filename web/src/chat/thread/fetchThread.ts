import { query } from "../../api/client";
import { errorCode } from "../../api/errors";
import { ThreadDocument, ThreadPageDocument } from "../../api/generated/graphql";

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

/** Whether the server rejected a node id or page cursor, as it does once the node is deleted or off the path. */
export const isOffPathError = (error: unknown) => ["BAD_INPUT", "NOT_FOUND"].includes(errorCode(error));

/** Fetches a conversation with the page around a node, or with its last page if that node is not on the path. */
export async function fetchThread(id: string, around?: string, through?: string) {
  const fetchRange = (rangeArguments: (size: number) => object) =>
    fetchWithinSizeLimit((size) => query(ThreadDocument, { id, ...rangeArguments(size) }));
  if (around ?? through) {
    try {
      return await fetchRange((size) => (around ? { around, first: size, through } : { last: size, through }));
    } catch (error) {
      if (!isOffPathError(error)) throw error;
    }
  }
  return fetchRange((size) => ({ last: size }));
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
