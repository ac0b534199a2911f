import { useState } from "react";
import { Button } from "../../ui/Button";
import { ConfirmDialog, Dialog, DialogActions } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { useChat } from "../context";
import type { Message } from "../thread/path";
import styles from "./Message.module.css";

export function BookmarkDialog({
  nodeId,
  label: initial,
  onClose,
}: {
  nodeId: string;
  label: string;
  onClose: () => void;
}) {
  const { actions } = useChat();
  const [label, setLabel] = useState(initial);
  const [error, setError] = useState<unknown>();
  return (
    <Dialog title="Bookmark this message" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          actions.setBookmark(nodeId, label).then(onClose, setError);
        }}
      >
        <label className={styles.field}>
          Label (optional)
          <input data-autofocus value={label} onChange={(event) => setLabel(event.target.value)} />
        </label>
        {error !== undefined && <ErrorNotice error={error} />}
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

export function DeleteDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const { actions, focusComposer } = useChat();
  const choices = (["version", "message", "subtree"] as const).slice(message.versions.length > 1 ? 0 : 1);
  const [scope, setScope] = useState(choices[0]);
  function confirm() {
    if (scope === "version") actions.deleteVersion(message.currentVersion!.id);
    else actions.deleteMessage(message.id, scope === "subtree");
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
