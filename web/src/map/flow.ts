import { Position, type Edge, type Node, type NodeHandle } from "@xyflow/react";
import { cardHeight, cardWidth, type Card } from "./cards";
import styles from "./TreeMap.module.css";

export type CardNode = Node<{ card: Card }, "card">;

const compactCardHeight = 28;

const getCardHeight = ({ collapsedIds, node, bookmark }: Card) =>
  collapsedIds || (!node.role && !bookmark) ? compactCardHeight : cardHeight;

// Giving React Flow the sizes and handles saves it from rendering every card once to measure it.
const createHandles = (height: number): NodeHandle[] => [
  { type: "target", position: Position.Top, x: cardWidth / 2, y: 0, width: 0, height: 0 },
  { type: "source", position: Position.Bottom, x: cardWidth / 2, y: height, width: 0, height: 0 },
];

/** Converts cards to React Flow's nodes and edges. */
export function toFlowElements(cards: Map<string, Card>): { nodes: CardNode[]; edges: Edge[] } {
  const all = [...cards.values()];
  const nodes = all.map((card): CardNode => {
    const size = { width: cardWidth, height: getCardHeight(card) };
    const position = { x: card.x - size.width / 2, y: card.y - size.height / 2 };
    return {
      id: card.id,
      type: "card",
      data: { card },
      position,
      ...size,
      measured: size,
      handles: createHandles(size.height),
    };
  });
  const edges = all
    .filter(({ parent }) => parent)
    // Highlighted edges come last, so that they are drawn on top where edges overlap.
    .sort((a, b) => Number(a.onWorldLine) - Number(b.onWorldLine))
    .map(({ id, parent, onWorldLine }): Edge => ({
      id,
      source: parent!.id,
      target: id,
      className: onWorldLine ? styles.activeEdge : undefined,
      domAttributes: { "aria-hidden": true },
    }));
  return { nodes, edges };
}
