import { MessageSquareOff } from "lucide-react";
import { Link } from "wouter";
import { useDraft, writeDraft } from "../outbox/drafts";
import { discard, type Outgoing } from "../outbox/queue";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import styles from "./Gone.module.css";

/** Stands in for a conversation that cannot be read, and hands back what was typed for it. */
export function Gone({ conversationId, outgoing }: { conversationId: string; outgoing: Outgoing[] }) {
  const typed = [...outgoing.map(({ text }) => text), useDraft(conversationId)].filter(Boolean).join("\n\n");
  function discardAll() {
    outgoing.forEach(discard);
    writeDraft(conversationId, null);
  }
  return (
    <EmptyState
      icon={MessageSquareOff}
      title="This conversation does not exist"
      actions={<Link href="/">Go to your conversations</Link>}
    >
      It may have been deleted, or belong to another user.
      {typed && (
        <div className={styles.typed}>
          <label>
            What you wrote was not sent
            <textarea readOnly rows={5} value={typed} />
          </label>
          <Button small onClick={discardAll}>
            Discard
          </Button>
        </div>
      )}
    </EmptyState>
  );
}
