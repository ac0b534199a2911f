import { hasCode, ThoughtlineError } from "./errors.js";
import {
  AppendChunkDocument,
  FinishVersionDocument,
  KeepAliveDocument,
  SetToolResultDocument,
} from "./generated/graphql.js";
import { withKnownParts } from "./parts.js";
import type { Transport } from "./transport.js";
import type { PartInput, TokenUsageInput, Version } from "./types.js";

export interface WriterOptions {
  /** Text that arrives within this time of the previous chunk is gathered into one chunk. The default is 50 ms. */
  batchMs?: number;
  /** How often an idle writer tells the server that it is still at work, and learns of a stop. The default is 10 seconds. */
  keepAliveMs?: number;
}

export interface TextOptions {
  /** Starts a new part, even if the previous part is of the same kind. */
  startsPart?: boolean;
  /** Keys to merge into the part's metadata. */
  metadata?: unknown;
}

export interface FinishOptions {
  /** The default is COMPLETE, or FAILED if there is an `error`. */
  status?: "COMPLETE" | "CANCELLED" | "FAILED";
  error?: string;
  usage?: TokenUsageInput;
}

export type ToolResult = { output: unknown } | { error: string };

type TextKind = "text" | "reasoning";
type PendingText = TextOptions & { kind: TextKind; text: string };
type Pending = PendingText | { part: PartInput; startsPart: boolean } | { callId: string; result: ToolResult };

/**
 * Writes one version of a message piece by piece. The writing calls return at once, and their content is
 * sent in the background, in order. `flush`, `finish` and `pause` wait for it, and throw if it could not be stored.
 */
export class MessageWriter {
  readonly messageId: string;
  readonly versionId: string;
  #transport: Transport;
  #batchMs: number;
  #chunkCount: number;
  #revision: number;
  #queue: Pending[] = [];
  /** The first half of a character, which waits for its second half. */
  #half: PendingText | undefined;
  #sending: Promise<void> | undefined;
  #flushes = 0;
  #skipBatchWait = () => {};
  #failure: unknown;
  #ended = false;
  #interruption = new AbortController();
  #work: AbortController;

  /** @internal */
  constructor(
    transport: Transport,
    messageId: string,
    version: Version,
    { batchMs = 50, keepAliveMs = 10_000 }: WriterOptions = {},
  ) {
    this.#transport = transport;
    this.messageId = messageId;
    this.versionId = version.id;
    this.#batchMs = batchMs;
    this.#chunkCount = version.chunkCount;
    this.#revision = version.revision;
    this.#work = transport.lifetime.begin();
    // A failed keep-alive loses nothing, and the next chunk reports whatever is wrong.
    const timer = setInterval(() => this.#sending ?? this.#checkForStop().catch(() => {}), keepAliveMs);
    timer.unref?.();
    this.#work.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Aborts when someone else stops the version, or when storing fails for good. Pass it to the model's request. */
  get signal(): AbortSignal {
    return this.#interruption.signal;
  }

  text(text: string, options?: TextOptions): void {
    this.#addText({ ...options, kind: "text", text });
  }

  reasoning(text: string, options?: TextOptions): void {
    this.#addText({ ...options, kind: "reasoning", text });
  }

  /** Adds a whole part, such as a tool call, an attachment or data. */
  part(part: PartInput): void {
    this.#add({ part, startsPart: true });
  }

  toolResult(callId: string, result: ToolResult): void {
    this.#add({ callId, result });
  }

  /** Waits until everything that has been written so far is stored. */
  async flush(): Promise<void> {
    this.#flushes++;
    this.#skipBatchWait();
    await this.#sending;
    this.#flushes--;
    if (this.#failure) throw this.#failure;
  }

  /** Stores the rest and ends the version. If someone stopped it first, the result has that status instead. */
  finish({ error, usage, status = error === undefined ? "COMPLETE" : "FAILED" }: FinishOptions = {}): Promise<Version> {
    return this.#end({ status, error, usage });
  }

  /** Stores the rest and leaves the version AWAITING_TOOLS. `client.versions.reopen` continues it. */
  pause({ usage }: Pick<FinishOptions, "usage"> = {}): Promise<Version> {
    return this.#end({ status: "AWAITING_TOOLS", usage });
  }

  async #end(ending: Omit<FinishOptions, "status"> & { status: Version["status"] }) {
    this.#add();
    this.#ended = true;
    const finish = (fields: typeof ending) =>
      this.#transport.write(FinishVersionDocument, {
        input: { ...fields, versionId: this.versionId, expectedRevision: this.#revision },
      });
    try {
      await this.flush();
      return withKnownParts((await finish(ending)).finishVersion);
    } catch (error) {
      // Readers should not have to wait for the server's time limit to learn that the rest will never come.
      if (error instanceof ThoughtlineError && !error.transient)
        await finish({ status: "FAILED", error: error.message }).catch(() => {});
      throw error;
    } finally {
      this.#work.abort();
    }
  }

  #addText(piece: PendingText) {
    const half = this.#half;
    if (half?.kind === piece.kind && !piece.startsPart) {
      this.#half = undefined;
      piece = { ...piece, text: half.text + piece.text };
    }
    // Sent alone, half of a surrogate pair would be stored as U+FFFD.
    const cut = /[\uD800-\uDBFF]/.test(piece.text.at(-1) ?? "") ? piece.text.length - 1 : piece.text.length;
    const whole = { ...piece, text: piece.text.slice(0, cut) };
    const isNeeded = whole.text !== "" || whole.startsPart || whole.metadata !== undefined;
    if (isNeeded) this.#add(whole);
    if (cut === piece.text.length) return;
    if (!isNeeded) this.#add();
    this.#half = { kind: piece.kind, text: piece.text.slice(cut) };
  }

  #add(item?: Pending) {
    if (item && this.#ended)
      throw new ThoughtlineError("INVALID_STATE", "The writer has already been finished or paused.");
    if (this.signal.aborted) return;
    if (this.#half) this.#queue.push(this.#half);
    this.#half = undefined;
    const last = this.#queue.at(-1);
    if (item && last && continues(last, item)) (last as PendingText).text += (item as PendingText).text;
    else if (item) this.#queue.push(item);
    if (this.#queue.length > 0) this.#sending ??= this.#sendAll();
  }

  async #sendAll() {
    try {
      for (let item; (item = this.#queue.shift());) {
        const sentAt = Date.now();
        await this.#send(item);
        if (this.#flushes === 0 && this.#queue.length <= 1)
          await this.#waitForBatch(sentAt + this.#batchMs - Date.now());
      }
    } catch (error) {
      const wasStopped = hasCode(error, "INVALID_STATE") && (await this.#checkForStop().catch(() => false));
      if (!wasStopped) this.#interrupt((this.#failure = error));
    }
    this.#sending = undefined;
  }

  async #send(item: Pending) {
    const { versionId } = this;
    if ("result" in item) {
      await this.#transport.write(SetToolResultDocument, { input: toResultInput(versionId, item.callId, item.result) });
      return;
    }
    const part =
      "part" in item
        ? item.part
        : ({ [item.kind]: { text: item.text, metadata: item.metadata } } as unknown as PartInput);
    await this.#transport.write(AppendChunkDocument, {
      input: { versionId, sequence: this.#chunkCount + 1, part, startsPart: item.startsPart },
    });
    this.#chunkCount++;
  }

  #waitForBatch(ms: number) {
    return new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, Math.max(ms, 0));
      this.#skipBatchWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  async #checkForStop() {
    const { keepAlive } = await this.#transport.write(
      KeepAliveDocument,
      { versionId: this.versionId },
      { signal: this.#work.signal },
    );
    if (keepAlive.status === "STREAMING") return false;
    // An answer that crosses this writer's own ending is no stop.
    if (!this.#ended || this.#sending)
      this.#interrupt(new DOMException(`The version is ${keepAlive.status}.`, "AbortError"));
    return true;
  }

  #interrupt(reason: unknown) {
    this.#queue = [];
    this.#work.abort();
    this.#interruption.abort(reason);
  }
}

const continues = (last: Pending, next: Pending) =>
  "kind" in last && "kind" in next && last.kind === next.kind && !next.startsPart && next.metadata === undefined;

/** A tool that returned nothing has still succeeded, and JSON would drop an undefined output. */
export const toResultInput = (versionId: string, callId: string, result: ToolResult) =>
  "error" in result ? { versionId, callId, error: result.error } : { versionId, callId, output: result.output ?? null };
