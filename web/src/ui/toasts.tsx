import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { errorCode } from "../api/errors";
import { Store, useStore } from "../api/store";
import { IconButton } from "./Button";
import { ErrorNotice } from "./ErrorNotice";
import { Notice } from "./Notice";
import styles from "./toasts.module.css";

interface Toast {
  id: number;
  message?: string;
  error?: unknown;
  retry?: () => void;
}

const mostShown = 3;
const toasts = new Store<Toast[]>([]);
let lastId = 0;

const dismiss = (id: number) => toasts.set(toasts.get().filter((shown) => shown.id !== id));

function show(content: Omit<Toast, "id">, milliseconds: number) {
  const id = ++lastId;
  toasts.set([...toasts.get(), { id, ...content }].slice(-mostShown));
  setTimeout(() => dismiss(id), milliseconds);
}

export const toast = (message: string) => show({ message }, 4_000);

/** Reports a failed action, and offers `retry` where that can help. */
export function toastError(error: unknown, retry?: () => void) {
  // The sign-in screen says so already.
  if (errorCode(error) !== "UNAUTHENTICATED") show({ error, retry }, 20_000);
}

/** Runs an action that is safe to repeat, and reports its failure with an offer to retry. */
export function attempt(action: () => Promise<unknown>) {
  action().catch((error: unknown) => toastError(error, () => attempt(action)));
}

export function Toasts() {
  const shown = useStore(toasts);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Shown anew each time, so that it lies above a dialog that has opened since.
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [shown]);
  return (
    <div ref={ref} popover="manual" aria-live="polite" className={styles.toasts}>
      {shown.map(({ id, message, error, retry }) => {
        const close = <IconButton icon={X} label="Dismiss" small onClick={() => dismiss(id)} />;
        const again = () => {
          dismiss(id);
          retry?.();
        };
        return message === undefined ? (
          <ErrorNotice key={id} error={error} onRetry={retry && again} actions={close} />
        ) : (
          <Notice key={id} actions={close}>
            {message}
          </Notice>
        );
      })}
    </div>
  );
}
