// Compares a stored message with a browser's copy of it.
import { isObject } from "../frameworks/json.js";
import { isResolved, isStepStart, isText, isTool, type ChatMessage, type UIPart } from "./ui.js";

/** Sorts keys, which a validator may have reordered, and replaces unpaired surrogates as the server does. */
function canonical(value: unknown) {
  const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");
  return JSON.stringify(value, (_, inner: unknown) => {
    if (typeof inner === "string") return wellFormed(inner);
    return isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner;
  });
}

/** Leaves out what a resumed stream cannot carry exactly. */
function essence(part: UIPart, role: ChatMessage["role"]) {
  if (isText(part)) return { ...part, id: undefined, state: undefined };
  if (isTool(part) && isResolved(part)) return { ...part, approval: undefined };
  return part.type === "file" && role === "assistant" ? { ...part, filename: undefined } : part;
}

const withoutLastSteps = (parts: UIPart[]) => parts.slice(0, parts.findLastIndex((part) => !isStepStart(part)) + 1);

/**
 * A copy is `updated` if only its metadata differs, or its tools have got their results or approvals.
 * Any other difference makes it `different`.
 */
export function compare(stored: ChatMessage, copy: ChatMessage): "same" | "updated" | "different" {
  const [before, after] = [withoutLastSteps(stored.parts), withoutLastSteps(copy.parts)];
  if (stored.role !== copy.role || before.length !== after.length) return "different";
  const changed = before.flatMap((part, index) =>
    canonical(essence(part, copy.role)) === canonical(essence(after[index]!, copy.role)) ? [] : [index],
  );
  const isAnswered = (index: number) =>
    isTool(before[index]!) && !isResolved(before[index]!) && before[index]!.toolCallId === after[index]!.toolCallId;
  if (!changed.every(isAnswered)) return "different";
  return changed.length === 0 && canonical(stored.metadata) === canonical(copy.metadata) ? "same" : "updated";
}
