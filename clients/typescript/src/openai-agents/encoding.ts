// Turns the Agents SDK's items into real parts and back. A call and its result share one part.
import { byteLength, copyAsJson, isObject, maxMetadataBytes, type JsonObject } from "../frameworks/json.js";
import { contentOf, hasResult, toName, unusedCallId, withMetadata } from "../frameworks/parts.js";
import type { PartInput } from "../types.js";
import { decodeBytes, encodeBytes, putBack, takeOut, type Path } from "./template.js";

export type Item = JsonObject;

/** What a part's metadata says about one item. */
interface Piece {
  /** The item's position in its message. */
  item: number;
  /** Only the first part of an item has it. */
  template?: Item;
  bytes?: Path[];
  /** Where the part's content belongs in the template. An empty path stands for the whole item. */
  paths?: Path[];
  /** Set if the item has the JSON text of the part's content. */
  asJson?: true;
}

interface Pieces extends Piece {
  /** A call's result. Without a template, it is a piece of the call's own item. */
  result?: Partial<Piece>;
}

const callTypes = ["function_call", "hosted_tool_call", "computer_call", "shell_call", "apply_patch_call", "program"];
const resultTypes = [
  "function_call_result",
  "computer_call_result",
  "shell_call_output",
  "apply_patch_call_output",
  "program_output",
];

export const isCall = (item: Item) => callTypes.includes(item.type as string) && item.type !== "hosted_tool_call";
export const isResult = (item: Item) => resultTypes.includes(item.type as string);

/** Arguments that do not survive parsing and printing are kept twice, once to be shown and once exactly, up to this length. */
const longestRepeatedArguments = 16_000;

/** Encodes the items of one message. */
export function encodeItems(items: readonly Item[]): PartInput[] {
  const parts: PartInput[] = [];
  const unanswered = new Map<unknown, number>();
  let step = 0;
  items.forEach((original, item) => {
    const copy = structuredClone(original);
    const found = encodeBytes(copy);
    const bytes = found.length > 0 ? found : undefined;
    const template = copyAsJson(copy);
    const first = { item, template, bytes };
    const fits = () => byteLength(template) <= maxMetadataBytes / 2;
    if (item > 0 && isResult(items[item - 1]!) && !isResult(original)) step++;

    const callIndex = isResult(original) ? unanswered.get(original.callId) : undefined;
    if (callIndex !== undefined) {
      const call = parts[callIndex]!.toolCall!;
      const { value: output, paths } = takeOutput(template);
      if (fits()) {
        unanswered.delete(original.callId);
        parts[callIndex] = {
          toolCall: {
            ...call,
            output,
            metadata: { openaiAgents: { ...piecesOf(parts[callIndex]!), result: { ...first, paths } } },
          },
        };
        return;
      }
    }
    const made =
      callIndex !== undefined
        ? []
        : callTypes.includes(original.type as string)
          ? [callPart(template, parts, step)]
          : contentParts(template);
    if (made.length === 0 || !fits()) {
      parts.push({
        data: { type: toName(original.type), data: copy, metadata: { openaiAgents: { item, bytes, paths: [[]] } } },
      });
      return;
    }
    if (isCall(original)) unanswered.set(original.callId, parts.length);
    parts.push(
      ...made.map(({ part, ...piece }, index) =>
        withMetadata(part, { openaiAgents: { ...(index === 0 ? first : { item }), ...piece } }),
      ),
    );
  });
  return parts;
}

type Made = { part: PartInput } & Pick<Pieces, "paths" | "asJson" | "result">;

function callPart(template: Item, before: readonly PartInput[], step: number): Made {
  const call = {
    callId: unusedCallId(template.callId ?? template.id, before),
    name: toName(template.name ?? template.type),
    step,
  };
  const given = template.arguments ?? template.action ?? template.actions ?? template.operation ?? template.code;
  const parsed = typeof template.arguments === "string" ? parseArguments(template.arguments) : undefined;
  const isExact = parsed !== undefined && JSON.stringify(parsed) === given;
  const isRepeated = parsed !== undefined && !isExact && (given as string).length <= longestRepeatedArguments;
  const paths = isRepeated ? [] : takeOut(template, given);
  const toolCall = { ...call, input: isExact || isRepeated ? parsed : given };
  const piece = { paths, ...(isExact && { asJson: true as const }) };
  if (template.type !== "hosted_tool_call") return { part: { toolCall }, ...piece };
  // The provider has run a hosted tool, so the item is its result too.
  const output = template.output ?? null;
  return { part: { toolCall: { ...toolCall, output } }, ...piece, result: { paths: takeOut(template, output) } };
}

function parseArguments(text: string): unknown {
  try {
    // A longer number would be shown with other digits.
    return /\d{16}/.test(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function takeOutput(template: Item) {
  const { output } = template;
  const value =
    isObject(output) && output.type === "text" && typeof output.text === "string" ? output.text : (output ?? null);
  return { value, paths: takeOut(template, value) };
}

function contentParts(template: Item): Made[] {
  const isReasoning = template.type === "reasoning";
  if (!isReasoning && template.role === undefined) return [];
  const contents = [template.content, isReasoning ? template.rawContent : []].flat();
  const parts = contents.flatMap((content) => contentPart(content, isReasoning) ?? []);
  // A provider may send its reasoning only in encrypted form.
  if (isReasoning && parts.length === 0) parts.push({ reasoning: { text: "" } });
  return parts.map((part) => ({ part, paths: takeOut(template, valueOf(part)) }));
}

function contentPart(content: unknown, isReasoning: boolean): PartInput | undefined {
  const text = isObject(content) ? (content.text ?? content.refusal) : content;
  if (typeof text === "string") return isReasoning ? { reasoning: { text } } : { text: { text } };
  if (!isObject(content)) return undefined;
  const source = content.image ?? content.file ?? content.audio;
  const url = isObject(source) ? (source.url ?? source.id) : source;
  if (typeof url !== "string") return undefined;
  const mediaType = /^data:([^;,]{1,200})[;,]/.exec(url)?.[1];
  return { attachment: { url, mediaType, filename: content.filename ? toName(content.filename) : undefined } };
}

const valueOf = ({ text, reasoning, toolCall, attachment, data }: PartInput) =>
  toolCall ? toolCall.input : data ? data.data : attachment ? attachment.url : (text ?? reasoning).text;

function piecesOf(part: PartInput) {
  const pieces = (contentOf(part).metadata as JsonObject | undefined)?.openaiAgents;
  return isObject(pieces) && typeof pieces.item === "number" ? (pieces as unknown as Pieces) : undefined;
}

/** Returns the items of one message, or undefined if another writer made or changed its parts. */
export function decodeItems(parts: readonly PartInput[]): Item[] | undefined {
  const items: Item[] = [];
  const withBytes: Piece[] = [];
  const fill = (piece: Piece, value: unknown) => {
    const isWhole = piece.paths?.[0]?.length === 0;
    if (isWhole || piece.template) items[piece.item] = structuredClone(isWhole ? (value as Item) : piece.template!);
    if (!items[piece.item]) return false;
    putBack(items[piece.item]!, piece.paths, piece.asJson ? JSON.stringify(value) : value);
    if (piece.bytes) withBytes.push(piece);
    return true;
  };
  for (const part of parts) {
    const pieces = piecesOf(part);
    if (!pieces || !fill(pieces, valueOf(part))) return undefined;
    const { result } = pieces;
    if (result && part.toolCall && hasResult(part.toolCall))
      fill({ item: pieces.item, ...result }, part.toolCall.output);
  }
  for (const { item, bytes } of withBytes) decodeBytes(items[item]!, bytes);
  return items.filter(Boolean);
}
