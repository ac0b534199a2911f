// Reads a conversation's worldLine, however many pages it takes.
import { hasCode } from "./errors.js";
import { MessagePageDocument } from "./generated/graphql.js";
import type { RequestOptions } from "./options.js";
import { withKnownVersion } from "./parts.js";
import type { Transport } from "./transport.js";
import type { Thread } from "./types.js";

export interface ThreadOptions {
  /** Keeps only this many of the latest messages. By default, all are read. */
  last?: number;
  /** Reads the branch through this message instead of the worldLine, without switching to it. */
  through?: string;
}

const largestPage = 200;

export async function loadThread(
  transport: Transport,
  id: string,
  { last = Infinity, through }: ThreadOptions,
  options?: RequestOptions,
) {
  let pageSize = largestPage;
  let loaded: { cursor: string; data: Thread } | undefined;
  let before: string | null | undefined;
  while (!loaded || (loaded.data.hasOlderMessages && loaded.data.messages.length < last)) {
    const newer = loaded?.data.messages ?? [];
    try {
      const variables = { id, through, before, last: Math.min(pageSize, last - newer.length) };
      const { cursor, conversation } = await transport.request(MessagePageDocument, variables, options);
      const { messages: page, ...fields } = conversation!;
      const messages = [...page.nodes.map(withKnownVersion), ...newer];
      // The first page's cursor is the earliest, so the events after it cover every page.
      loaded = {
        cursor: loaded?.cursor ?? cursor,
        data: { ...fields, messages, hasOlderMessages: page.pageInfo.hasPreviousPage },
      };
      before = page.pageInfo.startCursor;
    } catch (error) {
      if (hasCode(error, "LIMIT_EXCEEDED") && pageSize > 1) pageSize = Math.ceil(pageSize / 2);
      // The worldLine moved between two pages.
      else if (hasCode(error, "BAD_INPUT") && before) loaded = before = undefined;
      else throw error;
    }
  }
  return loaded;
}
