import { useStore } from "../api/store";
import { Button } from "../ui/Button";
import type { Subscriptions } from "./subscriptions";
import styles from "./Watches.module.css";

const mostCharacters = 2_000;

/** Each open subscription with its latest events, whichever tab is in front. */
export function Watches({ subscriptions }: { subscriptions: Subscriptions }) {
  const watches = useStore(subscriptions.watches);
  if (watches.length === 0) return null;
  return (
    <div className={styles.watches}>
      {watches.map(({ tab, name, state, problem, count, events }) => (
        <section key={tab} className={styles.watch} aria-label={`Subscription ${name}`}>
          <header>
            <h2>{name}</h2>
            <span role="status" data-state={state}>
              {problem ?? state}
            </span>
            <span className={styles.count}>
              {count.toLocaleString("en")} {count === 1 ? "event" : "events"}
            </span>
            <Button small onClick={() => subscriptions.stop(tab)}>
              {state === "Ended" ? "Close" : "Stop"}
            </Button>
          </header>
          <ol aria-label="Events, newest first" tabIndex={0}>
            {events.map(({ number, json }) => (
              <li key={number} value={number}>
                {json.length > mostCharacters ? `${json.slice(0, mostCharacters)}…` : json}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
