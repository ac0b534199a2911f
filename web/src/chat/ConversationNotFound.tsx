import { MessageSquareOff } from "lucide-react";
import { Link } from "wouter";
import { useDraft, writeDraft } from "../outbox/drafts";
import { discardQueuedMessage, type QueuedMessage } from "../outbox/queue";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import styles from "./ConversationNotFound.module.css";

/** Replaces a conversation that cannot be loaded, and shows any unsent text so that the user can copy it. */
export function ConversationNotFound({
  conversationId,
  pendingMessages,
}: {
  conversationId: string;
  pendingMessages: QueuedMessage[];
}) {
  const unsentText = [...pendingMessages.map(({ text }) => text), useDraft(conversationId)]
    .filter(Boolean)
    .join("\n\n");
  function discardAll() {
    pendingMessages.forEach(discardQueuedMessage);
    writeDraft(conversationId, null);
  }
  return (
    <EmptyState
      icon={MessageSquareOff}
      title="This conversation does not exist"
      actions={<Link href="/">Go to your conversations</Link>}
    >
      It may have been deleted, or belong to another user.
      {unsentText && (
        <div className={styles.unsent}>
          <label>
            What you wrote was not sent
            <textarea readOnly rows={5} value={unsentText} />
          </label>
          <Button small onClick={discardAll}>
            Discard
          </Button>
        </div>
      )}
    </EmptyState>
  );
}
