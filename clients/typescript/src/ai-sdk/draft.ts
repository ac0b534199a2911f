import type { Thoughtline } from "../client.js";
import { hasCode, isTransient } from "../errors.js";
import { byteLength, isIdentical, maxMetadataBytes } from "../frameworks/json.js";
import { hasResult, type PartTransfer } from "../frameworks/parts.js";
import { UpdateVersionDocument, type UpdateVersionInput } from "../generated/graphql.js";
import type { PartInput, TokenUsageInput, Version, VersionStatus } from "../types.js";
import type { MessageWriter } from "../writer.js";
import {
  decodeEntry,
  encodeEntry,
  encodeMetadata,
  encodeParts,
  overlayOf,
  resultOf,
  shapeOf,
  toEntries,
  type Entry,
  type Overlay,
} from "./encoding.js";
import { addUsage } from "./usage.js";
import { isStepStart, type ChatMessage } from "./ui.js";

export interface Ending {
  status: Exclude<VersionStatus, "STREAMING">;
  error?: string;
  /** What the model has used since the version was opened. */
  usage?: TokenUsageInput;
}

/** The server's default limit on the reason for a failure is 10,000 characters. */
const longestError = 9_000;
const maxAttempts = 5;

/**
 * Keeps an open version equal to a message that is changing. Each update sends only the difference from what is stored,
 * so nothing queues up while the server is slow.
 */
export class Draft {
  readonly writer: MessageWriter;
  #client: Thoughtline;
  #transfer: PartTransfer;
  #parts: PartInput[];
  #metadata: unknown;
  #overlay: Overlay;
  /** The indexes of the stored parts that the message no longer has. */
  #removed: Set<number>;
  #earlierUsage: Version["usage"] | undefined;

  constructor(
    client: Thoughtline,
    transfer: PartTransfer,
    writer: MessageWriter,
    stored: Partial<Version> & Pick<Version, "metadata">,
    parts: PartInput[],
  ) {
    this.writer = writer;
    this.#client = client;
    this.#transfer = transfer;
    this.#parts = parts;
    this.#metadata = (stored.metadata as { aiSdk: unknown }).aiSdk;
    this.#overlay = overlayOf(stored);
    this.#removed = new Set([...parts.keys()].filter((index) => this.#overlay.shapes[index] === null));
    this.#earlierUsage = stored.usage;
  }

  async update(message: ChatMessage): Promise<void> {
    const entries = toEntries(message.parts);
    // Readers must see a reset before they see the parts that follow it.
    if (this.#removeStaleParts(entries)) await this.#writeOverlay(message, entries);
    const indexes = this.#keptIndexes();
    indexes.forEach((index, position) => this.#extend(index, entries[position]!));
    for (const entry of entries.slice(indexes.length)) {
      // A call's input cannot be changed once it is stored, and a step marker belongs to the part after it.
      if (entry.part.state === "input-streaming" || isStepStart(entry.part)) break;
      await this.#append(encodeEntry(entry, this.#parts));
    }
    await this.writer.flush();
    if (!this.writer.signal.aborted) await this.#writeOverlay(message, entries);
  }

  async finish(message: ChatMessage, { status, error, usage: used }: Ending): Promise<void> {
    await this.update(message);
    const usage = addUsage(this.#earlierUsage, used);
    // Only a version that has ended can have its parts replaced, so one whose overlay is too large ends for a moment.
    const pausesLater = status === "AWAITING_TOOLS" && this.#overlay.incomplete;
    const version =
      status === "AWAITING_TOOLS"
        ? await (pausesLater ? this.writer.finish({ usage }) : this.writer.pause({ usage }))
        : await this.writer.finish({ status, error: error?.slice(0, longestError), usage });
    if (version.status === "STREAMING" || version.status === "AWAITING_TOOLS") return;

    const wasStopped = this.writer.signal.aborted || version.status !== (pausesLater ? "COMPLETE" : status);
    if (!wasStopped && isEmpty(this.#overlay)) return;
    try {
      const parts = await this.#transfer.prepare(encodeParts(message));
      const revision = await this.#rewrite(version, {
        parts,
        metadata: { ...encodeMetadata(message), aiSdkOverlay: null },
        ...(wasStopped && { usage }),
      });
      if (pausesLater && !wasStopped && revision)
        await (await this.#client.versions.reopen({ id: version.id, revision })).pause();
    } catch (failure) {
      // The next request has reopened the version, and it brings the whole message along.
      if (!hasCode(failure, "INVALID_STATE")) throw failure;
    }
  }

  /** Ends the version with what is stored, so that readers do not wait for the rest. */
  async fail(reason: string): Promise<void> {
    await this.writer.finish({ error: reason.slice(0, longestError) }).catch(() => {});
  }

  #keptIndexes() {
    return [...this.#parts.keys()].filter((index) => !this.#removed.has(index));
  }

  #removeStaleParts(entries: Entry[]) {
    const indexes = this.#keptIndexes();
    const firstStale = indexes.findIndex((index, position) => !isEarlierFormOf(this.#parts[index]!, entries[position]));
    if (firstStale >= 0) for (const index of indexes.slice(firstStale)) this.#removed.add(index);
    return firstStale >= 0;
  }

  /** Adds what the server can add to a stored part: a call's result, or text at the version's end. */
  #extend(index: number, entry: Entry) {
    const { toolCall, text, reasoning } = this.#parts[index]!;
    const result = toolCall && !hasResult(toolCall) && resultOf(entry.part);
    // Until the overlay says otherwise, a denial would be read as a failure.
    if (result && (entry.part.state !== "output-denied" || this.#overlay.shapes[index])) {
      this.writer.toolResult(toolCall.callId, result);
      this.#parts[index] = { toolCall: { ...toolCall, ...result } };
    }
    const stored = text ?? reasoning;
    if (!stored || index < this.#parts.length - 1) return;
    const grown = encodeEntry(entry, []);
    const wanted = grown.text ?? grown.reasoning;
    if (!wanted) return;
    const metadata = isIdentical(stored.metadata, wanted.metadata) ? undefined : wanted.metadata;
    this.writer[text ? "text" : "reasoning"](wanted.text.slice(stored.text.length), { metadata });
    this.#parts[index] = grown;
  }

  async #append(part: PartInput) {
    const { text, metadata } = part.text ?? part.reasoning ?? {};
    if (text === undefined) this.writer.part((await this.#transfer.prepare([part]))[0]!);
    else this.writer[part.text ? "text" : "reasoning"](text, { startsPart: true, metadata });
    this.#parts.push(part);
  }

  async #writeOverlay(message: ChatMessage, entries: Entry[]) {
    const { aiSdk } = encodeMetadata(message);
    const overlay: Overlay = { shapes: Object.fromEntries([...this.#removed].map((index) => [index, null])) };
    const indexes = this.#keptIndexes();
    let room = maxMetadataBytes - byteLength(aiSdk);
    entries.forEach((entry, position) => {
      const index = indexes[position] ?? this.#parts.length + position - indexes.length;
      const real = this.#parts[index];
      if (real && isIdentical(decodeEntry(real), entry)) return;
      const shape = shapeOf(entry, real);
      const bytes = byteLength(shape);
      if (bytes > room) return void (overlay.incomplete = true);
      overlay.shapes[index] = shape;
      room -= bytes;
    });
    if (isIdentical(overlay, this.#overlay) && isIdentical(aiSdk, this.#metadata)) return;
    const input = { metadata: { aiSdk, aiSdkOverlay: isEmpty(overlay) ? null : overlay } };
    await this.#client.request(UpdateVersionDocument, { id: this.writer.versionId, input }, { retry: true });
    this.#overlay = overlay;
    this.#metadata = aiSdk;
  }

  /** Returns the new revision, or undefined if another request has continued the version, which a repeat must not undo. */
  async #rewrite({ id, status, chunkCount }: Version, input: UpdateVersionInput) {
    for (let attempt = 1; ; attempt++) {
      try {
        return (await this.#client.request(UpdateVersionDocument, { id, input })).updateVersion.revision;
      } catch (error) {
        if (!isTransient(error) || attempt === maxAttempts) throw error;
        const now = await this.#client.versions.get(id);
        if (now.status !== status || now.chunkCount !== chunkCount) return undefined;
      }
    }
  }
}

const isEmpty = ({ shapes, incomplete }: Overlay) => !incomplete && Object.keys(shapes).length === 0;

/** Whether a stored part is this entry at an earlier moment, and not a part that a reset has removed. */
function isEarlierFormOf(real: PartInput, entry: Entry | undefined) {
  const stored = decodeEntry(real)?.part;
  if (!stored || !entry || stored.type !== entry.part.type) return false;
  if (typeof stored.text === "string") return entry.part.text?.startsWith(stored.text) === true;
  return stored.toolCallId === entry.part.toolCallId;
}
