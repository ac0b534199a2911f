import { connection } from "../api/socket";
import { useStore } from "../api/store";
import styles from "./SyncState.module.css";

const words = { connecting: "Connecting", live: "Live", offline: "Offline" };

export function SyncState({ compact = false }: { compact?: boolean }) {
  const state = useStore(connection);
  const text = words[state];
  return (
    <span role="status" aria-label="Sync state" title={text} className={styles.state} data-state={state}>
      <span className={compact ? "visually-hidden" : undefined}>{text}</span>
    </span>
  );
}
