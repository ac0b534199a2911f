import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { account } from "../api/account";
import { errorCode, wasAborted } from "../api/errors";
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

const maxVisibleToasts = 3;
const toasts = new Store<Toast[]>([]);
let lastId = 0;

// A toast may quote its user's text, and its Retry must never run as the next user.
let tokenOfToasts = account.get().token;
account.subscribe(() => {
  if (account.get().token !== tokenOfToasts) toasts.set([]);
  tokenOfToasts = account.get().token;
});

const dismiss = (id: number) => toasts.set(toasts.get().filter((item) => item.id !== id));

function addToast(content: Omit<Toast, "id">, milliseconds: number) {
  const id = ++lastId;
  toasts.set([...toasts.get(), { id, ...content }].slice(-maxVisibleToasts));
  setTimeout(() => dismiss(id), milliseconds);
}

export const toast = (message: string) => addToast({ message }, 4_000);

/** Shows a toast for a failed action. It offers `retry` if the error is one that a retry can fix. */
export function toastError(error: unknown, retry?: () => void) {
  // The sign-in screen already reports an authentication error.
  if (errorCode(error) !== "UNAUTHENTICATED" && !wasAborted(error)) addToast({ error, retry }, 20_000);
}

/** Runs an action that is safe to repeat. If it fails, a toast shows the error and offers a retry. */
export function runWithErrorToast(action: () => Promise<unknown>) {
  action().catch((error: unknown) => toastError(error, () => runWithErrorToast(action)));
}

export function Toasts() {
  const visibleToasts = useStore(toasts);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The popover is reopened each time, so that it appears above any dialog that has opened since.
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [visibleToasts]);
  return (
    <div ref={ref} popover="manual" aria-live="polite" className={styles.toasts}>
      {visibleToasts.map(({ id, message, error, retry }) => {
        const dismissButton = <IconButton icon={X} label="Dismiss" small onClick={() => dismiss(id)} />;
        const handleRetry = () => {
          dismiss(id);
          retry?.();
        };
        return message === undefined ? (
          <ErrorNotice key={id} error={error} onRetry={retry && handleRetry} actions={dismissButton} />
        ) : (
          <Notice key={id} actions={dismissButton}>
            {message}
          </Notice>
        );
      })}
    </div>
  );
}
