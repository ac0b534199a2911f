import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { Button, IconButton } from "./Button";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. A child with `data-autofocus` receives the focus. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing the dialog before it is unmounted returns the focus to the element that opened it.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" small onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

/** Asks for confirmation before an action that cannot be undone. */
export function ConfirmDialog({
  confirmLabel,
  onConfirm,
  children,
  ...dialog
}: Props & { confirmLabel: string; onConfirm: () => void }) {
  return (
    <Dialog {...dialog}>
      {children}
      <DialogActions>
        <Button data-autofocus onClick={dialog.onClose}>
          Cancel
        </Button>
        <Button variant="danger" onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
