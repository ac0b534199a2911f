import { ArrowUp, Brain, ChevronDown, SeparatorHorizontal, Square } from "lucide-react";
import type { Ref } from "react";
import { useViewer } from "../api/viewer";
import { useDraft, writeDraft } from "../outbox/drafts";
import { Button, IconButton } from "../ui/Button";
import { Menu, MenuItem } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import styles from "./Composer.module.css";
import { useChat } from "./context";
import { chosenModel, thinking, useReplyOptions } from "./replyOptions";
import { TextBox, TextBoxButtons, TextBoxFrame } from "./TextBox";

/** `writing` says that a reply is being written, and can be stopped. */
export function Composer({ writing, ref }: { writing: boolean; ref: Ref<HTMLTextAreaElement> }) {
  const { thread, actions, focusComposer } = useChat();
  const { models } = useViewer();
  const options = useReplyOptions();
  const text = useDraft(thread.id) ?? "";
  const blank = text.trim() === "";
  const phone = usePhoneWidth();

  function send() {
    if (blank) return;
    // In this order, so that the browser's storage need not hold the text twice.
    writeDraft(thread.id, null);
    actions.send(text, options);
    focusComposer();
  }

  function stop() {
    actions.stop();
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
        <TextBox
          ref={ref}
          aria-label="Message"
          placeholder="Write a message"
          autoFocus={!phone}
          value={text}
          onChange={(event) => writeDraft(thread.id, event.target.value || null)}
          onEnter={send}
          onEscape={stop}
        />
        <TextBoxButtons>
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
                  <MenuItem key={name} checked={name === options.model} onSelect={() => chosenModel.set(name)}>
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
                onClick={() => thinking.set(options.think ? "off" : "on")}
              >
                Think
              </Button>
            </>
          )}
          <IconButton small icon={SeparatorHorizontal} label="Start a new context" className={styles.last} onClick={() => actions.separate()} />
          {writing && <IconButton variant="default" icon={Square} label="Stop" onClick={stop} />}
          <IconButton variant="primary" icon={ArrowUp} label="Send" disabled={blank} onClick={send} />
        </TextBoxButtons>
      </TextBoxFrame>
    </>
  );
}
