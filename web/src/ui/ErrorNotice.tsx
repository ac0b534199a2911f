import type { ReactNode } from "react";
import { askForToken } from "../api/account";
import { isTransient, toAppError } from "../api/errors";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { QuotaMessage } from "./QuotaMessage";

/** Returns a message for the user that says what went wrong and what to do about it. */
export function describeError(error: unknown): string {
  const { code, message, extensions } = toAppError(error);
  switch (code) {
    case "OFFLINE":
      return "The server is out of reach. Check your connection.";
    case "UNAVAILABLE":
      return "The database or the model is unavailable just now. Try again in a moment.";
    case "STORAGE_FULL":
      return extensions.limit === undefined
        ? "The server's disk is full. Its operator has to make room."
        : "Your storage is full. Delete old conversations to make room.";
    case "UNAUTHENTICATED":
      return "Your token has expired or is not valid. Sign in with a new one.";
    case "FORBIDDEN":
      return "You are not allowed to do that: it is another user's, your role does not allow it, or your token is read-only.";
    case "NOT_FOUND":
      return "That does not exist, or has been deleted.";
    case "STALE_LEAF":
      return "This conversation has moved on in another tab or client.";
    case "RATE_LIMITED":
      return "Too many requests. Try again in a moment.";
    case "NO_MODEL":
      return "No model is configured. Start the server with --llm-base-url and --llm-models.";
    case "INTERNAL":
      return typeof extensions.requestId === "string"
        ? `The server failed. Its log has more under the request id ${extensions.requestId}.`
        : `Something went wrong: ${message}`;
    default:
      // The server's own message names the field or the limit.
      return message.charAt(0).toUpperCase() + message.slice(1);
  }
}

interface Props {
  error: unknown;
  /** Adds a Retry button, if the error is one that a retry can fix. */
  onRetry?: () => void;
  actions?: ReactNode;
}

export function ErrorNotice({ error, onRetry, actions }: Props) {
  const { code, extensions } = toAppError(error);
  const canRetry = isTransient(error) || code === "STORAGE_FULL" || code === "INTERNAL";
  return (
    <Notice
      tone={isTransient(error) || code === "STALE_LEAF" ? "warning" : "danger"}
      actions={
        <>
          {onRetry && canRetry && (
            <Button small onClick={() => onRetry()}>
              Retry
            </Button>
          )}
          {code === "UNAUTHENTICATED" && (
            <Button small onClick={askForToken}>
              Enter a new token
            </Button>
          )}
          {actions}
        </>
      }
    >
      {code === "STORAGE_FULL" && extensions.limit !== undefined ? <QuotaMessage /> : describeError(error)}
    </Notice>
  );
}
