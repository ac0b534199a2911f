import { diffArrays } from "diff";

export interface Span {
  kind: "same" | "removed" | "added";
  text: string;
}

// It also finds the words of scripts that are written without spaces.
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const words = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** The work grows with the square of this. */
const mostEdits = 400;
const leastShared = 0.25;

/** The changes from one text to the other by the word, or undefined where the second is a rewrite and marks would only be noise. */
export function difference(before: string, after: string): Span[] | undefined {
  const changes = diffArrays(words(before), words(after), { maxEditLength: mostEdits });
  if (!changes) return undefined;

  const spans: Span[] = [];
  let [removed, added, shared] = ["", "", 0];
  const flush = () => {
    const space = removed.endsWith(" ") && added.endsWith(" ");
    if (space) [removed, added] = [removed.slice(0, -1), added.slice(0, -1)];
    if (removed) spans.push({ kind: "removed", text: removed });
    if (added) spans.push({ kind: "added", text: added });
    if (space) spans.push({ kind: "same", text: " " });
    removed = added = "";
  };
  for (const [index, change] of changes.entries()) {
    const text = change.value.join("");
    // A space between two changed words joins them into one change.
    const joins = text.trim() === "" && index > 0 && index < changes.length - 1;
    if (change.removed) removed += text;
    else if (change.added) added += text;
    else if (joins) [removed, added] = [removed + text, added + text];
    else {
      flush();
      spans.push({ kind: "same", text });
      shared += text.length;
    }
  }
  flush();
  return shared >= leastShared * Math.min(before.length, after.length) ? spans : undefined;
}
