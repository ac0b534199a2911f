import { diffArrays } from "diff";

export interface DiffSpan {
  kind: "same" | "removed" | "added";
  text: string;
}

// Intl.Segmenter also finds the words in scripts that are written without spaces.
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const splitWords = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** The time that the diff takes grows with the square of this limit. */
const maxEdits = 400;
const minSharedFraction = 0.25;

/** Compares two texts word by word. Returns undefined if they have so little in common that a diff would be noise. */
export function diffWords(before: string, after: string): DiffSpan[] | undefined {
  const changes = diffArrays(splitWords(before), splitWords(after), { maxEditLength: maxEdits });
  if (!changes) return undefined;

  const spans: DiffSpan[] = [];
  let [removed, added, sharedLength] = ["", "", 0];
  const flush = () => {
    const endsWithSpace = removed.endsWith(" ") && added.endsWith(" ");
    if (endsWithSpace) [removed, added] = [removed.slice(0, -1), added.slice(0, -1)];
    if (removed) spans.push({ kind: "removed", text: removed });
    if (added) spans.push({ kind: "added", text: added });
    if (endsWithSpace) spans.push({ kind: "same", text: " " });
    removed = added = "";
  };
  for (const [index, change] of changes.entries()) {
    const text = change.value.join("");
    // A space between two changed words joins them into one change.
    const joinsChanges = text.trim() === "" && index > 0 && index < changes.length - 1;
    if (change.removed) removed += text;
    else if (change.added) added += text;
    else if (joinsChanges) [removed, added] = [removed + text, added + text];
    else {
      flush();
      spans.push({ kind: "same", text });
      sharedLength += text.length;
    }
  }
  flush();
  return sharedLength >= minSharedFraction * Math.min(before.length, after.length) ? spans : undefined;
}
