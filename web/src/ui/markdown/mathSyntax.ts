// Teaches markdown-it to find formulas, before Markdown's own rules can damage their source.
import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";

export interface MathEnv {
  source: string;
  /** Whether more text will follow, so that a formula at the end may be incomplete. */
  streaming: boolean;
}

const closers = { $$: "$$", $: "$", "\\(": "\\)", "\\[": "\\]" };
type Opener = keyof typeof closers;
const openers = Object.keys(closers) as Opener[];

interface Formula {
  opener: Opener;
  tex: string;
  end: number;
  /** If this is false, the formula runs to the end of the searched text. */
  isClosed: boolean;
}

/** Finds the end of what starts at `start`. The search stops at the next opener, which keeps the parser's work linear. */
function scan(text: string, start: number, limit: number): Formula | undefined {
  const opener = openers.find((candidate) => text.startsWith(candidate, start));
  if (!opener) return undefined;
  const closer = closers[opener];
  const from = start + opener.length;
  for (let at = from; at < limit; at++) {
    if (text.startsWith(closer, at) && at + closer.length <= limit)
      return { opener, tex: text.slice(from, at), end: at + closer.length, isClosed: true };
    // A backtick starts code, which must stay code.
    if (text[at] === "`" || text.startsWith(opener, at) || (opener === "$" && text[at] === "\n")) return undefined;
    if (text[at] === "\\") at++;
  }
  return { opener, tex: text.slice(from, limit), end: limit, isClosed: false };
}

const hasNotation = (tex: string) => /[\\^_=]|[\w)]\s*[+<>]\s*[\w(]|\w\*\w/.test(tex);
const hasEmptyLine = (tex: string) => /\n[ \t>]*\n/.test(tex);
const isProse = (tex: string) => !hasNotation(tex) && /\s[a-z]{2,}(?![a-z(])/i.test(tex);

/** Tells a formula from prices, shell variables and Markdown's escaped brackets. */
function isMath({ opener, tex, end }: Formula, text: string, start: number): boolean {
  if (tex.trim() === "") return false;
  if (opener === "\\(") return true;
  if (startsLine(text, start) && /^[ \t]*\n/.test(tex)) return true;
  if (opener === "\\[") return hasNotation(tex) || (/^\s/.test(tex) && !isProse(tex));
  if (isProse(tex) || text[start - 1] === "$") return false;
  if (opener === "$$") return !tex.startsWith("$");
  const isPadded = /^\s/.test(tex);
  if (isPadded !== /\s$/.test(tex) || (isPadded && !hasNotation(tex))) return false;
  const continuesWord = /^(?!(?:st|nd|rd|th|s)\b)[a-z\d{]/i.test(text.slice(end, end + 3));
  return !continuesWord && !/[a-z\d]/i.test(text[start - 1] ?? "") && !/[/:,(]$/.test(tex);
}

function startsLine(text: string, start: number) {
  while (start > 0 && " \t>".includes(text[start - 1]!)) start--;
  return start === 0 || text[start - 1] === "\n";
}

/** Whether an opener without a closer starts a formula that is still being written, or was cut short. */
function isUnfinished({ opener, tex }: Formula, { source, streaming }: MathEnv) {
  const lastLine = tex.trimEnd().split("\n").at(-1)!.trim();
  if (!source.trimEnd().endsWith(lastLine) || isProse(tex)) return false;
  if (opener === "$") return streaming && /^[^\s\d]/.test(tex);
  return streaming || (hasNotation(tex) && !hasEmptyLine(tex.trimEnd()));
}

function findFormula(text: string, start: number, limit: number, env: MathEnv) {
  const formula = scan(text, start, limit);
  return formula && (formula.isClosed ? isMath(formula, text, start) : isUnfinished(formula, env))
    ? formula
    : undefined;
}

/** Emits a "math" token, or a "math_source" token for an unfinished formula. */
function inlineRule(state: StateInline, silent: boolean) {
  const formula = findFormula(state.src, state.pos, state.posMax, state.env as unknown as MathEnv);
  if (!formula) return false;
  if (!silent) {
    const token = state.push(formula.isClosed ? "math" : "math_source", "", 0);
    token.content = formula.tex;
    token.markup = state.src.slice(state.pos, formula.end);
    token.block = formula.opener === "$$" || formula.opener === "\\[";
  }
  state.pos = formula.end;
  return true;
}

/** Keeps the lines of a formula in one paragraph, even if one of them looks like a list, a rule or a heading's underline. */
function blockRule(state: StateBlock, firstLine: number, endLine: number, silent: boolean) {
  const { src, bMarks, eMarks } = state;
  if (state.sCount[firstLine]! - state.blkIndent >= 4) return false;
  let lastLine = firstLine;
  let inCode = false;
  for (let at = bMarks[firstLine]!; at < eMarks[lastLine]!; at++) {
    if (src[at] === "`" && src[at - 1] !== "`") inCode = !inCode;
    if (inCode || (src[at] !== "$" && src[at] !== "\\")) continue;
    const formula = findFormula(src, at, eMarks[endLine - 1]!, state.env as unknown as MathEnv);
    // Only a formula that starts its line may hold an empty line, so that a stray opener cannot swallow paragraphs.
    if (formula && (startsLine(src, at) || !hasEmptyLine(formula.tex))) {
      at = formula.end - 1;
      while (eMarks[lastLine]! < formula.end) lastLine++;
    } else if (src[at] === "\\") at++;
  }
  if (lastLine === firstLine) return false;
  if (silent) return true;
  state.line = lastLine + 1;
  state.push("paragraph_open", "p", 1);
  const inline = state.push("inline", "", 0);
  inline.content = state.getLines(firstLine, state.line, state.blkIndent, false).trim();
  inline.children = [];
  state.push("paragraph_close", "p", -1);
  return true;
}

export function mathSyntax(parser: MarkdownIt) {
  parser.inline.ruler.before("escape", "math", inlineRule);
  parser.block.ruler.before("lheading", "math", blockRule, { alt: ["paragraph"] });
}
