import { useState, type ChangeEvent } from "react";
import { Button } from "../../ui/Button";
import { ConfirmDialog, Dialog, DialogActions } from "../../ui/Dialog";
import { useChat } from "../context";
import type { Message, Version } from "../thread/path";
import styles from "./Message.module.css";

interface TextDialogProps {
  title: string;
  label: string;
  initialText: string;
  multiline?: boolean;
  /** Queues the text. If the server refuses it, the outbox keeps it and shows why. */
  onSave: (text: string) => void;
  onClose: () => void;
}

export function TextDialog({ title, label, initialText, multiline, onSave, onClose }: TextDialogProps) {
  const [text, setText] = useState(initialText);
  const fieldProps = {
    "data-autofocus": true,
    dir: "auto",
    value: text,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => setText(event.target.value),
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSave(text);
          onClose();
        }}
      >
        <label className={styles.field}>
          {label}
          {multiline ? <textarea rows={4} {...fieldProps} /> : <input {...fieldProps} />}
        </label>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

const deleteScopeLabels = {
  version: "Only this version",
  message: "Only this message, keeping the messages that follow it",
  subtree: "The message and all that follows it, on every branch",
};

export function DeleteDialog({
  message,
  version,
  onClose,
}: {
  message: Message;
  version: Version;
  onClose: () => void;
}) {
  const { actions, focusComposer } = useChat();
  const choices = (["version", "message", "subtree"] as const).slice(message.versions.length > 1 ? 0 : 1);
  const [scope, setScope] = useState(choices[0]);
  function confirm() {
    if (scope === "version") actions.run({ kind: "deleteVersion", versionId: version.id });
    else actions.run({ kind: "deleteMessage", nodeId: message.id, subtree: scope === "subtree" });
    onClose();
    // The button that would get the focus back is about to be removed with its message.
    if (scope !== "version") requestAnimationFrame(focusComposer);
  }
  return (
    <ConfirmDialog title="Delete for good?" confirmLabel="Delete" onConfirm={confirm} onClose={onClose}>
      <div role="radiogroup" aria-label="What to delete" className={styles.field}>
        {choices.map((choice) => (
          <label key={choice} className={styles.choice}>
            <input type="radio" name="extent" checked={choice === scope} onChange={() => setScope(choice)} />{" "}
            {deleteScopeLabels[choice]}
          </label>
        ))}
      </div>
    </ConfirmDialog>
  );
}
