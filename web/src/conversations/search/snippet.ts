// A snippet is cut from the middle of a text, so its Markdown may lack an opener, a closer or a table's heading. A parser
// would leave those marks in, so patterns remove them.

export interface Span {
  text: string;
  matched: boolean;
}

/** Each pattern's groups are what it replaces. The rest of a match of `verbatim` is left alone by the other patterns. */
const verbatim = [
  /(```[\w+#-]+\n)[^]*?(```|$)/dg,
  /(```\n)[^]*?(```)/dg,
  /(?<!`)(``?)[^`\n]+(\1)/dg,
  /(\$\$|\\\[|\\\()[^]*?(\$\$|\\\]|\\\))/dg,
  /(?<![\w$])(\$)(?=[^\s\d])[^$\n]*[^\s$](\$)(?![\w{])/dg,
];

const marks = [
  /(```[\w+#-]*)/dg,
  /^([ |:]*---[ |:-]*)$/dgm,
  /^( *(?:> ?)*(?:#{1,6} +|[-*+] +(?:\[[ xX]\] )?)?)/dgm,
  /(!?\[)[^\]\n]*(\]\([^)\s]*(?:\)|$))/dg,
  /(?<![\w*])(\*{1,3})(?=[^\s*])[^*\n]*[^\s*](\1)(?![\w*])/dg,
  /(?<!\w)(_)[^\s_][^_\n]*(_)(?!\w)/dg,
  // One of a pair may be cut off. Between two digits or spaces, the stars are an operator.
  /(?<![\w\s)])(\*\*+|~~)|(\*\*+|~~)(?![\w\s(])|(?<=^|\s)(\*\*+|~~)(?=\S)|(?<=\S)(\*\*+|~~)(?=\s)/dg,
  /^(\|)|(\|) *$/dgm,
  /(\\)[!-/:-@[-`{-~]/dg,
];

/** Removes Markdown's marks from a snippet. What the search matched is always kept. */
export function withoutMarkdown(spans: readonly Span[]): Span[] {
  const text = spans.map((span) => span.text).join("");
  const characters = text.split("");
  const isVerbatim: boolean[] = [];
  const replace = (pattern: RegExp, replacement: string, protects = false) => {
    for (const { index, indices, 0: whole } of text.matchAll(pattern)) {
      const groups = indices!.slice(1).filter((range) => range !== undefined);
      if (groups.some(([start]) => isVerbatim[start])) continue;
      for (const [start, end] of groups)
        characters.fill("", start, end).fill(replacement, start, Math.min(start + 1, end));
      if (protects) for (let at = index; at < index + whole.length; at++) isVerbatim[at] = true;
    }
  };
  for (const pattern of verbatim) replace(pattern, "", true);
  replace(/(?<=^\|.*)(\|)|(\|)(?=.*\| *$)/dgm, "·");
  replace(/(<br ?\/?>)/dgi, " ");
  for (const pattern of marks) replace(pattern, "");

  let start = 0;
  return spans.map((span) => {
    const shown = characters.slice(start, (start += span.text.length)).join("");
    return span.matched ? span : { text: shown, matched: false };
  });
}

/** The snippet's first match with the rest of its paragraph. A message's parts are searched as separate paragraphs. */
export function matchInContext(spans: readonly Span[]): string {
  const first = spans.findIndex(({ matched }) => matched);
  const join = (some: readonly Span[]) => some.map(({ text }) => text).join("");
  return join(spans.slice(0, first)).split("\n\n").at(-1)! + join(spans.slice(first)).split("\n\n")[0]!;
}
