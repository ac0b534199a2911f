import type { Thoughtline } from "../client.js";
import type { Conversation } from "../conversations.js";
import { hasCode } from "../errors.js";
import { PartTransfer } from "../frameworks/parts.js";
import { ListVersionsDocument, SwitchVersionDocument, SwitchWorldLineDocument } from "../generated/graphql.js";
import type { Message, MessageInput, Role, Version } from "../types.js";
import { compare } from "./compare.js";
import { Draft } from "./draft.js";
import { decodeMessage, encodeMetadata, encodeParts, isRecorded, messageIdOf } from "./encoding.js";
import { awaitsTools, type ChatMessage } from "./ui.js";

/** How long another process gets to store the end of an answer that the browser already has. */
const handOverMs = 5_000;
const maxAttempts = 4;
/** An idle writer learns of a stop in another process this soon. */
const writerOptions = { keepAliveMs: 1_000 };

export const isOpen = (version: Version | null | undefined): version is Version =>
  version?.status === "STREAMING" || version?.status === "AWAITING_TOOLS";

/** Returns the messages of a path that are in its context window. */
export function inContext(path: readonly Message[]): Message[] {
  const separator = path.findLastIndex((node) => node.kind === "SEPARATOR");
  return path.filter((node, index) => node.currentVersion && (node.pinned || (index > separator && !node.hidden)));
}

const idOf = (node: Message) => node.currentVersion && messageIdOf(node, node.currentVersion);

/** Makes a conversation's worldLine agree with a browser's list of messages, and keeps whatever the list replaces. */
export class History {
  #client: Thoughtline;
  #conversation: Conversation;
  #transfer: PartTransfer;
  #path: Message[] = [];
  #outOfContext = new Set<Message>();
  /** How many nodes of the path agree with the list so far. */
  #agreed = 0;

  constructor(client: Thoughtline, conversation: Conversation) {
    this.#client = client;
    this.#conversation = conversation;
    this.#transfer = new PartTransfer(client);
  }

  save(messages: readonly ChatMessage[]): Promise<void> {
    return this.#walk(messages, async () => {
      for (const message of messages) await this.#store(message, message === messages.at(-1));
    });
  }

  /**
   * Stores the earlier messages, and opens the answer. An answer that `continues` is the browser's last message.
   * It returns undefined if a later request has already stored the answer.
   */
  openAnswer(
    earlier: readonly ChatMessage[],
    answer: ChatMessage,
    continues: boolean,
    author?: string,
  ): Promise<Draft | undefined> {
    return this.#walk([...earlier, answer], async () => {
      for (const message of earlier) await this.#store(message, false);
      if (!continues && this.#nextNodeOf(answer)) return undefined;
      const match = await this.#match(answer);
      const isLeaf = this.#agreed === this.#path.length - 1;
      if (match && continues && isLeaf && match.difference !== "different" && isRecorded(match.version)) {
        // A stopped version may still get its last writes from the process that was writing it.
        if (match.version.status === "AWAITING_TOOLS" || match.version.status === "COMPLETE")
          return this.#reopen(match.version);
      }
      const metadata = encodeMetadata(answer);
      const options = { author, metadata, ...writerOptions };
      const next = this.#path[this.#agreed];
      // The messages after an earlier answer do not follow from its new version, so that becomes a branch.
      const writer = await (isLeaf && next?.role === "ASSISTANT"
        ? this.#stopReplacedAnswer().then(() => this.#conversation.stream({ ...options, versionOf: next.id }))
        : this.#addNode(answer, (place) => this.#conversation.stream({ ...options, ...place })));
      return new Draft(this.#client, this.#transfer, writer, { metadata }, []);
    });
  }

  /** Runs the work on the present path, and again if another writer gets in between. */
  async #walk<T>([first]: readonly ChatMessage[], work: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      await this.#loadPath();
      // An application may send only its latest messages.
      this.#agreed = Math.max(
        this.#path.findIndex((node) => idOf(node) === first?.id),
        0,
      );
      try {
        return await work();
      } catch (error) {
        if (attempt === maxAttempts || !hasCode(error, "STALE_LEAF", "INVALID_STATE")) throw error;
      }
    }
  }

  async #loadPath() {
    this.#path = await this.#conversation.messages();
    const visible = new Set(inContext(this.#path));
    this.#outOfContext = new Set(this.#path.filter((node) => !visible.has(node)));
  }

  async #store(message: ChatMessage, isLast: boolean) {
    let match = await this.#match(message);
    if ((!match || match.difference === "different") && (await this.#switchToCopyOf(message)))
      match = await this.#match(message);

    if (match && match.difference !== "different" && isRecorded(match.version)) {
      const isPassedOver = match.version.status === "AWAITING_TOOLS" && !isLast;
      if (match.difference === "updated" || isPassedOver) await this.#amend(match.version, message, isLast);
    } else if (match && match.difference !== "same" && message.role === "assistant") {
      if (isOpen(match.version)) await this.#client.versions.stop(match.version.id);
      const currentVersion = await this.#conversation.addVersion(match.node.id, await this.#encode(message));
      this.#path[this.#agreed] = { ...match.node, currentVersion };
    } else if (match?.difference !== "same") {
      const [role, content] = [message.role.toUpperCase() as Role, await this.#encode(message)];
      const node = await this.#addNode(message, ({ parentId, ...options }) =>
        parentId === undefined
          ? this.#conversation.append(role, content, options)
          : this.#conversation.branch(parentId, role, content, options),
      );
      this.#path.splice(this.#agreed, Infinity, node);
    }
    this.#agreed++;
  }

  /** Passes over the nodes that the browser was not given, and returns the next one if it has the message's id. */
  #nextNodeOf({ id }: ChatMessage) {
    for (let node; (node = this.#path[this.#agreed]); this.#agreed++) {
      if (idOf(node) === id) return node;
      if (!this.#outOfContext.has(node)) break;
    }
    return undefined;
  }

  async #match(message: ChatMessage) {
    const node = this.#nextNodeOf(message);
    if (!node) return undefined;
    const version = (node.currentVersion = await this.#takeOver(node.currentVersion!));
    return { node, version, difference: compare(await this.#decode(node, version), message) };
  }

  /** Waits for a version's writer to finish, and stops one that does not. */
  async #takeOver(version: Version) {
    if (version.status !== "STREAMING") return version;
    for await (version of this.#client.versions.follow(version.id, { signal: AbortSignal.timeout(handOverMs) }));
    return version.status === "STREAMING" ? this.#client.versions.stop(version.id) : version;
  }

  /** Looks for the message among the other branches and versions at this place, where another tab may have left it. */
  async #switchToCopyOf(message: ChatMessage) {
    const next = this.#path[this.#agreed];
    for (const nodeId of next?.siblingIds ?? []) {
      const { node } = await this.#client.request(ListVersionsDocument, { nodeId });
      if (node?.__typename !== "ChatNode") continue;
      for (const { id, isCurrent, metadata } of node.versions) {
        if (id === next!.currentVersion?.id || messageIdOf(node, { metadata }) !== message.id) continue;
        if (compare(await this.#decode(node, await this.#client.versions.get(id)), message) === "different") continue;
        if (!isCurrent) await this.#client.request(SwitchVersionDocument, { versionId: id }, { retry: true });
        if (node.id !== next!.id) await this.#client.request(SwitchWorldLineDocument, { nodeId }, { retry: true });
        await this.#loadPath();
        return true;
      }
    }
    return false;
  }

  /** Adds a node after those that agree: at the path's end, or else as a branch. */
  async #addNode<T>(
    { id }: ChatMessage,
    add: (place: { externalId?: string; expectedLeafId?: string | null; parentId?: string | null }) => Promise<T>,
  ) {
    const parentId = this.#path[this.#agreed - 1]?.id ?? null;
    const place = this.#agreed < this.#path.length ? { parentId } : { expectedLeafId: parentId };
    await this.#stopReplacedAnswer();
    try {
      return await add({ ...place, externalId: id });
    } catch (error) {
      // An edit has the id of its original, and an id may be too long. The version's metadata holds it in any case.
      if (hasCode(error, "ID_REUSED", "LIMIT_EXCEEDED", "BAD_INPUT") && error.extensions.field === "externalId")
        return add(place);
      throw error;
    }
  }

  async #stopReplacedAnswer() {
    const version = this.#path.slice(this.#agreed).at(-1)?.currentVersion;
    if (isOpen(version)) await this.#client.versions.stop(version.id);
  }

  async #amend(version: Version, message: ChatMessage, isLast: boolean) {
    const afterPause = !awaitsTools(message) ? "COMPLETE" : isLast ? "AWAITING_TOOLS" : "CANCELLED";
    const status = version.status === "AWAITING_TOOLS" || version.status === "STREAMING" ? afterPause : version.status;
    const draft = await this.#reopen(version);
    await draft.finish(message, { status, error: version.error ?? undefined });
  }

  async #reopen(version: Version) {
    const parts = await this.#transfer.read(version.parts);
    return new Draft(
      this.#client,
      this.#transfer,
      await this.#client.versions.reopen(version, writerOptions),
      version,
      parts,
    );
  }

  async #encode(message: ChatMessage): Promise<MessageInput> {
    return { parts: await this.#transfer.prepare(encodeParts(message)), metadata: encodeMetadata(message) };
  }

  async #decode(node: Pick<Message, "id" | "externalId" | "role">, version: Version) {
    return decodeMessage(node, version, await this.#transfer.read(version.parts));
  }
}
