import { MessageSquareOff } from "lucide-react";
import { Link } from "wouter";
import { useStore } from "../api/store";
import { useDrafts } from "../outbox/drafts";
import { queuedItems } from "../outbox/queue";
import { discardUnsent, unsentText } from "../outbox/unsent";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import styles from "./ConversationNotFound.module.css";

/** Replaces a conversation that cannot be loaded, and shows any unsent text so that the user can copy it. */
export function ConversationNotFound({ conversationId }: { conversationId: string }) {
  const hasQueued = useStore(queuedItems).some((item) => item.conversationId === conversationId);
  const text = useDrafts(() => unsentText(conversationId));
  return (
    <EmptyState
      icon={MessageSquareOff}
      title="This conversation does not exist"
      actions={<Link href="/">Go to your conversations</Link>}
    >
      It may have been deleted, or belong to another user.
      {(text || hasQueued) && (
        <div className={styles.unsent}>
          <label>
            What you wrote was not sent
            <textarea readOnly rows={5} value={text} />
          </label>
          <Button small onClick={() => discardUnsent(conversationId)}>
            Discard
          </Button>
        </div>
      )}
    </EmptyState>
  );
}
