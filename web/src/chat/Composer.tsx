import { ArrowUp, Brain, ChevronDown, SeparatorHorizontal, Square } from "lucide-react";
import type { Ref } from "react";
import { useViewer } from "../api/viewer";
import { useDraft, writeDraft } from "../outbox/drafts";
import { Button, IconButton } from "../ui/Button";
import { oncePerDoubleClick } from "../ui/clicks";
import { Menu, MenuItem } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import styles from "./Composer.module.css";
import { useChat } from "./context";
import { AttachButton } from "./files/AttachButton";
import { DraftFileList } from "./files/FileList";
import { isReadyToSend, useDraftFiles } from "./files/useDraftFiles";
import { modelPreference, thinkPreference, useReplyOptions } from "./replyOptions";
import { TextBox, TextBoxButtons, TextBoxFrame } from "./TextBox";
import { useEscapeToStop } from "./useEscapeToStop";

/** The box for writing a new message. While `canStop` is true, it also shows a Stop button. */
export function Composer({ canStop, ref }: { canStop: boolean; ref: Ref<HTMLTextAreaElement> }) {
  const { thread, actions, focusComposer } = useChat();
  const { models } = useViewer();
  const options = useReplyOptions();
  const text = useDraft(thread.id) ?? "";
  const files = useDraftFiles(thread.id);
  const canSend = isReadyToSend(text, files);
  const isPhone = usePhoneWidth();
  useEscapeToStop(actions);

  function send() {
    if (!canSend) return;
    actions.send(options);
    focusComposer();
  }

  function stop() {
    actions.stopReplies();
    focusComposer();
  }

  return (
    <>
      {!options && (
        <Notice>
          No model is configured, so messages are stored without a reply. To add one, start the server with{" "}
          <code className={styles.flag}>--llm-base-url</code> and <code className={styles.flag}>--llm-models</code>.
        </Notice>
      )}
      <TextBoxFrame>
        <DraftFileList files={files} />
        <TextBox
          ref={ref}
          aria-label="Message"
          placeholder="Write a message"
          autoFocus={!isPhone}
          value={text}
          onChange={(event) => writeDraft(thread.id, event.target.value || null)}
          onPaste={files.onPaste}
          onEnter={send}
        />
        <TextBoxButtons>
          <AttachButton files={files} />
          {options && (
            <>
              <Menu
                small
                label={`Model: ${options.model}`}
                className={styles.model}
                text={
                  <>
                    <span>{options.model}</span>
                    <ChevronDown />
                  </>
                }
              >
                {models.map(({ name }) => (
                  <MenuItem key={name} checked={name === options.model} onSelect={() => modelPreference.set(name)}>
                    {name}
                  </MenuItem>
                ))}
              </Menu>
              <Button
                small
                variant="quiet"
                icon={Brain}
                title="Let the model work in a thinking session before it answers"
                aria-pressed={Boolean(options.think)}
                onClick={() => thinkPreference.set(options.think ? "off" : "on")}
              >
                <span className={isPhone ? "visually-hidden" : undefined}>Think</span>
              </Button>
            </>
          )}
          <IconButton
            small
            icon={SeparatorHorizontal}
            label="Start a new context"
            className={styles.last}
            onClick={oncePerDoubleClick(() => actions.addSeparator())}
          />
          {canStop && <IconButton variant="default" icon={Square} label="Stop" onClick={stop} />}
          <IconButton variant="primary" icon={ArrowUp} label="Send" disabled={!canSend} onClick={send} />
        </TextBoxButtons>
      </TextBoxFrame>
    </>
  );
}
