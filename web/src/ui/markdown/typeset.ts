// Typesets untrusted TeX. This module holds KaTeX, and is loaded when the first formula is shown.
import katex, { type KatexOptions } from "katex";
import "katex/dist/katex.css";

interface TreeNode {
  children?: TreeNode[];
  attributes?: Record<string, string>;
  toNode(): Element;
}

// `katex.render` gives no chance to measure the tree, or to remove the style attributes that the page's policy forbids.
const { __renderToDomTree: buildTree } = katex as unknown as {
  __renderToDomTree(tex: string, options: KatexOptions): TreeNode;
};

const maxLength = 5_000;
const maxElements = 10_000;
const maxDepth = 150;

/**
 * KaTeX counts a macro's expansions but not their size, so a definition can double its argument until memory runs out.
 * The other commands here write to the console, or are KaTeX's own.
 */
const unsafeCommand = /\\(?:[gex]?def|let|futurelet|\w{0,7}command|(?:err)?message|show)(?![a-z])|\\[a-z]*@/i;
/** `alignat` makes as many columns as it is told to, so an environment's name and that number must be plain. */
const unsafeEnvironment = /\\begin(?![a-z])(?!\s*\{(?:align(?:ed)?at\*?\}\s*\{\d\d?\}|(?!align(?:ed)?at)[a-z]+\*?\}))/i;

/** Returns the typeset formula, or undefined if it does not parse or would take too much to show. */
export function typeset(tex: string, displayMode: boolean): Element | undefined {
  if (tex.length > maxLength || unsafeCommand.test(tex) || unsafeEnvironment.test(tex)) return undefined;
  try {
    const tree = buildTree(tex, { displayMode, trust: false, strict: "ignore", maxSize: 30 });
    let elements = 0;
    const prepare = ({ attributes, children = [] }: TreeNode, depth: number): boolean => {
      if (attributes?.style) {
        attributes["data-style"] = attributes.style;
        delete attributes.style;
      }
      return ++elements <= maxElements && depth <= maxDepth && children.every((child) => prepare(child, depth + 1));
    };
    if (!prepare(tree, 0)) return undefined;
    const formula = tree.toNode();
    for (const element of formula.querySelectorAll<SVGElement>("[data-style]"))
      element.style.cssText = element.dataset.style!;
    return formula;
  } catch {
    return undefined;
  }
}
