import { useEffect } from "react";
import type { ChatActions } from "./actions";

/** Stops the replies on an Escape that nothing else on the page has used, such as a menu, a dialog or an edit. */
export function useEscapeToStop(actions: ChatActions) {
  useEffect(() => {
    function onKeyDown({ key, target, defaultPrevented, isComposing, keyCode }: KeyboardEvent) {
      // Safari ends a composition before it reports the key, and then gives only this code.
      if (key !== "Escape" || defaultPrevented || isComposing || keyCode === 229) return;
      const isInChat = target === document.body || (target as Element).closest("main");
      if (isInChat && !document.querySelector("dialog[open]")) actions.stopReplies();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [actions]);
}
