import { useLayoutEffect, useRef, useState, type KeyboardEvent } from "react";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { isComposing } from "../../ui/keys";
import { useConversations } from "../context";
import type { Summary } from "../directory";
import { useAction } from "../useAction";
import styles from "./ConversationList.module.css";

interface Props {
  conversation: Summary;
  onDone: (keepFocus: boolean) => void;
}

/** Enter or leaving it saves, and Escape cancels. If saving fails it stays, with what was typed. */
export function TitleEditor({ conversation, onDone }: Props) {
  const { directory } = useConversations();
  // Not the live title: one that a model writes meanwhile must not count as the user's change.
  const [original] = useState(conversation.title);
  const [text, setText] = useState(original);
  const input = useRef<HTMLInputElement>(null);
  const ended = useRef(false);

  function end() {
    ended.current = true;
    onDone(document.activeElement === input.current);
  }

  const saving = useAction(async () => {
    const title = text.trim();
    if (title !== "" && title !== original) await directory.change(conversation.id, { title });
    end();
  });

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event) || (event.key !== "Enter" && event.key !== "Escape")) return;
    // Or Escape would shut a phone's sidebar too, and Enter follow the link that gets the focus.
    event.preventDefault();
    if (event.key === "Enter") saving.run();
    else end();
  }

  return (
    <div className={styles.editor}>
      <input
        ref={input}
        aria-label="Title"
        dir="auto"
        value={text}
        readOnly={saving.busy}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={() => !ended.current && !saving.failed && document.hasFocus() && saving.run()}
      />
      {saving.failed && <ErrorNotice error={saving.error} onRetry={saving.run} />}
    </div>
  );
}
