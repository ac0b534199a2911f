import { useViewer } from "../../api/viewer";
import { Button } from "../../ui/Button";
import { oncePerDoubleClick } from "../../ui/clicks";
import { Notice } from "../../ui/Notice";
import { useChat } from "../context";
import { useReplyOptions } from "../replyOptions";
import type { Message, Version } from "../thread/path";
import styles from "./Message.module.css";
import { describePause } from "./pause";

/** Says that a version is still being written, what it waits for, or why it ended early. */
export function VersionStatus({ message, version }: { message: Message; version: Version }) {
  switch (version.status) {
    case "FAILED":
      return (
        <Notice
          tone="danger"
          actions={message.role === "ASSISTANT" && <TryAgain message={message} version={version} />}
        >
          The reply failed: {version.error?.slice(0, 1_000) ?? "no reason was given"}
        </Notice>
      );
    case "STREAMING":
      return <span role="img" aria-label="Writing" className={styles.writing} />;
    case "AWAITING_TOOLS":
      return <p className={styles.ending}>{describePause(version)}</p>;
    case "CANCELLED":
      return <p className={styles.ending}>Stopped</p>;
    default: {
      const hitTokenLimit = (version.metadata as { finish_reason?: unknown }).finish_reason === "length";
      return hitTokenLimit && <p className={styles.ending}>The model ran out of tokens here</p>;
    }
  }
}

/** Asks the model that failed for another version, or the selected model if the server does not have that one. */
function TryAgain({ message, version }: { message: Message; version: Version }) {
  const { actions, canWrite, focusComposer } = useChat();
  const { models } = useViewer();
  const options = useReplyOptions();
  if (!canWrite || !options) return null;
  const model = models.find(({ name }) => name === version.author)?.name ?? options.model;
  function tryAgain() {
    actions.regenerate(message.id, { ...options, model });
    focusComposer();
  }
  return (
    <Button small onClick={oncePerDoubleClick(tryAgain)}>
      Try again
    </Button>
  );
}
