import { useLayoutEffect, useRef, useState, type KeyboardEvent } from "react";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { isComposing } from "../../ui/keys";
import { useConversations } from "../context";
import type { ConversationSummary } from "../conversationStore";
import { useAsyncAction } from "../useAsyncAction";
import styles from "./ConversationList.module.css";

interface Props {
  conversation: ConversationSummary;
  onDone: (keepFocus: boolean) => void;
}

/** Edits a title in place. Enter or blur saves, and Escape cancels. If saving fails, the editor keeps its text. */
export function TitleEditor({ conversation, onDone }: Props) {
  const { conversationStore } = useConversations();
  // The title is captured on mount, so that a title that the model generates meanwhile does not count as an edit.
  const [originalTitle] = useState(conversation.title);
  const [text, setText] = useState(originalTitle);
  const input = useRef<HTMLInputElement>(null);
  const finished = useRef(false);

  function finish() {
    finished.current = true;
    onDone(document.activeElement === input.current);
  }

  const saving = useAsyncAction(async () => {
    const title = text.trim();
    if (title !== "" && title !== originalTitle) await conversationStore.update(conversation.id, { title });
    finish();
  });

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event) || (event.key !== "Enter" && event.key !== "Escape")) return;
    // By default, Escape would also close the drawer on a phone, and Enter would follow the link that gets the focus.
    event.preventDefault();
    if (event.key === "Enter") saving.run();
    else finish();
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
        onBlur={() => !finished.current && !saving.failed && document.hasFocus() && saving.run()}
      />
      {saving.failed && <ErrorNotice error={saving.error} onRetry={saving.run} />}
    </div>
  );
}
