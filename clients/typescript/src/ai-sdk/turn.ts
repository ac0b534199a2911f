import type { Thoughtline } from "../client.js";
import { ThoughtlineError } from "../errors.js";
import { ensureConversation, type NewConversation } from "../frameworks/conversations.js";
import { copyAsJson } from "../frameworks/json.js";
import type { TokenUsageInput } from "../types.js";
import { Answer } from "./answer.js";
import type { Draft } from "./draft.js";
import { History } from "./history.js";
import type { Sink } from "./recording.js";
import type { ChatMessage, UIChunk } from "./ui.js";

export interface TurnOptions {
  client: Thoughtline;
  chatId: string;
  earlier: ChatMessage[];
  /** The answer before its first chunk. */
  answer: ChatMessage;
  continues: boolean;
  author: string | undefined;
  conversation: NewConversation | undefined;
  stop: AbortController;
  /** The chat's previous turn in this process, which is stored first. */
  after: Promise<void> | undefined;
  maxUnsavedBytes: number;
  report(error: unknown, messages: ChatMessage[]): void;
}

/** The size of the turns whose answers have ended and that still wait for the server. All stores share the process's memory. */
let unsavedBytes = 0;
const bytesPerTurn = 16 * 1024;
/** The AI SDK takes some milliseconds to send its request to the model, and storing must not get in its way. */
const headStartMs = 20;

/** Stores one request's messages and its answer in the background. */
export class Turn implements Sink {
  /** Never rejects. */
  readonly done: Promise<void>;
  #options: TurnOptions;
  #answer: Answer;
  #usage: Promise<TokenUsageInput | undefined> | undefined;
  #opened: Promise<unknown>;
  /** It is undefined once the turn is done. */
  #heldBytes: number | undefined = 0;

  constructor(options: TurnOptions) {
    this.#options = options;
    this.#answer = new Answer(options.answer);
    const opening = this.#open();
    this.#opened = opening.catch(() => {});
    this.done = this.#store(opening).finally(() => {
      unsavedBytes -= this.#heldBytes!;
      this.#heldBytes = undefined;
    });
  }

  /** Resolves once a reader would find what the browser has: a running answer, or the whole of one that has ended. */
  async readable(): Promise<void> {
    await this.#opened;
    if (this.#usage) await this.done;
  }

  /** Stops the answer if it is still running. */
  stop(): void {
    if (!this.#usage) this.#options.stop.abort(new DOMException("The answer was stopped.", "AbortError"));
  }

  add(chunk: UIChunk): void {
    try {
      this.#answer.add(chunk);
    } catch (error) {
      this.#answer.end(error);
    }
  }

  end(usage: Promise<TokenUsageInput | undefined>, error?: string): void {
    this.#usage = usage;
    this.#answer.end(error);
    this.#hold(() => bytesPerTurn + sizeOf(this.#options.earlier));
    void this.#answer.ended.then(() => this.#hold(() => sizeOf(this.#answer.message)));
  }

  #hold(measure: () => number) {
    if (this.#heldBytes === undefined) return;
    const bytes = measure();
    this.#heldBytes += bytes;
    unsavedBytes += bytes;
  }

  async #open() {
    const { client, chatId, conversation, earlier, answer, continues, author, after, maxUnsavedBytes } = this.#options;
    if (unsavedBytes >= maxUnsavedBytes)
      throw new ThoughtlineError("LIMIT_EXCEEDED", "Too many earlier answers still wait for the server.", {
        extensions: { limit: maxUnsavedBytes },
      });
    await Promise.all([after, new Promise((resolve) => setTimeout(resolve, headStartMs))]);
    const history = new History(client, await ensureConversation(client, chatId, conversation));
    return history.openAnswer(copyAsJson(earlier), answer, continues, author);
  }

  async #store(opening: Promise<Draft | undefined>) {
    let draft: Draft | undefined;
    try {
      if (!(draft = await opening)) return;
      const { writer } = draft;
      writer.signal.addEventListener("abort", () => void this.#stopIfCancelled(writer.versionId));
      for await (const message of this.#answer.changes())
        if (!writer.signal.aborted) await draft.update(copyAsJson(message));
      await draft.finish(copyAsJson(this.#answer.message), { ...this.#answer.ending, usage: await this.#usage });
    } catch (error) {
      await draft?.fail(
        `The rest of the answer could not be stored: ${error instanceof ThoughtlineError ? error.code : "INTERNAL"}.`,
      );
      await this.#answer.ended;
      this.#options.report(error, [...this.#options.earlier, this.#answer.message]);
    }
  }

  /** A writer is also interrupted when storing fails or an outage outlasts its lease. Neither must stop the answer. */
  async #stopIfCancelled(versionId: string) {
    const version = await this.#options.client.versions.get(versionId).catch(() => undefined);
    if (version?.status === "CANCELLED") this.stop();
  }
}

function sizeOf(value: unknown) {
  try {
    return JSON.stringify(value).length;
  } catch {
    // Storing fails for the same reason, and reports it.
    return 0;
  }
}
