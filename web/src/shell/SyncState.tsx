import { Link } from "wouter";
import { connection } from "../api/socket";
import { useStore } from "../api/store";
import { queue } from "../outbox/queue";
import { delays } from "../outbox/sender";
import styles from "./SyncState.module.css";

const words = { connecting: "Connecting", live: "Live", offline: "Offline" };

export function SyncState({ compact = false }: { compact?: boolean }) {
  const state = useStore(connection);
  const queued = useStore(queue);
  const delayed = useStore(delays);
  // One that is simply on its way is not worth a flicker.
  const held = queued.find(({ refusal }) => refusal) ?? queued.find(({ conversationId }) => delayed[conversationId]);
  return (
    <span role="status" aria-label="Sync state" title={words[state]} className={styles.state} data-state={state}>
      <span className={compact ? "visually-hidden" : undefined}>
        {words[state]}
        {held && (
          <>
            {" · "}
            <Link href={`/conversations/${held.conversationId}`}>
              {queued.length} {held.refusal ? "not sent" : "waiting"}
            </Link>
          </>
        )}
      </span>
    </span>
  );
}
