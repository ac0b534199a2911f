import { useEffect } from "react";
import { useConversations } from "../context";
import { SearchDialog } from "./SearchDialog";

export function SearchShortcut() {
  const { showDialog } = useConversations();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key.toLowerCase() !== "k")
        return;
      event.preventDefault();
      // An open form is not replaced, because it may contain text that the user typed.
      if (!document.querySelector("dialog[open] form")) showDialog(<SearchDialog />);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [showDialog]);
  return null;
}
