// Turns a UIMessage into a version and back.
//
// Each UI part becomes one real part, whose metadata holds the UI part's shape: all its keys in order, with null for
// the values that the real part holds. Parts cannot be changed while a version is open, so until it ends, an overlay in
// the version's metadata holds the shapes of the parts that have changed or cannot be appended yet.
import { byteLength, isIdentical, isObject, maxMetadataBytes, type JsonObject } from "../frameworks/json.js";
import { contentOf, hasResult, toName, unusedCallId, withMetadata } from "../frameworks/parts.js";
import type { Message, PartInput, Version } from "../types.js";
import { foreignEntry } from "./foreign.js";
import { isData, isPart, isResolved, isStepStart, isText, isTool, toolName } from "./ui.js";
import type { ChatMessage, UIPart } from "./ui.js";

/** A UI part with the number of step markers before it. As parts of their own, those would clutter other readers. */
export interface Entry {
  steps: number;
  part: UIPart;
}

export interface Shape {
  steps?: number;
  /** It is missing if a DataPart holds the whole UI part. */
  part?: UIPart;
  /** The keys whose values the real part holds. */
  stored?: string[];
}

export interface Overlay {
  /** The shapes by the index of their parts. Null stands for a part that a step's reset removed. */
  shapes: Record<number, Shape | null>;
  /** Set if a shape was too large. The parts are then replaced as soon as the version has ended. */
  incomplete?: true;
}

interface VersionMetadata {
  aiSdk?: Omit<ChatMessage, "parts">;
  aiSdkOverlay?: Overlay | null;
}

export function toEntries(parts: readonly UIPart[]): Entry[] {
  const entries: Entry[] = [];
  let steps = 0;
  parts.forEach((part, index) => {
    if (isStepStart(part) && index < parts.length - 1) return void steps++;
    entries.push({ steps, part });
    steps = 0;
  });
  return entries;
}

/** Encodes an entry that follows the given parts. */
export function encodeEntry(entry: Entry, before: readonly PartInput[]): PartInput {
  const real = realPart(entry, before);
  const shape = real && shapeOf(entry, real);
  if (shape && byteLength(shape) <= maxMetadataBytes) return withMetadata(real, { aiSdk: shape });
  return {
    data: { type: toName(entry.part.type), data: entry.part, metadata: { aiSdk: { steps: entry.steps || undefined } } },
  };
}

export function encodeParts({ parts }: ChatMessage): PartInput[] {
  const encoded: PartInput[] = [];
  for (const entry of toEntries(parts)) encoded.push(encodeEntry(entry, encoded));
  return encoded;
}

export const encodeMetadata = (message: ChatMessage) => ({ aiSdk: { ...message, parts: null } });

function realPart({ steps, part }: Entry, before: readonly PartInput[]): PartInput | undefined {
  if (isText(part)) return part.type === "text" ? { text: { text: part.text } } : { reasoning: { text: part.text } };
  if (isData(part)) return { data: { type: toName(part.type), data: part.data } };
  if (isTool(part)) {
    const previous = before.findLastIndex((other) => other.toolCall);
    const startsStep = steps > 0 || before.slice(previous + 1).some((other) => storedShape(other)?.steps);
    const step = previous < 0 ? 0 : (before[previous]!.toolCall!.step ?? 0) + Number(startsStep);
    return {
      toolCall: {
        callId: unusedCallId(part.toolCallId, before),
        name: toName(toolName(part)),
        step,
        input: part.input,
        ...resultOf(part),
      },
    };
  }
  if (part.type === "file" && typeof part.url === "string")
    return {
      attachment: {
        url: part.url,
        mediaType: toName(part.mediaType),
        filename: part.filename ? toName(part.filename) : undefined,
      },
    };
  return undefined;
}

export function resultOf(part: UIPart): { output: unknown } | { error: string } | undefined {
  if (!isResolved(part)) return undefined;
  if (part.state === "output-available") return { output: part.output ?? null };
  if (part.state === "output-denied")
    return { error: `Denied${part.approval?.reason ? `: ${part.approval.reason}` : "."}` };
  return { error: String(part.errorText) };
}

/** The values that a real part holds, under the keys that a UI part has for them. */
function valuesOf({ text, reasoning, toolCall, attachment, data }: PartInput): JsonObject {
  if (toolCall) return { input: toolCall.input, output: toolCall.output, errorText: toolCall.error };
  if (attachment) return { url: attachment.url };
  return data ? { data: data.data } : { text: (text ?? reasoning).text };
}

export function shapeOf({ steps, part }: Entry, real?: PartInput): Shape {
  const values = real ? valuesOf(real) : {};
  const stored = Object.keys(values).filter((key) => part[key] !== undefined && isIdentical(part[key], values[key]));
  return {
    steps: steps || undefined,
    part: { ...part, ...Object.fromEntries(stored.map((key) => [key, null])) },
    stored,
  };
}

function fill({ steps = 0, part, stored = [] }: Shape, real: PartInput | undefined): Entry {
  if (!part) return { steps, part: real!.data!.data as UIPart };
  const values = real ? valuesOf(real) : {};
  return { steps, part: { ...part, ...Object.fromEntries(stored.map((key) => [key, values[key]])) } };
}

export function storedShape(real: PartInput): Shape | undefined {
  const shape = (contentOf(real).metadata as JsonObject | undefined)?.aiSdk;
  return isObject(shape) && isPart(shape.part ?? real.data?.data) ? shape : undefined;
}

/** Decodes a part without the overlay. It returns undefined for a part that another writer made. */
export function decodeEntry(real: PartInput): Entry | undefined {
  const shape = storedShape(real);
  if (!shape) return undefined;
  const { steps, part } = fill(shape, real);
  const call = real.toolCall;
  if (!call || !hasResult(call) || part.state !== "input-available") return { steps, part };
  // `setToolResult` cannot change the shape, so this puts the result where the AI SDK does.
  const result = call.error == null ? ["output", call.output] : ["errorText", call.error];
  const fields = Object.entries(part).flatMap((field) => (field[0] === "input" ? [field, result] : [field]));
  return {
    steps,
    part: { ...Object.fromEntries(fields), state: call.error == null ? "output-available" : "output-error" },
  };
}

const metadataOf = (version: Pick<Version, "metadata">) => version.metadata as VersionMetadata;

/** Whether this adapter wrote the version. */
export const isRecorded = (version: Pick<Version, "metadata">) => typeof metadataOf(version).aiSdk?.id === "string";

export const overlayOf = (version: Pick<Version, "metadata">): Overlay => ({
  shapes: {},
  ...metadataOf(version).aiSdkOverlay,
});

/** An edit keeps its id and a regeneration gets a new one, so the id belongs to the version and not to its node. */
export const messageIdOf = (node: Pick<Message, "id" | "externalId">, version: Pick<Version, "metadata">) =>
  isRecorded(version) ? metadataOf(version).aiSdk!.id : (node.externalId ?? node.id);

export const roleOf = ({ role }: Pick<Message, "role">): ChatMessage["role"] =>
  role === "USER" ? "user" : role === "SYSTEM" ? "system" : "assistant";

export function decodeMessage(
  node: Pick<Message, "id" | "externalId" | "role">,
  version: Version,
  reals: readonly PartInput[],
): ChatMessage {
  const { shapes } = overlayOf(version);
  const parts: UIPart[] = [];
  for (let index = 0; index < reals.length || shapes[index]; index++) {
    const shape = shapes[index];
    if (shape === null) continue;
    const { steps, part } = shape
      ? fill(shape, reals[index])
      : (decodeEntry(reals[index]!) ?? foreignEntry(reals, index, node.role, version.status));
    for (let step = 0; step < steps; step++) parts.push({ type: "step-start" });
    parts.push(part);
  }
  return {
    ...(isRecorded(version) ? metadataOf(version).aiSdk! : { id: messageIdOf(node, version), role: roleOf(node) }),
    parts,
  };
}
