import { useEffect, useRef } from "react";
import { useDraft, writeDraft } from "../../outbox/drafts";
import { Button } from "../../ui/Button";
import { useChat } from "../context";
import { useReplyOptions } from "../replyOptions";
import { TextBox, TextBoxButtons, TextBoxFrame } from "../TextBox";
import type { Message } from "../thread/path";
import styles from "./Message.module.css";

/** Edits a message. The editor is shown while the message has a draft, so an edit survives scrolling and reloading. */
export function MessageEditor({ message }: { message: Message }) {
  const { actions, focusComposer } = useChat();
  const options = useReplyOptions();
  const text = useDraft(message.id) ?? "";
  const isBlank = text.trim() === "";
  const textarea = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    // Clicking Edit unmounts that button, which leaves the focus on the body. An editor that merely scrolls into view
    // must not take the focus.
    if (document.activeElement === document.body) textarea.current?.focus({ preventScroll: true });
  }, []);

  function cancel() {
    textarea.current?.closest("article")?.focus({ preventScroll: true });
    writeDraft(message.id, null);
  }

  function send() {
    if (isBlank) return;
    writeDraft(message.id, null);
    actions.edit(message, text, options);
    focusComposer();
  }

  return (
    <div className={styles.editor}>
      <TextBoxFrame>
        <TextBox
          ref={textarea}
          aria-label="Edited text"
          value={text}
          onChange={(event) => writeDraft(message.id, event.target.value)}
          onEnter={send}
          onEscape={cancel}
        />
        <TextBoxButtons>
          <Button small variant="quiet" onClick={cancel}>
            Cancel
          </Button>
          <Button small variant="primary" disabled={isBlank} onClick={send}>
            Send as a new branch
          </Button>
        </TextBoxButtons>
      </TextBoxFrame>
    </div>
  );
}
