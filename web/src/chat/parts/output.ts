// Divides a tool's output into the pieces in which it is shown. Together they hold all of it.
import { isJsonNumber, isRecord, parseJson } from "../../api/json";
import { formatCount } from "../../conversations/format";
import { extractTable, type Table } from "./table";

export type Piece =
  | { kind: "table"; table: Table }
  | { kind: "picture"; url: string }
  | { kind: "value"; value: unknown }
  | { kind: "otherFields"; value: Record<string, unknown> };

/** An output with more blocks of content is shown as JSON, which has its own limit. */
const maxBlocks = 20;

export function divideOutput(output: unknown): Piece[] {
  const value = typeof output === "string" ? tryParseJson(output) : output;
  const { content, ...others } = isRecord(value) ? value : { content: value };
  if (isContent(content)) return [...content.flatMap(divideBlock), ...otherFields(others)];
  if (isTextBlock(value)) return divideBlock(value);
  return tablePieces(value) ?? [{ kind: "value", value: output }];
}

function tablePieces(value: unknown): Piece[] | undefined {
  const table = extractTable(value);
  return table ? [{ kind: "table", table }, ...otherFields(table.otherFields)] : undefined;
}

const otherFields = (value: Record<string, unknown>): Piece[] =>
  Object.keys(value).length > 0 ? [{ kind: "otherFields", value }] : [];

type Block = Record<string, unknown>;

const hasOnly = (block: Block, ...keys: string[]) =>
  Object.keys(block).every((key) => ["type", "annotations", "_meta", ...keys].includes(key));

const isTextBlock = (block: unknown): block is Block & { text: string } =>
  isRecord(block) && /^(input_)?text$/.test(typeOf(block)) && typeof block.text === "string" && hasOnly(block, "text");

const isPictureBlock = (block: Block): block is Block & { data: string; mimeType: string } =>
  block.type === "image" &&
  typeof block.data === "string" &&
  typeof block.mimeType === "string" &&
  /^image\/(png|jpeg|gif|webp|avif)$/.test(block.mimeType) &&
  hasOnly(block, "data", "mimeType");

const typeOf = (block: Block) => (typeof block.type === "string" ? block.type : "");

/** Whether a value is a list of MCP's content blocks, and not a table that has a column named "type". */
function isContent(value: unknown): value is Block[] {
  if (!Array.isArray(value) || value.length === 0 || !value.every(isRecord)) return false;
  const isBlock = (block: Block) => isTextBlock(block) || /^(image|audio|resource|resource_link)$/.test(typeOf(block));
  return value.every(isBlock) && value.some((block) => isTextBlock(block) || isPictureBlock(block));
}

function divideBlock(block: Block, index = 0, blocks: Block[] = []): Piece[] {
  if (index >= maxBlocks) return index === maxBlocks ? [{ kind: "value", value: blocks.slice(maxBlocks) }] : [];
  const notes = Object.entries(block).filter(([key, value]) => ["annotations", "_meta"].includes(key) && value != null);
  const others = otherFields(Object.fromEntries(notes));
  if (isTextBlock(block))
    return [...(tablePieces(tryParseJson(block.text)) ?? [{ kind: "value", value: block.text }]), ...others];
  if (isPictureBlock(block))
    return [{ kind: "picture", url: `data:${block.mimeType};base64,${block.data}` }, ...others];
  return [{ kind: "value", value: block }];
}

function tryParseJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : null;
  } catch {
    return null;
  }
}

/** Counts the rows, and adds the short fields beside them, because "0 rows" alone would hide a timeout. */
export function summarizeOutput(pieces: Piece[]): string {
  const notes = pieces.flatMap((piece) => {
    if (piece.kind === "table") return formatCount(piece.table.rows.length, "row");
    if (piece.kind !== "otherFields") return [];
    return Object.entries(piece.value).flatMap(([key, value]) => {
      if (typeof value === "string") return value && `${key}: ${value.slice(0, 200)}`;
      if (value === true || isJsonNumber(value)) return `${key}: ${JSON.stringify(value)}`;
      return value && /error|warning/i.test(key) && !(Array.isArray(value) && value.length === 0) ? key : [];
    });
  });
  return notes.filter(Boolean).join(" · ").slice(0, 300);
}
