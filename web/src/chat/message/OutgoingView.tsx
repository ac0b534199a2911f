import { useStore } from "../../api/store";
import { readDraft, writeDraft } from "../../outbox/drafts";
import { discard, save, type Outgoing } from "../../outbox/queue";
import { delays, sendNow } from "../../outbox/sender";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Markdown } from "../../ui/Markdown";
import { Notice } from "../../ui/Notice";
import { useChat } from "../context";
import styles from "./Message.module.css";
import { roleNames } from "./MessageView";

/** A message of the outbox. Only the `first` of a conversation is being tried; the others wait for it. */
export function OutgoingView({ message, first }: { message: Outgoing; first: boolean }) {
  const { thread, focusComposer } = useChat();
  const delay = useStore(delays)[message.conversationId];
  const { refusal } = message;
  const failure = refusal ?? (first && delay !== "reply" && delay?.code !== "OFFLINE" ? delay : undefined);

  function state() {
    if (refusal) return "Not sent";
    if (delay === "reply") return "Queued until the reply ends";
    if (delay) return "Queued: it will be sent when the server is back";
    return first ? "Sending" : "Queued";
  }

  function resend(change: Partial<Outgoing> = {}) {
    save({ ...message, ...change, refusal: undefined });
    sendNow();
    focusComposer();
  }

  function takeBack() {
    writeDraft(thread.id, [message.text, readDraft(thread.id)].filter(Boolean).join("\n\n"));
    discard(message);
    focusComposer();
  }

  const atEnd = (
    <Button small onClick={() => resend({ branch: false, parentId: undefined })}>
      Send at the end
    </Button>
  );

  return (
    <article tabIndex={0} aria-label="Unsent" className={styles.message} data-role={message.role} data-outgoing>
      <div className={styles.byline}>
        <strong>{roleNames[message.role]}</strong>
        <span role="status">{state()}</span>
      </div>
      <div className={styles.body}>
        <Markdown text={message.text} />
      </div>
      {message.unsaved && (
        <div className={styles.status}>
          <Notice tone="warning">The browser's storage is full, so keep this tab open until the message is sent.</Notice>
        </div>
      )}
      {failure && (
        <div className={styles.status}>
          <ErrorNotice
            error={failure}
            onRetry={() => resend()}
            actions={
              <>
                {failure.code === "STALE_LEAF" && (
                  <Button small variant="primary" onClick={() => resend({ branch: true })}>
                    Send as a branch
                  </Button>
                )}
                {(failure.code === "STALE_LEAF" || (failure.code === "NOT_FOUND" && message.branch)) && atEnd}
              </>
            }
          />
        </div>
      )}
      <div className={styles.toolbar}>
        {(refusal || delay || !first) && (
          <Button small variant="quiet" title="Move the text back to the message box" onClick={takeBack}>
            Take back
          </Button>
        )}
      </div>
    </article>
  );
}
