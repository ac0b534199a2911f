import { useEffect, useState, type FormEvent, type ReactNode } from "react";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { isComposing } from "../../ui/keys";
import { useConversations } from "../context";
import { useAction } from "../useAction";
import styles from "./FormDialog.module.css";

interface Props {
  title: string;
  /** The word on the button. */
  action: string;
  onSubmit: () => Promise<unknown>;
  danger?: boolean;
  disabled?: boolean;
  wide?: boolean;
  children: ReactNode;
}

/** Closes only once its action has succeeded, so a failure loses nothing that was typed. */
export function FormDialog({ title, action, onSubmit, danger, disabled, wide, children }: Props) {
  const { closeDialog } = useConversations();
  const [done, setDone] = useState(false);
  const saving = useAction(() => onSubmit().then(() => setDone(true)));
  // Through state, so that an answer that comes after Cancel cannot close the next dialog.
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
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

interface NameProps extends Pick<Props, "title" | "action"> {
  label: string;
  initial?: string;
  onSubmit: (name: string) => Promise<unknown>;
  children?: ReactNode;
}

export function NameDialog({ label, initial = "", onSubmit, children, ...dialog }: NameProps) {
  const [name, setName] = useState(initial);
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
