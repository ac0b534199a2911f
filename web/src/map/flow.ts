import { Position, type Edge, type Node, type NodeHandle } from "@xyflow/react";
import { cardHeight, cardWidth, type Card } from "./cards";
import styles from "./TreeMap.module.css";

export type CardNode = Node<{ card: Card }, "card">;

const slimHeight = 28;

const heightOf = ({ folded, node, bookmark }: Card) => (folded || (!node.role && !bookmark) ? slimHeight : cardHeight);

// With sizes and handles given, React Flow need not draw every card once in order to measure it.
const handlesOf = (height: number): NodeHandle[] => [
  { type: "target", position: Position.Top, x: cardWidth / 2, y: 0, width: 0, height: 0 },
  { type: "source", position: Position.Bottom, x: cardWidth / 2, y: height, width: 0, height: 0 },
];

export function flowOf(cards: Map<string, Card>): { nodes: CardNode[]; edges: Edge[] } {
  const all = [...cards.values()];
  const nodes = all.map((card): CardNode => {
    const size = { width: cardWidth, height: heightOf(card) };
    const position = { x: card.x - size.width / 2, y: card.y - size.height / 2 };
    return { id: card.id, type: "card", data: { card }, position, ...size, measured: size, handles: handlesOf(size.height) };
  });
  const edges = all
    .filter(({ parent }) => parent)
    // The lit ones last, so that they lie on top where lines share a stretch.
    .sort((a, b) => Number(a.onWorldLine) - Number(b.onWorldLine))
    .map(({ id, parent, onWorldLine }): Edge => ({
      id,
      source: parent!.id,
      target: id,
      className: onWorldLine ? styles.lit : undefined,
      domAttributes: { "aria-hidden": true },
    }));
  return { nodes, edges };
}
