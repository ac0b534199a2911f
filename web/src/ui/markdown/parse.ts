import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { mathSyntax, type MathEnv } from "./mathSyntax";

// Only markdown-it's parser is used. Its tokens become React elements, so no text is ever interpreted as HTML.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true, maxNesting: 20 })
  .use(cjkFriendly)
  .use(mathSyntax);
// Without this setting, a file name such as main.py would become a link.
parser.linkify.set({ fuzzyLink: false });

// A table's cell cannot hold a newline, so models write <br>. Anywhere else the tag stays text.
parser.inline.ruler.push("br_tag", (state, silent) => {
  const tag = state.src[state.pos] === "<" && /^<br ?\/?>/i.exec(state.src.slice(state.pos, state.posMax))?.[0];
  if (!tag) return false;
  if (!silent) state.push("br_tag", "", 0).content = tag;
  state.pos += tag.length;
  return true;
});

/** Later formulas are shown as their source, because each typeset one takes dozens of elements. */
const maxFormulas = 1_000;

export function parseMarkdown(source: string, streaming = false): Token[] {
  const tokens = parser.parse(source, { source, streaming } satisfies MathEnv);
  let formulas = 0;
  tokens.forEach(({ children }, index) => {
    const inCell = /^t[dh]_open$/.test(tokens[index - 1]?.type ?? "");
    children?.forEach((child, place) => {
      if (child.type === "br_tag") child.type = inCell ? "hardbreak" : "text";
      if (child.type === "math" && ++formulas > maxFormulas) child.type = "math_source";
      // A displayed formula is on a line of its own already.
      if (child.type === "softbreak") child.hidden = Boolean(children[place - 1]?.block || children[place + 1]?.block);
    });
  });
  return tokens;
}
