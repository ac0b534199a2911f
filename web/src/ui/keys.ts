import type { KeyboardEvent } from "react";

/**
 * Whether an input method is handling the key. Safari ends the composition before the keydown event, so there only the
 * key code shows it.
 */
export const isComposing = (event: KeyboardEvent | globalThis.KeyboardEvent) =>
  ("nativeEvent" in event ? event.nativeEvent : event).isComposing || event.keyCode === 229;
