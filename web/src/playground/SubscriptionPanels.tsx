import { useStore } from "../api/store";
import { Button } from "../ui/Button";
import { isRunning, type SubscriptionManager } from "./subscriptions";
import styles from "./SubscriptionPanels.module.css";

const maxEventLength = 2_000;

/** Shows each open subscription with its latest events, whichever GraphiQL tab is active. */
export function SubscriptionPanels({ subscriptions }: { subscriptions: SubscriptionManager }) {
  const watches = useStore(subscriptions.states);
  if (watches.length === 0) return null;
  return (
    <div className={styles.panels}>
      {watches.map(({ tabId, name, state, errorMessage, count, events }) => (
        <section key={tabId} className={styles.panel} aria-label={`Subscription ${name}`}>
          <header>
            <h2>{name}</h2>
            <span role="status" data-state={state}>
              {errorMessage ?? state}
            </span>
            <span className={styles.count}>
              {count.toLocaleString("en")} {count === 1 ? "event" : "events"}
            </span>
            <Button small onClick={() => (isRunning(state) ? subscriptions.stop(tabId) : subscriptions.close(tabId))}>
              {isRunning(state) ? "Stop" : "Close"}
            </Button>
          </header>
          <ol aria-label="Events, newest first" tabIndex={0}>
            {events.map(({ number, json }) => (
              <li key={number} value={number}>
                {json.length > maxEventLength ? `${json.slice(0, maxEventLength)}…` : json}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
