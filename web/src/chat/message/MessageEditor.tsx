import { useEffect, useRef } from "react";
import { textOf } from "thoughtline";
import type { AttachmentInput } from "../../api/generated/graphql";
import {
  readDraft,
  readDraftDetails,
  useDraft,
  useDraftDetails,
  writeDraft,
  writeDraftDetails,
  type DraftDetails,
} from "../../outbox/drafts";
import { discardDraft } from "../../outbox/unsent";
import { Button } from "../../ui/Button";
import { useChat } from "../context";
import { AttachButton } from "../files/AttachButton";
import { DraftFileList } from "../files/FileList";
import { isReadyToSend, useDraftFiles } from "../files/useDraftFiles";
import { useReplyOptions } from "../replyOptions";
import { TextBox, TextBoxButtons, TextBoxFrame } from "../TextBox";
import type { Message, Version } from "../thread/path";
import styles from "./Message.module.css";

export function startEditing(conversationId: string, message: Message, version: Version) {
  writeDraftDetails(message.id, detailsOfEdit(conversationId, version));
  writeDraft(message.id, textOf(version));
}

function detailsOfEdit(conversationId: string, { id, parts }: Version): DraftDetails {
  const attachments = parts.flatMap((part): AttachmentInput[] => {
    if (part.__typename !== "Attachment") return [];
    const { filename, mediaType, url, file, fileText } = part;
    return [{ filename, mediaType, url, fileId: file?.id, text: fileText }];
  });
  const hasOtherParts = parts.some(({ __typename }) => __typename !== "TextPart" && __typename !== "Attachment");
  return { conversationId, attachments, keptVersionId: hasOtherParts ? id : undefined };
}

/** Edits a message. The editor is shown while the message has a draft, so an edit survives scrolling and reloading. */
export function MessageEditor({ message, version }: { message: Message; version: Version }) {
  const { thread, actions, focusComposer } = useChat();
  const options = useReplyOptions();
  const text = useDraft(message.id) ?? "";
  const keepsParts = useDraftDetails(message.id)?.keptVersionId !== undefined;
  const files = useDraftFiles(message.id);
  const canSend = isReadyToSend(text, files);
  const textarea = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    // Clicking Edit unmounts that button, which leaves the focus on the body. An editor that merely scrolls into view
    // must not take the focus.
    if (document.activeElement === document.body) textarea.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    // An edit that release 0.1.0 left open has only its text.
    if (readDraft(message.id) !== null && !readDraftDetails(message.id))
      writeDraftDetails(message.id, detailsOfEdit(thread.id, version));
  }, [thread, message.id, version]);

  function cancel() {
    textarea.current?.closest("article")?.focus({ preventScroll: true });
    discardDraft(message.id);
  }

  function send() {
    if (!canSend) return;
    actions.sendEdit(message, options);
    focusComposer();
  }

  return (
    <div className={styles.editor} data-draft-id={message.id}>
      <TextBoxFrame>
        <DraftFileList files={files} />
        <TextBox
          ref={textarea}
          aria-label="Edited text"
          value={text}
          onChange={(event) => writeDraft(message.id, event.target.value)}
          onPaste={files.onPaste}
          onEnter={send}
          onEscape={cancel}
        />
        <TextBoxButtons>
          <AttachButton files={files} className={styles.attach} />
          <Button small variant="quiet" onClick={cancel}>
            Cancel
          </Button>
          <Button small variant="primary" disabled={!canSend} onClick={send}>
            Send as a new branch
          </Button>
        </TextBoxButtons>
      </TextBoxFrame>
      {keepsParts && <p className={styles.note}>The message keeps its tool calls, reasoning and data.</p>}
    </div>
  );
}
