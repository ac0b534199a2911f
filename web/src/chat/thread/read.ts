import { query } from "../../api/client";
import { errorCode } from "../../api/errors";
import { ThreadDocument, ThreadPageDocument } from "../../api/generated/graphql";

const pageSize = 40;

/** A page of very large messages can pass the limit on a response's size, so it is asked for again in halves. */
async function fitting<T>(read: (size: number) => Promise<T>, size = pageSize): Promise<T> {
  try {
    return await read(size);
  } catch (error) {
    if (size === 1 || errorCode(error) !== "LIMIT_EXCEEDED") throw error;
    return fitting(read, Math.ceil(size / 2));
  }
}

/** Whether a node or a page cursor was refused, as it is once it has been deleted or has left the path. */
export const leftThePath = (error: unknown) => ["BAD_INPUT", "NOT_FOUND"].includes(errorCode(error));

/** Reads a conversation with the page around a node, or with its last page where that node is not on the path. */
export async function readThread(id: string, around?: string, through?: string) {
  const read = (place: (size: number) => object) => fitting((size) => query(ThreadDocument, { id, ...place(size) }));
  if (around ?? through) {
    try {
      return await read((size) => (around ? { around, first: size, through } : { last: size, through }));
    } catch (error) {
      if (!leftThePath(error)) throw error;
    }
  }
  return read((size) => ({ last: size }));
}

export function readPage(id: string, side: "older" | "newer", cursor: string, through?: string) {
  return fitting((size) =>
    query(ThreadPageDocument, { id, through, ...(side === "older" ? { last: size, before: cursor } : { first: size, after: cursor }) }),
  );
}
