import * as operations from "./generated/graphql.js";
import { withId } from "./ids.js";
import { conversationListView } from "./live/conversationList.js";
import { threadView } from "./live/thread.js";
import type { LiveView } from "./live/view.js";
import { withKnownVersion } from "./parts.js";
import { Serial } from "./serial.js";
import { loadThread, type ThreadOptions } from "./thread.js";
import type { Transport } from "./transport.js";
import type * as types from "./types.js";
import { MessageWriter, type WriterOptions } from "./writer.js";

/** The arguments of `Query.conversations`. */
export type ConversationFilter = operations.ListConversationsQueryVariables;

/** A message's plain text, or its parts and other fields. */
export type Content = string | types.MessageInput;

export type AppendOptions = Pick<operations.AppendMessageInput, "id" | "externalId" | "expectedLeafId">;
export type BranchOptions = Pick<operations.CreateBranchInput, "id" | "externalId" | "bookmarkPrevious">;

export interface StreamOptions extends AppendOptions, WriterOptions, Pick<types.MessageInput, "author" | "metadata"> {
  /** The default is ASSISTANT. */
  role?: types.Role;
  /** Starts a branch under this message, or a new root for null. By default the message goes to the worldLine's end. */
  parentId?: string | null;
  /** Writes another version of this message instead of a new message. */
  versionOf?: string;
}

const toInput = (content: Content): types.MessageInput => (typeof content === "string" ? { content } : content);

/** The calls on conversations, which are `client.conversations`. */
export class Conversations {
  #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  async create(input: types.CreateConversationInput = {}): Promise<Conversation> {
    const { createConversation } = await this.#transport.write(operations.CreateConversationDocument, {
      input: withId(input),
    });
    return this.open(createConversation.id);
  }

  /** Returns the conversation that has this id of your own, and creates it if there is none. */
  async ensure(
    externalId: string,
    input: Omit<types.CreateConversationInput, "externalId"> = {},
  ): Promise<Conversation> {
    const variables = { input: withId({ ...input, externalId }) };
    return this.open(
      (await this.#transport.write(operations.EnsureConversationDocument, variables)).ensureConversation.id,
    );
  }

  /** Returns the conversation that has this id of your own, or null. */
  async find(externalId: string): Promise<Conversation | null> {
    const { conversationByExternalId } = await this.#transport.request(operations.FindConversationDocument, {
      externalId,
    });
    return conversationByExternalId && this.open(conversationByExternalId.id);
  }

  /** Returns a handle for an existing conversation. It sends no request. */
  open(id: string): Conversation {
    return new Conversation(this.#transport, id);
  }

  async get(id: string): Promise<types.ConversationData> {
    return (await this.#transport.request(operations.GetConversationDocument, { id })).conversation!;
  }

  async list(filter: ConversationFilter = {}): Promise<types.Page<types.ConversationData>> {
    return (await this.#transport.request(operations.ListConversationsDocument, filter)).conversations;
  }

  async delete(id: string): Promise<void> {
    await this.#transport.write(operations.DeleteConversationDocument, { id });
  }

  /** A live view of a conversation's worldLine, in which replies grow as they are written. */
  live(id: string, options: ThreadOptions = {}): LiveView<types.Thread> {
    return threadView(this.#transport, id, options);
  }

  /** A live view of the most recently active conversations. */
  liveList(filter: Omit<ConversationFilter, "after"> = {}): LiveView<types.ConversationData[]> {
    return conversationListView(this.#transport, filter);
  }
}

/** Reads and writes one conversation. Its calls run in the order in which they were made. */
export class Conversation {
  readonly id: string;
  #transport: Transport;
  #serial = new Serial();

  /** @internal */
  constructor(transport: Transport, id: string) {
    this.#transport = transport;
    this.id = id;
  }

  /** Reads the worldLine, oldest message first. */
  async messages(options: ThreadOptions = {}): Promise<types.Message[]> {
    return (await this.#serial.run(() => loadThread(this.#transport, this.id, options))).data.messages;
  }

  /** Returns the message on any branch that has this id of your own, or null. */
  async findMessage(externalId: string): Promise<types.Message | null> {
    const { conversation } = await this.#request(operations.FindMessageDocument, { id: this.id, externalId });
    return conversation!.nodeByExternalId && withKnownVersion(conversation!.nodeByExternalId);
  }

  async append(role: types.Role, content: Content, options: AppendOptions = {}): Promise<types.Message> {
    const input = withId({ ...options, conversationId: this.id, role, message: toInput(content) });
    return (await this.#write(operations.AppendMessageDocument, { input })).appendMessage;
  }

  /** Appends up to 1,000 messages, all or none. */
  async appendAll(
    messages: readonly types.NodeInput[],
    options: Pick<AppendOptions, "expectedLeafId"> = {},
  ): Promise<types.Message[]> {
    const input = { ...options, conversationId: this.id, messages: messages.map(withId) };
    return (await this.#write(operations.AppendMessagesDocument, { input })).appendMessages;
  }

  /** Adds a message under any other, or as a new root for null, and switches the worldLine to it. */
  async branch(
    parentId: string | null,
    role: types.Role,
    content: Content,
    options: BranchOptions = {},
  ): Promise<types.Message> {
    const input = withId({ ...options, conversationId: this.id, parentId, role, message: toInput(content) });
    return (await this.#write(operations.CreateBranchDocument, { input })).createBranch;
  }

  /** Adds another wording to a message, and makes it the current one. */
  async addVersion(messageId: string, content: Content): Promise<types.Version> {
    const input = { nodeId: messageId, message: withId(toInput(content)) };
    return (await this.#write(operations.AddVersionDocument, { input })).addVersion;
  }

  /** Starts a message that is written piece by piece. */
  async stream({
    role = "ASSISTANT",
    parentId,
    versionOf,
    author,
    metadata,
    id,
    externalId,
    expectedLeafId,
    ...options
  }: StreamOptions = {}) {
    const content = { author, metadata, streaming: true };
    const open = (messageId: string, version: types.Version) =>
      new MessageWriter(this.#transport, messageId, version, options);
    if (versionOf) return open(versionOf, await this.addVersion(versionOf, { ...content, id }));
    const message = await (parentId === undefined
      ? this.append(role, content, { id, externalId, expectedLeafId })
      : this.branch(parentId, role, content, { id, externalId }));
    return open(message.id, message.currentVersion!);
  }

  /** Asks the server's model to answer a message. It returns at once, with a version that is still being written. */
  async generateReply(messageId: string, options?: types.ReplyOptions): Promise<types.Version> {
    const input = withId<operations.GenerateReplyInput>({ parentId: messageId, options });
    return (await this.#write(operations.GenerateReplyDocument, { input })).generateReply!;
  }

  /** Makes the path through a message the worldLine. A late repeat could undo another switch, so a lost answer is an error. */
  async switchTo(messageId: string): Promise<void> {
    await this.#request(operations.SwitchWorldLineDocument, { nodeId: messageId });
  }

  /** Changes the title or the settings. A late repeat could undo another change, so a lost answer is an error. */
  async update(input: types.UpdateConversationInput): Promise<types.ConversationData> {
    return (await this.#request(operations.UpdateConversationDocument, { id: this.id, input })).updateConversation;
  }

  #request: Transport["request"] = (document, variables) =>
    this.#serial.run(() => this.#transport.request(document, variables));

  #write: Transport["write"] = (document, variables) =>
    this.#serial.run(() => this.#transport.write(document, variables));
}
