import { readUIMessageStream, type UIMessage, type UIMessageChunk } from "ai";
import { copyAsJson } from "../frameworks/json.js";
import type { Ending } from "./draft.js";
import { awaitsTools, type ChatMessage, type UIChunk } from "./ui.js";

/** The AI SDK copies the whole message for each chunk that it reads, so deltas are gathered for this long. */
const batchMs = 100;

const deltaFields: Record<string, string> = {
  "text-delta": "delta",
  "reasoning-delta": "delta",
  "tool-input-delta": "inputTextDelta",
};

/** Builds a message from its chunks with the AI SDK's own reader, so that it is the message which the browser has. */
export class Answer {
  message: ChatMessage;
  /** Resolves when the last chunk has been read. */
  readonly ended: Promise<void>;
  #reader!: ReadableStreamDefaultController<UIMessageChunk>;
  #batch: UIChunk[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;
  #hasEnded = false;
  #wake = () => {};
  #error: string | undefined;
  #wasAborted = false;

  constructor(start: ChatMessage) {
    this.message = start;
    this.ended = this.#read(new ReadableStream({ start: (controller) => void (this.#reader = controller) }));
  }

  get ending(): Ending {
    if (this.#wasAborted) return { status: "CANCELLED" };
    if (this.#error !== undefined) return { status: "FAILED", error: this.#error };
    return { status: awaitsTools(this.message) ? "AWAITING_TOOLS" : "COMPLETE" };
  }

  add(chunk: UIChunk): void {
    if (this.#isClosed) return;
    if (chunk.type === "abort") this.#wasAborted = true;
    if (chunk.type === "error") return void (this.#error ??= String(chunk.errorText));
    const [last, field] = [this.#batch.at(-1), deltaFields[chunk.type]];
    if (
      field &&
      last?.type === chunk.type &&
      last.id === chunk.id &&
      last.toolCallId === chunk.toolCallId &&
      !chunk.providerMetadata
    )
      last[field] = String(last[field]) + String(chunk[field]);
    else this.#batch.push(copyAsJson(chunk));
    this.#timer ??= setTimeout(() => this.#release(), batchMs);
  }

  end(error?: unknown): void {
    if (error !== undefined) this.#fail(error);
    this.#release();
    if (!this.#isClosed) this.#reader.close();
    this.#isClosed = true;
  }

  /** Yields the message whenever it has changed, until it ends. A slow reader skips to the latest. */
  async *changes(): AsyncGenerator<ChatMessage, void> {
    for (let yielded: ChatMessage | undefined; !this.#hasEnded;) {
      if (yielded !== this.message) yield (yielded = this.message);
      else await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  #release() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      for (const chunk of this.#batch.splice(0)) this.#reader.enqueue(chunk as UIMessageChunk);
    } catch {
      // The AI SDK has cancelled the stream because of a chunk that it cannot apply, and has reported that.
      this.#isClosed = true;
    }
  }

  #fail(error: unknown) {
    this.#error ??= error instanceof Error ? error.message : String(error);
  }

  async #read(stream: ReadableStream<UIMessageChunk>) {
    const message = structuredClone(this.message) as UIMessage;
    let isWaking = false;
    for await (const snapshot of readUIMessageStream({ message, stream, onError: (error) => this.#fail(error) })) {
      this.message = snapshot as ChatMessage;
      if (isWaking) continue;
      isWaking = true;
      // The rest of the batch is read first, so that one update stores all of it.
      setTimeout(() => {
        isWaking = false;
        this.#wake();
      });
    }
    this.#isClosed = this.#hasEnded = true;
    this.#wake();
  }
}
