import type { MouseEvent } from "react";

/** Wraps a click handler so that it ignores the second click of a double click, which may land on another button. */
export const oncePerDoubleClick = (handler: () => void) => (event: MouseEvent) => {
  if (event.detail <= 1) handler();
};
