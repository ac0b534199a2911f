import { useEffect } from "react";
import { isComposing } from "../ui/keys";
import type { ChatActions } from "./actions";

/** Stops the replies on an Escape that nothing else on the page has used, such as a menu, a dialog or an edit. */
export function useEscapeToStop(actions: ChatActions) {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { key, target, defaultPrevented } = event;
      if (key !== "Escape" || defaultPrevented || isComposing(event)) return;
      const isInChat = target === document.body || (target as Element).closest("main");
      if (isInChat && !document.querySelector("dialog[open]")) actions.stopReplies();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [actions]);
}
