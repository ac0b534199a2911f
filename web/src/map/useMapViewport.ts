import { useReactFlow } from "@xyflow/react";
import type { RefObject } from "react";
import { columnWidth, rowHeight, type Card } from "./cards";

/** A card's text is unreadable below this zoom level. */
const minReadableZoom = 0.75;
/** This height is reserved for the buttons above the cards. */
const toolbarHeight = 44;

/** Returns functions that pan and zoom the map. `container` is the element that the map fills. */
export function useMapViewport(container: RefObject<HTMLElement | null>) {
  const flow = useReactFlow();
  const size = () => ({
    width: container.current?.clientWidth ?? 0,
    height: (container.current?.clientHeight ?? 0) - toolbarHeight,
  });

  /** Pans just far enough to bring the card into view. */
  function panIntoView(card: Card, from = flow.getViewport()) {
    const { width, height } = size();
    const { zoom } = from;
    const clampOffset = (offset: number, centre: number, cardSize: number, viewportSize: number) =>
      Math.min(Math.max(offset, (cardSize / 2 - centre) * zoom), viewportSize - (centre + cardSize / 2) * zoom);
    const x = clampOffset(from.x, card.x, columnWidth, width);
    const y = clampOffset(from.y - toolbarHeight, card.y, rowHeight + 20, height) + toolbarHeight;
    void flow.setViewport({ x, y, zoom });
  }

  /** Fits the whole tree into view if its text stays readable, and otherwise shows the area around the card. */
  function fitAround(card: Card, cards: Map<string, Card>) {
    const { width, height } = size();
    let [left, right, bottom] = [card.x, card.x, card.y];
    for (const { x, y } of cards.values())
      [left, right, bottom] = [Math.min(left, x), Math.max(right, x), Math.max(bottom, y)];
    const treeWidth = right - left + columnWidth;
    const zoom = Math.max(minReadableZoom, Math.min(1, width / treeWidth, height / (bottom + 20)));
    const middle = treeWidth * zoom > 2 * width ? card.x : (left + right) / 2;
    panIntoView(card, { x: width / 2 - middle * zoom, y: toolbarHeight + (10 - rowHeight / 2) * zoom, zoom });
  }

  return { panIntoView, fitAround };
}
