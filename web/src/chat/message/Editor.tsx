import { useEffect, useRef } from "react";
import { useDraft, writeDraft } from "../../outbox/drafts";
import { Button } from "../../ui/Button";
import { useChat } from "../context";
import { useReplyOptions } from "../replyOptions";
import { TextBox, TextBoxButtons, TextBoxFrame } from "../TextBox";
import type { Message } from "../thread/path";
import styles from "./Message.module.css";

/** Shown for as long as the message has a draft, so an edit outlasts scrolling away and reloading. */
export function Editor({ message }: { message: Message }) {
  const { actions, focusComposer } = useChat();
  const options = useReplyOptions();
  const text = useDraft(message.id) ?? "";
  const blank = text.trim() === "";
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    // The Edit button has just gone, and the focus with it. An editor that only scrolls into view leaves the focus alone.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, []);

  function cancel() {
    box.current?.closest("article")?.focus({ preventScroll: true });
    writeDraft(message.id, null);
  }

  function send() {
    if (blank) return;
    writeDraft(message.id, null);
    actions.edit(message, text, options);
    focusComposer();
  }

  return (
    <div className={styles.editor}>
      <TextBoxFrame>
        <TextBox
          ref={box}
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
          <Button small variant="primary" disabled={blank} onClick={send}>
            Send as a new branch
          </Button>
        </TextBoxButtons>
      </TextBoxFrame>
    </div>
  );
}
