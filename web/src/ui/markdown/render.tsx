import type { Token } from "markdown-it";
import { createElement, type CSSProperties, type ReactNode } from "react";
import { CodeBlock } from "./CodeBlock";
import { Formula, FormulaSource } from "./Formula";
import { SafeImage, SafeLink } from "./links";
import { parseMarkdown } from "./parse";

/**
 * These limits keep a short text from producing a huge tree. The parser's own nesting limit does not apply to emphasis,
 * and the parser fills in a table's missing cells.
 */
const maxDepth = 40;
const maxTokens = 30_000;

export function renderMarkdown(text: string, streaming: boolean): ReactNode {
  const tokens = parseMarkdown(text, streaming);
  return tokens.length > maxTokens ? <CodeBlock code={text} /> : renderTokens(tokens);
}

function renderTokens(tokens: Token[]): ReactNode[] {
  const rootNodes: ReactNode[] = [];
  const openElements: { token: Token; children: ReactNode[] }[] = [];
  let skippedDepth = 0;
  tokens.forEach((token, index) => {
    // The parser marks the paragraphs of a tight list as hidden.
    if (token.hidden) return;
    if (token.nesting === 1) {
      if (openElements.length < maxDepth) openElements.push({ token, children: [] });
      else skippedDepth++;
    } else if (token.nesting === -1 && skippedDepth > 0) skippedDepth--;
    else {
      const closed = token.nesting === -1 ? openElements.pop() : undefined;
      const siblings = openElements.at(-1)?.children ?? rootNodes;
      const key = siblings.length;
      if (closed) siblings.push(renderContainer(closed.token, closed.children, key));
      else siblings.push(renderLeaf(token, key, tokens[index - 2]?.type === "list_item_open"));
    }
  });
  return rootNodes;
}

const getAttribute = (token: Token, name: string) => token.attrGet(name)?.toString();

function renderContainer(token: Token, children: ReactNode[], key: number): ReactNode {
  switch (token.tag) {
    case "a":
      return (
        <SafeLink key={key} url={getAttribute(token, "href") ?? ""}>
          {children}
        </SafeLink>
      );
    case "ol":
      return createElement("ol", { key, start: getAttribute(token, "start") }, children);
    case "th":
    case "td": {
      const textAlign = getAttribute(token, "style")?.split(":")[1] as CSSProperties["textAlign"];
      return createElement(token.tag, { key, style: { textAlign } }, children);
    }
    case "table":
      // The table is focusable so that a wide one can be scrolled with the keyboard.
      return createElement("table", { key, tabIndex: 0 }, children);
    default:
      // Headings in a message are demoted to rank below the page's own headings.
      return createElement(
        token.tag.replace(/^h(\d)$/, (_, level) => `h${Math.min(Number(level) + 2, 6)}`),
        { key },
        children,
      );
  }
}

function renderLeaf(token: Token, key: number, startsListItem: boolean): ReactNode {
  switch (token.type) {
    case "inline":
      return startsListItem ? renderListItem(token.children ?? []) : renderTokens(token.children ?? []);
    case "fence":
    case "code_block":
      return (
        <CodeBlock key={key} code={token.content.replace(/\n$/, "")} language={token.info.trim().split(/\s/)[0]} />
      );
    case "code_inline":
      return <code key={key}>{token.content}</code>;
    case "math":
      return <Formula key={key} tex={token.content} source={token.markup} display={token.block} />;
    case "math_source":
      return <FormulaSource key={key} source={token.markup} display={token.block} />;
    case "image":
      return <SafeImage key={key} url={getAttribute(token, "src") ?? ""} description={token.content} />;
    case "softbreak":
    case "hardbreak":
      return <br key={key} />;
    case "hr":
      return <hr key={key} />;
    default:
      return token.content;
  }
}

/** Renders a list item's content, with a checkbox if it starts with "[ ]" or "[x]". */
function renderListItem(tokens: Token[]): ReactNode {
  const [first] = tokens;
  const checkbox = first?.type === "text" ? /^\[([ xX])\] /.exec(first.content) : null;
  if (!first || !checkbox) return renderTokens(tokens);
  first.content = first.content.slice(3);
  const done = checkbox[1] !== " ";
  return [
    <input key="box" type="checkbox" disabled checked={done} aria-label={done ? "Done" : "To do"} />,
    renderTokens(tokens),
  ];
}
