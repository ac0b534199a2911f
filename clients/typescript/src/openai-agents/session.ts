import type { AgentInputItem, Session } from "@openai/agents";
import type { Thoughtline } from "../client.js";
import type { Conversation } from "../conversations.js";
import { ThoughtlineError } from "../errors.js";
import { checkId, ensureConversation, findConversation, type NewConversation } from "../frameworks/conversations.js";
import { byteLength, isObject } from "../frameworks/json.js";
import { PartTransfer } from "../frameworks/parts.js";
import {
  DeleteMessageDocument,
  HideMessageDocument,
  ListRootsDocument,
  UpdateVersionDocument,
} from "../generated/graphql.js";
import { Serial } from "../serial.js";
import type { Message, NodeInput, Role } from "../types.js";
import { decodeItems, encodeItems, isCall, isResult, type Item } from "./encoding.js";
import { foreignItems } from "./foreign.js";

export interface ThoughtlineSessionOptions {
  /** The title, tags and other fields of the conversation, if it has to be created. */
  conversation?: NewConversation;
}

interface StoredItems {
  node: Message;
  items: Item[];
  isOwn: boolean;
}

// These stay well within the server's default limits on a message, a batch and a request.
const messageBytes = 2 * 1024 * 1024;
const batchBytes = 8 * 1024 * 1024;
const batchLength = 1000;

/** An agent's memory, kept in the conversation whose `externalId` is the session's id. Its calls wait for the server and throw its errors. */
export class ThoughtlineSession implements Session {
  #client: Thoughtline;
  #id: string;
  #options: ThoughtlineSessionOptions;
  #serial = new Serial();

  constructor(client: Thoughtline, sessionId: string, options: ThoughtlineSessionOptions = {}) {
    checkId(sessionId);
    this.#client = client;
    this.#id = sessionId;
    this.#options = options;
  }

  async getSessionId(): Promise<string> {
    return this.#id;
  }

  getItems(limit = Infinity): Promise<AgentInputItem[]> {
    return this.#serial.run(async () => {
      const conversation = limit > 0 ? await findConversation(this.#client, this.#id) : null;
      const messages = conversation ? await this.#read(conversation, limit, new PartTransfer(this.#client)) : [];
      return messages.flatMap(({ items }) => items).slice(-limit) as AgentInputItem[];
    });
  }

  async addItems(given: AgentInputItem[]): Promise<void> {
    if (!Array.isArray(given) || !given.every(isObject))
      throw new ThoughtlineError("BAD_INPUT", "addItems takes an array of items.");
    const groups = toMessages(structuredClone(given) as Item[]);
    if (groups.length === 0) return;
    await this.#serial.run(async () => {
      const conversation = await ensureConversation(this.#client, this.#id, this.#options.conversation);
      const transfer = new PartTransfer(this.#client);
      if (await this.#completeLastMessage(conversation, groups[0]!, transfer)) groups.shift();
      let batch: NodeInput[] = [];
      let bytes = 0;
      for (const items of groups) {
        const node = { role: roleOf(items[0]!), message: { parts: await transfer.prepare(encodeItems(items)) } };
        const size = byteLength(node);
        if (batch.length === batchLength || (batch.length > 0 && bytes + size > batchBytes)) {
          await conversation.appendAll(batch);
          [batch, bytes] = [[], 0];
        }
        batch.push(node);
        bytes += size;
      }
      if (batch.length > 0) await conversation.appendAll(batch);
    });
  }

  popItem(): Promise<AgentInputItem | undefined> {
    return this.#serial.run(async () => {
      const conversation = await findConversation(this.#client, this.#id);
      const transfer = new PartTransfer(this.#client);
      const last =
        conversation && (await this.#read(conversation, 1, transfer)).findLast(({ items }) => items.length > 0);
      if (!last) return undefined;
      const item = last.items.pop();
      const { id, siblingIds, versionCount } = last.node;
      if (last.items.length > 0) await this.#rewrite(conversation, last, transfer);
      // A deletion would bring another branch into the memory, or take the message's other versions with it.
      else if (siblingIds.length > 1 || versionCount > 1)
        await this.#client.request(HideMessageDocument, { id }, { retry: true });
      else await this.#client.request(DeleteMessageDocument, { id }, { retry: true });
      return item as AgentInputItem;
    });
  }

  /** Deletes every message, on every branch. The conversation stays, and takes new items. */
  clearSession(): Promise<void> {
    return this.#serial.run(async () => {
      const found = await findConversation(this.#client, this.#id);
      if (!found) return;
      const { conversation } = await this.#client.request(ListRootsDocument, { id: found.id });
      for (const { id } of conversation!.roots)
        await this.#client.request(DeleteMessageDocument, { id, subtree: true }, { retry: true });
    });
  }

  /** Reads the latest messages that are not hidden, back to the last separator, until they hold that many items. */
  async #read(conversation: Conversation, wanted: number, transfer: PartTransfer) {
    for (let last = Math.ceil(wanted); ; last *= 4) {
      const path = await conversation.messages({ last });
      const start = path.findLastIndex((node) => node.kind === "SEPARATOR") + 1;
      const messages: StoredItems[] = [];
      for (const node of path.slice(start).filter(({ hidden }) => !hidden)) {
        const parts = await transfer.read(node.currentVersion!.parts);
        const own = decodeItems(parts);
        messages.push({ node, items: own ?? foreignItems(node.role, parts), isOwn: own !== undefined });
      }
      if (start > 0 || path.length < last || messages.reduce((sum, { items }) => sum + items.length, 0) >= wanted)
        return messages;
    }
  }

  /** After an approval, a result arrives later than its call. It joins the call's message, where the two are one part. */
  async #completeLastMessage(conversation: Conversation, items: Item[], transfer: PartTransfer) {
    const called = new Set(items.filter(isCall).map((item) => item.callId));
    const late = items.filter((item) => isResult(item) && !called.has(item.callId));
    const last = late.length > 0 ? (await this.#read(conversation, 1, transfer)).at(-1) : undefined;
    if (!last?.isOwn || !late.some(({ callId }) => unansweredCalls(last.items).has(callId))) return false;
    await this.#rewrite(conversation, { ...last, items: [...last.items, ...items] }, transfer);
    return true;
  }

  async #rewrite(conversation: Conversation, { node, items, isOwn }: StoredItems, transfer: PartTransfer) {
    const parts = await transfer.prepare(encodeItems(items));
    // Another writer's message may hold more than its items do, so it is kept as a version.
    if (!isOwn) await conversation.addVersion(node.id, { parts });
    else
      await this.#client.request(
        UpdateVersionDocument,
        { id: node.currentVersion!.id, input: { parts } },
        { retry: true },
      );
  }
}

const roleOf = ({ role }: Item): Role =>
  role === "user" ? "USER" : role === "system" || role === "developer" ? "SYSTEM" : "ASSISTANT";

function unansweredCalls(items: readonly Item[]) {
  const ids = new Set<unknown>();
  for (const item of items) {
    if (isCall(item)) ids.add(item.callId);
    else if (isResult(item)) ids.delete(item.callId);
  }
  return ids;
}

/** All that the agents do between two inputs is one message. A long run is divided between its steps. */
function toMessages(items: readonly Item[]) {
  const messages: Item[][] = [];
  let bytes = 0;
  for (const item of items) {
    const last = messages.at(-1);
    const joins =
      last &&
      roleOf(last[0]!) === "ASSISTANT" &&
      roleOf(item) === "ASSISTANT" &&
      (bytes < messageBytes || unansweredCalls(last).size > 0);
    if (joins) last.push(item);
    else messages.push([item]);
    bytes = (joins ? bytes : 0) + byteLength(item);
  }
  return messages;
}
