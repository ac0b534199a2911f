import type { ReactNode } from "react";
import { retryNow } from "../../api/client";
import { useStore } from "../../api/store";
import { restoreDraft } from "../../outbox/drafts";
import { typedText, type Action, type QueuedItem, type QueuedMessage } from "../../outbox/items";
import { discardItem, removeItem, saveItem } from "../../outbox/queue";
import { sendDelays } from "../../outbox/sender";
import { Button } from "../../ui/Button";
import { oncePerDoubleClick } from "../../ui/clicks";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { PlainText } from "../../ui/PlainText";
import { useChat, useRoleName } from "../context";
import { QueuedFileList } from "../files/FileList";
import { useOpenMessage } from "../useLinkedMessage";
import type { QueuedRow } from "../useQueuedItems";
import styles from "./Message.module.css";

const actionNames: Record<Action["kind"], string> = {
  separate: "Start a new context",
  reply: "Generate a reply",
  regenerate: "Regenerate a reply",
  switchBranch: "Switch to another branch",
  switchVersion: "Switch to another version",
  pin: "Pin a message",
  unpin: "Unpin a message",
  hide: "Hide a message from the model",
  show: "Show a message to the model",
  bookmark: "Set a bookmark",
  removeBookmark: "Remove a bookmark",
  rate: "Rate a reply",
  deleteMessage: "Delete a message",
  deleteVersion: "Delete a version",
  fork: "Fork into a new conversation",
};

/** Shows a message or an action that is still in the outbox. */
export function QueuedItemView({ item, isFirst, isStored }: QueuedRow) {
  const { focusComposer } = useChat();
  if (!item.action && !isStored) return <QueuedMessageView message={item} isFirst={isFirst} />;

  function cancel() {
    removeItem(item, isStored ? item.id : item.parentId);
    focusComposer();
  }

  return (
    <article tabIndex={0} aria-label="Queued action" className={styles.message}>
      <div className={styles.byline}>
        <strong>{actionNames[item.action?.kind ?? "reply"]}</strong>
        <Status item={item} isFirst={isFirst} />
        <Button small variant="quiet" onClick={oncePerDoubleClick(cancel)}>
          Cancel
        </Button>
      </div>
      {item.action && typedText(item) && <PlainText text={typedText(item)} />}
      <Problems item={item} isFirst={isFirst} />
    </article>
  );
}

function QueuedMessageView({ message, isFirst }: { message: QueuedMessage; isFirst: boolean }) {
  const { thread, focusComposer } = useChat();
  const openMessage = useOpenMessage(thread.id);
  const isDelayed = useStore(sendDelays)[thread.id] !== undefined;
  const resend = useResend(message);
  const roleName = useRoleName(message.role);
  const code = message.refusal?.code;
  const { messages } = thread.state.get().path;
  // Release 0.1.0 did not record which message an edit was of. Only its edits lacked `mayFollowOpenReply`.
  const isOldEdit = message.branch && message.mayFollowOpenReply === undefined;
  const editedId =
    message.edit?.nodeId ??
    (isOldEdit ? messages.find(({ parentId }) => parentId === message.parentId)?.id : undefined);

  function takeBack() {
    const { text, attachments = [], edit } = message;
    const details = { conversationId: thread.id, attachments, keptVersionId: edit?.keptVersionId };
    restoreDraft(editedId ?? thread.id, text, editedId ? details : { ...details, keptVersionId: undefined });
    discardItem(message);
    if (!editedId) focusComposer();
    else if (messages.some(({ id }) => id === editedId)) thread.showMessage(editedId);
    else openMessage(editedId);
  }

  return (
    <article tabIndex={0} aria-label="Unsent" className={styles.message} data-role={message.role} data-outgoing>
      <div className={styles.byline}>
        <strong>{roleName}</strong>
        <Status item={message} isFirst={isFirst} />
      </div>
      <div className={styles.body}>
        {message.text && <PlainText text={message.text} />}
        <QueuedFileList attachments={message.attachments} />
      </div>
      <Problems item={message} isFirst={isFirst}>
        {code === "STALE_LEAF" && (
          <Button small variant="primary" onClick={() => resend({ branch: true })}>
            Send as a branch
          </Button>
        )}
        {(code === "STALE_LEAF" || (code === "NOT_FOUND" && message.branch)) && (
          <Button small onClick={() => resend({ branch: false, parentId: undefined, edit: undefined })}>
            Send at the end
          </Button>
        )}
      </Problems>
      <div className={styles.toolbar}>
        {(code || isDelayed || !isFirst) && (
          <Button
            small
            variant="quiet"
            title={editedId ? "Go on editing" : "Move the text back to the message box"}
            onClick={oncePerDoubleClick(takeBack)}
          >
            Take back
          </Button>
        )}
      </div>
    </article>
  );
}

function useResend(item: QueuedItem) {
  const { focusComposer } = useChat();
  return (change?: Pick<QueuedMessage, "branch" | "parentId" | "edit">) => {
    saveItem({ ...item, ...change, refusal: undefined });
    retryNow();
    focusComposer();
  };
}

interface ItemProps {
  item: QueuedItem;
  isFirst: boolean;
}

function Status({ item, isFirst }: ItemProps) {
  const delay = useStore(sendDelays)[item.conversationId];
  function text() {
    if (item.refusal) return "Not sent";
    if (delay === "reply") return "Queued until the reply ends";
    if (delay?.code === "RATE_LIMITED") return "Queued until the server allows it";
    if (delay) return "Queued: it will be sent when the server is back";
    return isFirst ? "Sending" : "Queued";
  }
  return <span role="status">{text()}</span>;
}

/** Says what keeps an item from being sent. The children are buttons that offer a way out. */
function Problems({ item, isFirst, children }: ItemProps & { children?: ReactNode }) {
  const delay = useStore(sendDelays)[item.conversationId];
  const resend = useResend(item);
  const failure = item.refusal ?? (isFirst && delay !== "reply" && delay?.code !== "OFFLINE" ? delay : undefined);
  return (
    <>
      {item.unsaved && (
        <div className={styles.status}>
          <Notice tone="warning">The browser's storage is full, so keep this tab open until this is sent.</Notice>
        </div>
      )}
      {failure && (
        <div className={styles.status}>
          <ErrorNotice error={failure} onRetry={() => resend()} actions={children} />
        </div>
      )}
    </>
  );
}
