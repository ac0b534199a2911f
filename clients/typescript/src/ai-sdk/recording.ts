import {
  createUIMessageStreamResponse,
  type LanguageModelUsage,
  type UIMessage,
  type UIMessageChunk,
  type UIMessageStreamOptions,
} from "ai";
import { ThoughtlineError } from "../errors.js";
import type { TokenUsageInput } from "../types.js";
import type { UIChunk } from "./ui.js";
import { addUsage, toUsageInput } from "./usage.js";

/** The result of `streamText` or of an agent's `stream`, or any stream of UI message chunks. */
export type AnswerSource<Message extends UIMessage = UIMessage> =
  | { toUIMessageStream(options: UIMessageStreamOptions<Message>): ReadableStream<UIMessageChunk> }
  | ReadableStream<UIMessageChunk>;

/** The options of `toUIMessageStream` apply to a result, and `usage` applies to a stream. */
export type AnswerOptions<Message extends UIMessage = UIMessage> = Omit<
  UIMessageStreamOptions<Message>,
  "originalMessages" | "generateMessageId"
> & {
  usage?: PromiseLike<LanguageModelUsage>;
};

/** Receives the answer as it passes. */
export interface Sink {
  add(chunk: UIChunk): void;
  end(usage: Promise<TokenUsageInput | undefined>, error?: string): void;
}

export interface RecordingParts<Message extends UIMessage> {
  messageId: string;
  /** The `originalMessages` for `toUIMessageStream`. */
  messages: Message[];
  signal: AbortSignal;
  start(): { sink: Sink; done: Promise<void> };
}

/** After a stop, the source gets this long to end by itself and call its `onAbort`. It also bounds the wait for `usage`. */
const graceMs = 1_000;

/** A page that resumes gets this text, so it is masked as the AI SDK masks errors, unless `onError` says otherwise. */
function describe(error: unknown, onError: AnswerOptions["onError"]) {
  const masked = "An error occurred.";
  try {
    return onError?.(error) ?? masked;
  } catch {
    return masked;
  }
}

/** One answer, on its way to the browser and to Thoughtline. */
export class Recording<Message extends UIMessage = UIMessage> {
  /** Aborts when the answer is stopped, from any process. Give it to `streamText` as its `abortSignal`. */
  readonly signal: AbortSignal;
  /** Resolves when the answer has been stored, or `onError` has been told why not. It never rejects. */
  readonly done: Promise<void>;
  #parts: RecordingParts<Message>;
  #setDone: ((done: Promise<void>) => void) | undefined;

  /** @internal */
  constructor(parts: RecordingParts<Message>) {
    this.#parts = parts;
    this.signal = parts.signal;
    this.done = new Promise((resolve) => (this.#setDone = resolve));
  }

  /** Starts to record, and returns the response for `useChat`. */
  respond(
    source: AnswerSource<Message>,
    { headers, ...options }: AnswerOptions<Message> & Pick<ResponseInit, "headers"> = {},
  ): Response {
    return createUIMessageStreamResponse({ headers, stream: this.stream(source, options) });
  }

  /** Starts to record, and returns the answer's chunks. The recording goes on if their reader leaves. */
  stream(
    source: AnswerSource<Message>,
    { usage: total, ...options }: AnswerOptions<Message> = {},
  ): ReadableStream<UIMessageChunk> {
    if (!this.#setDone) throw new ThoughtlineError("INVALID_STATE", "A recording takes only one answer.");
    const { messageId, messages, start } = this.#parts;
    let steps: TokenUsageInput | undefined;
    // Counting step by step also covers an answer that is stopped or fails.
    const messageMetadata: typeof options.messageMetadata = (event) => {
      if (event.part.type === "finish-step") steps = addUsage(steps, toUsageInput(event.part.usage));
      return options.messageMetadata?.(event);
    };
    const chunks =
      "getReader" in source
        ? source
        : source.toUIMessageStream({
            ...options,
            messageMetadata,
            originalMessages: messages,
            generateMessageId: () => messageId,
          });
    const reader = chunks.getReader();
    const given =
      total &&
      Promise.resolve(total)
        .then(toUsageInput)
        .catch(() => undefined);
    const usage = async () =>
      (given &&
        (await Promise.race([
          given,
          new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), graceMs).unref?.()),
        ]))) ??
      steps;

    const { sink, done } = start();
    this.#setDone(done);
    this.#setDone = undefined;
    let output: ReadableStreamDefaultController<UIMessageChunk> | undefined;
    const send = (chunk: UIMessageChunk) => {
      output?.enqueue(chunk);
      sink.add(chunk);
    };
    return new ReadableStream({
      start: (controller) => {
        output = controller;
        this.#relay(reader, send).then(
          () => {
            output?.close();
            sink.end(usage());
          },
          (error: unknown) => {
            output?.error(error);
            sink.end(usage(), describe(error, options.onError));
          },
        );
      },
      cancel: () => void (output = undefined),
    });
  }

  async #relay(reader: ReadableStreamDefaultReader<UIMessageChunk>, send: (chunk: UIMessageChunk) => void) {
    const { messageId, signal } = this.#parts;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancelSoon = () => (timer = setTimeout(() => void reader.cancel(signal.reason).catch(() => {}), graceMs));
    if (signal.aborted) cancelSoon();
    signal.addEventListener("abort", cancelSoon);
    let last: UIMessageChunk | undefined;
    try {
      for (let read; !(read = await reader.read()).done; last = read.value) {
        // The browser must know the message by the id under which it is stored.
        if (!last && read.value.type !== "start") send({ type: "start", messageId });
        send(read.value.type === "start" ? { ...read.value, messageId } : read.value);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancelSoon);
    }
    if (signal.aborted && last?.type !== "abort" && last?.type !== "finish") send({ type: "abort" });
  }
}
