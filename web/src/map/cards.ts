import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Tree, TreeNode } from "./treeSource";

/** What the map draws: a node, or a folded run of nodes that begins with that node and has its id. */
export interface Card {
  id: string;
  node: TreeNode;
  folded?: string[];
  bookmark?: string;
  onWorldLine: boolean;
  isLeaf: boolean;
  parent?: Card;
  children: Card[];
  /** Its centre. */
  x: number;
  y: number;
}

export const cardWidth = 148;
export const cardHeight = 58;
export const columnWidth = cardWidth + 14;
export const rowHeight = cardHeight + 26;

/** A shorter run is not worth folding. */
const shortestFold = 5;

/** Lays out the tree, with each long run folded in which nothing branches or is marked. */
export function cardsOf({ nodes, leafId, bookmarks }: Tree, unfolded: ReadonlySet<string>): Map<string, Card> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const childrenOf = new Map<string | undefined, TreeNode[]>();
  for (const node of nodes) {
    const siblings = childrenOf.get(node.parentId ?? undefined);
    if (siblings) siblings.push(node);
    else childrenOf.set(node.parentId ?? undefined, [node]);
  }
  const worldLine = new Set<string>();
  for (let id = leafId; id; id = byId.get(id)?.parentId ?? undefined) worldLine.add(id);

  const onlyChild = (id?: string | null) => {
    const children = id ? childrenOf.get(id) : undefined;
    return children?.length === 1 ? children[0] : undefined;
  };
  // A branch's first node stays, and so do the two before its end or its next fork.
  const foldable = ({ id, parentId, role }: TreeNode) =>
    role && onlyChild(parentId) && onlyChild(onlyChild(id)?.id) && !bookmarks.has(id) && !unfolded.has(id);

  const cards = new Map<string, Card>();
  const roots: Card[] = [];
  /** The card of each node, folded or not. */
  const cardOf = new Map<string, Card>();
  for (const node of nodes) {
    if (cardOf.has(node.id)) continue;
    const run: string[] = [];
    for (let next = node; foldable(next); next = onlyChild(next.id)!) run.push(next.id);
    const { id } = node;
    const parent = cardOf.get(node.parentId ?? "");
    const folded = run.length >= shortestFold ? run : undefined;
    const card: Card = { id, node, folded, parent, children: [], bookmark: bookmarks.get(id), onWorldLine: worldLine.has(id), isLeaf: id === leafId, x: 0, y: 0 };
    (parent?.children ?? roots).push(card);
    cards.set(id, card);
    for (const member of folded ?? [id]) cardOf.set(member, card);
  }
  place(roots);
  return cards;
}

function place(roots: Card[]) {
  type Placed = Pick<Card, "children" | "x" | "y">;
  const layout = tidyTree<Placed>()
    .nodeSize([columnWidth, rowHeight])
    .separation(() => 1);
  layout(hierarchy<Placed>({ children: roots, x: 0, y: 0 })).each(({ data, x, y }) => Object.assign(data, { x, y }));
}

/** Where an arrow key leads. Down keeps to the worldLine, and left and right go along a row. */
export function neighbourOf(card: Card, key: string, cards: Map<string, Card>): Card | undefined {
  if (key === "ArrowUp") return card.parent;
  if (key === "ArrowDown") return card.children.find(({ onWorldLine }) => onWorldLine) ?? card.children[0];
  const all = [...cards.values()];
  if (key === "Home") return all.find(({ onWorldLine }) => onWorldLine);
  if (key === "End") return all.find(({ isLeaf }) => isLeaf);
  const row = all.filter(({ y }) => y === card.y).sort((a, b) => a.x - b.x);
  return row[row.indexOf(card) + (key === "ArrowLeft" ? -1 : 1)];
}
