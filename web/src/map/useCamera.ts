import { useReactFlow } from "@xyflow/react";
import type { RefObject } from "react";
import { columnWidth, rowHeight, type Card } from "./cards";

/** Below this a card's text cannot be read. */
const readableZoom = 0.75;
/** Room for the buttons above the cards. */
const toolbarHeight = 44;

/** Moves what the map shows. `frame` is the element that it fills. */
export function useCamera(frame: RefObject<HTMLElement | null>) {
  const flow = useReactFlow();
  const size = () => ({ width: frame.current?.clientWidth ?? 0, height: (frame.current?.clientHeight ?? 0) - toolbarHeight });

  /** Pans no further than it takes to have the card in sight. */
  function reveal(card: Card, from = flow.getViewport()) {
    const { width, height } = size();
    const { zoom } = from;
    const within = (offset: number, centre: number, span: number, room: number) =>
      Math.min(Math.max(offset, (span / 2 - centre) * zoom), room - (centre + span / 2) * zoom);
    const x = within(from.x, card.x, columnWidth, width);
    const y = within(from.y - toolbarHeight, card.y, rowHeight + 20, height) + toolbarHeight;
    void flow.setViewport({ x, y, zoom });
  }

  /** Shows the whole tree if it can be read at that size, and otherwise what surrounds the card. */
  function frameAround(card: Card, cards: Map<string, Card>) {
    const { width, height } = size();
    let [left, right, bottom] = [card.x, card.x, card.y];
    for (const { x, y } of cards.values()) [left, right, bottom] = [Math.min(left, x), Math.max(right, x), Math.max(bottom, y)];
    const wholeWidth = right - left + columnWidth;
    const zoom = Math.max(readableZoom, Math.min(1, width / wholeWidth, height / (bottom + 20)));
    const middle = wholeWidth * zoom > 2 * width ? card.x : (left + right) / 2;
    reveal(card, { x: width / 2 - middle * zoom, y: toolbarHeight + (10 - rowHeight / 2) * zoom, zoom });
  }

  return { reveal, frameAround };
}
