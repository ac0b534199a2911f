import MarkdownIt from "markdown-it";
import { createElement, type CSSProperties, type ReactNode } from "react";
import { CodeBlock } from "./CodeBlock";
import { SafeImage, SafeLink } from "./links";

// Only the parser is used. Its tokens become React elements, so no text is ever read as HTML.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true, maxNesting: 20 });
// Without this, a file name such as main.py would be a link.
parser.linkify.set({ fuzzyLink: false });

type Token = ReturnType<typeof parser.parse>[number];

/** Emphasis nests without the parser's limit, and a table's missing cells are filled in: a short text can ask for a lot. */
const deepest = 40;
const mostTokens = 30_000;

export function renderMarkdown(text: string): ReactNode {
  const tokens = parser.parse(text, {});
  return tokens.length > mostTokens ? <CodeBlock code={text} /> : render(tokens);
}

function render(tokens: Token[]): ReactNode[] {
  const top: ReactNode[] = [];
  const open: { token: Token; children: ReactNode[] }[] = [];
  let tooDeep = 0;
  tokens.forEach((token, index) => {
    // A tight list's paragraphs are hidden.
    if (token.hidden) return;
    if (token.nesting === 1) {
      if (open.length < deepest) open.push({ token, children: [] });
      else tooDeep++;
    } else if (token.nesting === -1 && tooDeep > 0) tooDeep--;
    else {
      const closed = token.nesting === -1 ? open.pop() : undefined;
      const siblings = open.at(-1)?.children ?? top;
      const key = siblings.length;
      if (closed) siblings.push(container(closed.token, closed.children, key));
      else siblings.push(leaf(token, key, tokens[index - 2]?.type === "list_item_open"));
    }
  });
  return top;
}

const attribute = (token: Token, name: string) => token.attrGet(name)?.toString();

function container(token: Token, children: ReactNode[], key: number): ReactNode {
  switch (token.tag) {
    case "a":
      return (
        <SafeLink key={key} url={attribute(token, "href") ?? ""}>
          {children}
        </SafeLink>
      );
    case "ol":
      return createElement("ol", { key, start: attribute(token, "start") }, children);
    case "th":
    case "td": {
      const textAlign = attribute(token, "style")?.split(":")[1] as CSSProperties["textAlign"];
      return createElement(token.tag, { key, style: { textAlign } }, children);
    }
    case "table":
      // Focusable, so that the keyboard can scroll a wide one.
      return createElement("table", { key, tabIndex: 0 }, children);
    default:
      // A message's headings rank below the page's own.
      return createElement(token.tag.replace(/^h(\d)$/, (_, level) => `h${Math.min(Number(level) + 2, 6)}`), { key }, children);
  }
}

function leaf(token: Token, key: number, startsListItem: boolean): ReactNode {
  switch (token.type) {
    case "inline":
      return startsListItem ? listItem(token.children ?? []) : render(token.children ?? []);
    case "fence":
    case "code_block":
      return <CodeBlock key={key} code={token.content.replace(/\n$/, "")} language={token.info.trim().split(/\s/)[0]} />;
    case "code_inline":
      return <code key={key}>{token.content}</code>;
    case "image":
      return <SafeImage key={key} url={attribute(token, "src") ?? ""} description={token.content} />;
    case "softbreak":
    case "hardbreak":
      return <br key={key} />;
    case "hr":
      return <hr key={key} />;
    default:
      return token.content;
  }
}

function listItem(tokens: Token[]): ReactNode {
  const [first] = tokens;
  const box = first?.type === "text" ? /^\[([ xX])\] /.exec(first.content) : null;
  if (!first || !box) return render(tokens);
  first.content = first.content.slice(3);
  const done = box[1] !== " ";
  return [<input key="box" type="checkbox" disabled checked={done} aria-label={done ? "Done" : "To do"} />, render(tokens)];
}
