import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Tree, TreeNode } from "./treeStore";

/** A box on the map. It stands for one node, or for a collapsed run of nodes, and has the id of the first node. */
export interface Card {
  id: string;
  node: TreeNode;
  collapsedIds?: string[];
  bookmark?: string;
  onWorldLine: boolean;
  isLeaf: boolean;
  parent?: Card;
  children: Card[];
  /** The coordinates of the card's centre. */
  x: number;
  y: number;
}

export const cardWidth = 148;
export const cardHeight = 58;
export const columnWidth = cardWidth + 14;
export const rowHeight = cardHeight + 26;

/** Runs with fewer nodes than this are not collapsed. */
const minCollapsedRun = 5;

/** Lays out the tree as cards. Each long run of messages without a fork, bookmark or separator becomes one card. */
export function layOutCards({ nodes, leafId, bookmarks }: Tree, expandedIds: ReadonlySet<string>): Map<string, Card> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const childrenByParentId = new Map<string | undefined, TreeNode[]>();
  for (const node of nodes) {
    const siblings = childrenByParentId.get(node.parentId ?? undefined);
    if (siblings) siblings.push(node);
    else childrenByParentId.set(node.parentId ?? undefined, [node]);
  }
  const worldLine = new Set<string>();
  for (let id = leafId; id; id = byId.get(id)?.parentId ?? undefined) worldLine.add(id);

  const onlyChild = (id?: string | null) => {
    const children = id ? childrenByParentId.get(id) : undefined;
    return children?.length === 1 ? children[0] : undefined;
  };
  // A branch's first node is never collapsed, and neither are the last two nodes before its end or its next fork.
  const isCollapsible = ({ id, parentId, role }: TreeNode) =>
    role && onlyChild(parentId) && onlyChild(onlyChild(id)?.id) && !bookmarks.has(id) && !expandedIds.has(id);

  const cards = new Map<string, Card>();
  const roots: Card[] = [];
  /** This maps every node to its card, including the nodes inside a collapsed run. */
  const cardByNodeId = new Map<string, Card>();
  for (const node of nodes) {
    if (cardByNodeId.has(node.id)) continue;
    const run: string[] = [];
    for (let next = node; isCollapsible(next); next = onlyChild(next.id)!) run.push(next.id);
    const { id } = node;
    const parent = cardByNodeId.get(node.parentId ?? "");
    const collapsedIds = run.length >= minCollapsedRun ? run : undefined;
    const card: Card = {
      id,
      node,
      collapsedIds,
      parent,
      children: [],
      bookmark: bookmarks.get(id),
      onWorldLine: worldLine.has(id),
      isLeaf: id === leafId,
      x: 0,
      y: 0,
    };
    (parent?.children ?? roots).push(card);
    cards.set(id, card);
    for (const member of collapsedIds ?? [id]) cardByNodeId.set(member, card);
  }
  assignPositions(roots);
  return cards;
}

function assignPositions(roots: Card[]) {
  type LayoutNode = Pick<Card, "children" | "x" | "y">;
  const layout = tidyTree<LayoutNode>()
    .nodeSize([columnWidth, rowHeight])
    .separation(() => 1);
  layout(hierarchy<LayoutNode>({ children: roots, x: 0, y: 0 })).each(({ data, x, y }) =>
    Object.assign(data, { x, y }),
  );
}

/** Returns the card that a navigation key moves to. Down prefers the worldLine, and left and right stay in the row. */
export function findNeighbour(card: Card, key: string, cards: Map<string, Card>): Card | undefined {
  if (key === "ArrowUp") return card.parent;
  if (key === "ArrowDown") return card.children.find(({ onWorldLine }) => onWorldLine) ?? card.children[0];
  const all = [...cards.values()];
  if (key === "Home") return all.find(({ onWorldLine }) => onWorldLine);
  if (key === "End") return all.find(({ isLeaf }) => isLeaf);
  const row = all.filter(({ y }) => y === card.y).sort((a, b) => a.x - b.x);
  return row[row.indexOf(card) + (key === "ArrowLeft" ? -1 : 1)];
}
