import { useEffect, useState, type ReactNode } from "react";
import { isTransient } from "../../api/errors";
import { useAsyncAction } from "../../conversations/useAsyncAction";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { toastError } from "../../ui/toasts";
import styles from "./ActionDialog.module.css";
import { Problem } from "./Loaded";
import { refreshAll } from "./useLoad";

interface Props {
  title: string;
  submitLabel: string;
  action: () => Promise<unknown>;
  onClose: () => void;
  danger?: boolean;
  disabled?: boolean;
  /** What to add to a failure after which the action may or may not have happened. */
  whenUncertain?: ReactNode;
  children: ReactNode;
}

/** A form that runs one action once, and closes when that has succeeded. */
export function ActionDialog({
  title,
  submitLabel,
  action,
  onClose,
  danger,
  disabled,
  whenUncertain,
  children,
}: Props) {
  const [done, setDone] = useState(false);
  const [dialog] = useState({ isOpen: true });
  useEffect(() => {
    dialog.isOpen = true;
    return () => void (dialog.isOpen = false);
  }, [dialog]);
  const { run, busy, failed, error } = useAsyncAction(async () => {
    try {
      await action();
      setDone(true);
    } catch (failure) {
      if (!dialog.isOpen) toastError(failure);
      throw failure;
    } finally {
      refreshAll();
    }
  });
  // Closing through state keeps an answer that arrives after Cancel from closing a later dialog.
  useEffect(() => {
    if (done) onClose();
  }, [done, onClose]);

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={styles.form}
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          if (!disabled && !done) run();
        }}
      >
        {children}
        {failed && <Problem error={error} />}
        {failed && isTransient(error) && whenUncertain}
        <DialogActions>
          <Button data-autofocus={danger || undefined} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} disabled={disabled} aria-disabled={busy}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  autoFocus?: boolean;
}

export function TextField({ label, value, onChange, placeholder, autoFocus }: FieldProps) {
  return (
    <label className={styles.field}>
      {label}
      <input
        dir="auto"
        autoCapitalize="off"
        spellCheck={false}
        data-autofocus={autoFocus || undefined}
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

interface ChoiceProps {
  /** Choices that share a group are radio buttons. One without a group is a checkbox. */
  group?: string;
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  /** What the choice means. */
  children: ReactNode;
}

export function Choice({ group, label, onChange, children, ...state }: ChoiceProps) {
  return (
    <label className={styles.choice}>
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        onChange={(event) => onChange(event.target.checked)}
        {...state}
      />
      {label} <small>{children}</small>
    </label>
  );
}
