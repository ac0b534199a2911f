import { retryNow } from "../../api/client";
import { useStore } from "../../api/store";
import { readDraft, writeDraft } from "../../outbox/drafts";
import { discardQueuedMessage, saveQueuedMessage, type QueuedMessage } from "../../outbox/queue";
import { sendDelays } from "../../outbox/sender";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { PlainText } from "../../ui/PlainText";
import { Notice } from "../../ui/Notice";
import { useChat } from "../context";
import styles from "./Message.module.css";
import { roleNames } from "./MessageView";

/**
 * Shows a message that is still in the outbox. Only the first queued message of a conversation is being sent, and the
 * others wait for it.
 */
export function QueuedMessageView({ message, isFirst }: { message: QueuedMessage; isFirst: boolean }) {
  const { thread, focusComposer } = useChat();
  const delay = useStore(sendDelays)[message.conversationId];
  const { refusal } = message;
  const failure = refusal ?? (isFirst && delay !== "reply" && delay?.code !== "OFFLINE" ? delay : undefined);

  function statusText() {
    if (refusal) return "Not sent";
    if (delay === "reply") return "Queued until the reply ends";
    if (delay) return "Queued: it will be sent when the server is back";
    return isFirst ? "Sending" : "Queued";
  }

  function resend(change: Partial<QueuedMessage> = {}) {
    saveQueuedMessage({ ...message, ...change, refusal: undefined });
    retryNow();
    focusComposer();
  }

  function moveBackToComposer() {
    writeDraft(thread.id, [message.text, readDraft(thread.id)].filter(Boolean).join("\n\n"));
    discardQueuedMessage(message);
    focusComposer();
  }

  const sendAtEndButton = (
    <Button small onClick={() => resend({ branch: false, parentId: undefined })}>
      Send at the end
    </Button>
  );

  return (
    <article tabIndex={0} aria-label="Unsent" className={styles.message} data-role={message.role} data-outgoing>
      <div className={styles.byline}>
        <strong>{roleNames[message.role]}</strong>
        <span role="status">{statusText()}</span>
      </div>
      <div className={styles.body}>
        <PlainText text={message.text} />
      </div>
      {message.unsaved && (
        <div className={styles.status}>
          <Notice tone="warning">
            The browser's storage is full, so keep this tab open until the message is sent.
          </Notice>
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
                {(failure.code === "STALE_LEAF" || (failure.code === "NOT_FOUND" && message.branch)) && sendAtEndButton}
              </>
            }
          />
        </div>
      )}
      <div className={styles.toolbar}>
        {(refusal || delay || !isFirst) && (
          <Button small variant="quiet" title="Move the text back to the message box" onClick={moveBackToComposer}>
            Take back
          </Button>
        )}
      </div>
    </article>
  );
}
