import { createUIMessageStreamResponse, generateId, type UIMessage } from "ai";
import type { Thoughtline } from "../client.js";
import { ThoughtlineError } from "../errors.js";
import { checkId, ensureConversation, findConversation, type NewConversation } from "../frameworks/conversations.js";
import { copyAsJson, isObject } from "../frameworks/json.js";
import { PartTransfer } from "../frameworks/parts.js";
import { decodeMessage, messageIdOf } from "./encoding.js";
import { History, inContext, isOpen } from "./history.js";
import { Recording } from "./recording.js";
import { resumeAnswer } from "./resume.js";
import { Turn } from "./turn.js";
import { isPart, type ChatMessage } from "./ui.js";

export interface ChatStoreOptions<Message extends UIMessage = UIMessage> {
  /** Called when a recording could not be stored, with all its messages. By default, a line goes to `console.error`. */
  onError?: (error: unknown, unsaved: { id: string; messages: Message[] }) => void;
  /** While answers of this size in all wait for the server, new ones are not recorded. The default is 64 MiB. */
  maxUnsavedBytes?: number;
}

/** The body that `useChat` sends. */
export interface ChatRequest<Message extends UIMessage = UIMessage> {
  id: string;
  messages: Message[];
  trigger?: string;
}

export interface RecordOptions {
  /** The model's name, by which the server prices the answer and reports its usage. */
  author?: string;
  /** Makes the id of a new answer, which no other message of the chat may have. By default it is random. */
  generateMessageId?: () => string;
  /** The title, tags and other fields of the conversation, if it has to be created. */
  conversation?: NewConversation;
}

/** Keeps the AI SDK's chats in Thoughtline. A chat's id is its conversation's `externalId`. */
export class ChatStore<Message extends UIMessage = UIMessage> {
  #client: Thoughtline;
  #options: ChatStoreOptions<Message>;
  /** The latest turn of each chat that this store is still storing. */
  #turns = new Map<string, Turn>();

  constructor(client: Thoughtline, options: ChatStoreOptions<Message> = {}) {
    this.#client = client;
    this.#options = options;
  }

  /** Prepares to store a request's messages and their answer. Nothing that the recording does waits for the server. */
  record(
    { id, messages, trigger }: ChatRequest<Message>,
    { author, generateMessageId = generateId, conversation }: RecordOptions = {},
  ): Recording<Message> {
    checkId(id);
    checkMessages(messages);
    const earlier = [...messages] as ChatMessage[];
    const continues = earlier.at(-1)?.role === "assistant" && trigger !== "regenerate-message";
    const answer: ChatMessage = continues
      ? copyAsJson(earlier.pop()!)
      : { id: generateMessageId(), metadata: undefined, role: "assistant", parts: [] };
    const stop = new AbortController();
    const start = () => {
      const previous = this.#turns.get(id);
      previous?.stop();
      const { maxUnsavedBytes = 64 * 1024 * 1024 } = this.#options;
      const report = (error: unknown, unsaved: ChatMessage[]) => void this.#report(error, id, unsaved as Message[]);
      const options = { chatId: id, earlier, answer, continues, author, conversation, stop, maxUnsavedBytes, report };
      const turn = new Turn({ ...options, client: this.#client, after: previous?.done });
      this.#turns.set(id, turn);
      return { sink: turn, done: turn.done.then(() => void (this.#turns.get(id) === turn && this.#turns.delete(id))) };
    };
    // The AI SDK continues whichever assistant's message comes last.
    const originals =
      continues || earlier.at(-1)?.role !== "assistant" ? [...messages] : [...messages, answer as Message];
    return new Recording({ messageId: answer.id, messages: originals, signal: stop.signal, start });
  }

  /** Returns a chat's messages, or none for a new chat. An answer that is still being written is left to `resume`. */
  async load(id: string): Promise<Message[]> {
    const nodes = inContext(await this.#path(id));
    if (nodes.at(-1)?.role === "ASSISTANT" && nodes.at(-1)!.currentVersion!.status === "STREAMING") nodes.pop();
    const transfer = new PartTransfer(this.#client);
    const messages: ChatMessage[] = [];
    for (const node of nodes)
      messages.push(decodeMessage(node, node.currentVersion!, await transfer.read(node.currentVersion!.parts)));
    return messages as Message[];
  }

  /**
   * Returns the response for `useChat`'s resume route: the answer that is being written, from its start, or else 204.
   * Give the id of the last message that the page loaded to also get an answer that has ended since.
   */
  async resume(id: string, { lastMessageId }: { lastMessageId?: string | null } = {}): Promise<Response> {
    const [question, answer] = [undefined, undefined, ...inContext(await this.#path(id, 20))].slice(-2);
    const wasMissed = question && messageIdOf(question, question.currentVersion!) === lastMessageId;
    if (answer?.role !== "ASSISTANT" || !(wasMissed || answer.currentVersion!.status === "STREAMING"))
      return new Response(null, { status: 204 });
    return createUIMessageStreamResponse({ stream: resumeAnswer(this.#client, answer) });
  }

  /** Stops the chat's answer, whichever process is writing it, and keeps its text so far. */
  async stop(id: string): Promise<void> {
    const turn = this.#turns.get(id);
    turn?.stop();
    await turn?.done;
    const version = (await this.#path(id, 1))[0]?.currentVersion;
    if (isOpen(version)) await this.#client.versions.stop(version.id);
  }

  /** Stores messages without an answer, such as a chat from another store. It waits for the server and throws its errors. */
  async save(
    { id, messages }: ChatRequest<Message>,
    { conversation }: Pick<RecordOptions, "conversation"> = {},
  ): Promise<void> {
    checkId(id);
    checkMessages(messages);
    const copies = copyAsJson(messages) as ChatMessage[];
    await this.#turns.get(id)?.done;
    await new History(this.#client, await ensureConversation(this.#client, id, conversation)).save(copies);
  }

  async #path(id: string, last?: number) {
    checkId(id);
    await this.#turns.get(id)?.readable();
    return (await (await findConversation(this.#client, id))?.messages({ last })) ?? [];
  }

  async #report(error: unknown, id: string, messages: Message[]) {
    const log = (reason: unknown) =>
      console.error(
        "Thoughtline could not store the message %j of the chat %j, or those before it: %s",
        messages.at(-1)?.id,
        id,
        String(reason),
      );
    try {
      await (this.#options.onError ?? log)(error, { id, messages });
    } catch (failure) {
      log(`${String(error)} Then onError failed: ${String(failure)}`);
    }
  }
}

function checkMessages(messages: unknown) {
  const refuse = (problem: string) => new ThoughtlineError("BAD_INPUT", problem, { extensions: { field: "messages" } });
  if (!Array.isArray(messages)) throw refuse("The messages must be an array of UIMessages.");
  const isMessage = (message: unknown) =>
    isObject(message) &&
    typeof message.id === "string" &&
    ["system", "user", "assistant"].includes(message.role as string) &&
    Array.isArray(message.parts) &&
    message.parts.every(isPart);
  const index = messages.findIndex((message) => !isMessage(message));
  if (index >= 0)
    throw refuse(
      `Message ${index} is not a UIMessage with an id, a role and parts. Pass the messages before they are converted for the model.`,
    );
}
