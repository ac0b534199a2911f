import type { KeyboardEvent } from "react";

/** Whether the key belongs to an input method. Safari ends the composition first, and only its key code tells. */
export const isComposing = (event: KeyboardEvent) => event.nativeEvent.isComposing || event.keyCode === 229;
