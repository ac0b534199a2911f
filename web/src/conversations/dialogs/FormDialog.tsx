import { useEffect, useState, type FormEvent, type ReactNode } from "react";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { isComposing } from "../../ui/keys";
import { useConversations } from "../context";
import { useAsyncAction } from "../useAsyncAction";
import styles from "./FormDialog.module.css";

interface Props {
  title: string;
  /** The text of the submit button. */
  submitLabel: string;
  onSubmit: () => Promise<unknown>;
  danger?: boolean;
  disabled?: boolean;
  wide?: boolean;
  children: ReactNode;
}

/** A dialog with a form. It closes only after `onSubmit` succeeds, so a failure never loses what the user typed. */
export function FormDialog({ title, submitLabel, onSubmit, danger, disabled, wide, children }: Props) {
  const { closeDialog } = useConversations();
  const [done, setDone] = useState(false);
  const saving = useAsyncAction(() => onSubmit().then(() => setDone(true)));
  // The dialog closes through state, so that a response that arrives after Cancel cannot close a later dialog.
  useEffect(() => {
    if (done) closeDialog();
  }, [done, closeDialog]);

  function submit(event: FormEvent) {
    event.preventDefault();
    saving.run();
  }

  return (
    <Dialog title={title} wide={wide} onClose={closeDialog}>
      <form className={styles.form} onSubmit={submit}>
        {children}
        {saving.failed && <ErrorNotice error={saving.error} onRetry={saving.run} />}
        <DialogActions>
          <Button data-autofocus={danger || undefined} onClick={closeDialog}>
            Cancel
          </Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} disabled={disabled} aria-disabled={saving.busy}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

interface NameProps extends Pick<Props, "title" | "submitLabel"> {
  label: string;
  initialName?: string;
  onSubmit: (name: string) => Promise<unknown>;
  children?: ReactNode;
}

export function NameDialog({ label, initialName = "", onSubmit, children, ...dialog }: NameProps) {
  const [name, setName] = useState(initialName);
  return (
    <FormDialog {...dialog} disabled={name.trim() === ""} onSubmit={() => onSubmit(name.trim())}>
      {children}
      <label>
        {label}
        <input
          data-autofocus
          dir="auto"
          value={name}
          onChange={(event) => setName(event.target.value)}
          onFocus={(event) => event.target.select()}
          onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
        />
      </label>
    </FormDialog>
  );
}
