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

/** A modal dialog, open for as long as it is rendered. An element with `data-autofocus` gets the focus. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing it before it leaves the page gives the focus back to what opened it.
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

/** Asks before something that cannot be undone. `action` is the word on the button. */
export function ConfirmDialog({ action, onConfirm, children, ...dialog }: Props & { action: string; onConfirm: () => void }) {
  return (
    <Dialog {...dialog}>
      {children}
      <DialogActions>
        <Button data-autofocus onClick={dialog.onClose}>
          Cancel
        </Button>
        <Button variant="danger" onClick={onConfirm}>
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
