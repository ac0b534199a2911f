import { Link } from "wouter";
import { connectionStatus } from "../api/connection";
import { useStore } from "../api/store";
import { queuedItems } from "../outbox/queue";
import { sendDelays } from "../outbox/sender";
import styles from "./SyncState.module.css";
import { useDatabaseIsDown } from "./useDatabaseIsDown";

const statusLabels = { connecting: "Connecting", live: "Live", offline: "Offline", unavailable: "Database down" };

/** Shows the connection status, with a link to any queued messages that are delayed or rejected. */
export function SyncState({ compact = false }: { compact?: boolean }) {
  const connection = useStore(connectionStatus);
  const state = useDatabaseIsDown(connection === "live") ? "unavailable" : connection;
  const queued = useStore(queuedItems);
  const delays = useStore(sendDelays);
  // A message that is being sent normally is not mentioned, because the indicator would flicker.
  const blockedMessage =
    queued.find(({ refusal }) => refusal) ?? queued.find(({ conversationId }) => delays[conversationId]);
  return (
    <span role="status" aria-label="Sync state" title={statusLabels[state]} className={styles.state} data-state={state}>
      <span className={compact ? "visually-hidden" : undefined}>
        {statusLabels[state]}
        {blockedMessage && (
          <>
            {" · "}
            <Link href={`/conversations/${blockedMessage.conversationId}`}>
              {queued.length} {blockedMessage.refusal ? "not sent" : "waiting"}
            </Link>
          </>
        )}
      </span>
    </span>
  );
}
