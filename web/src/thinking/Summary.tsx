import { Flag, MessagesSquare } from "lucide-react";
import { Link } from "wouter";
import { Button } from "../ui/Button";
import { RelativeTime } from "../ui/RelativeTime";
import type { Filter } from "./filter";
import { Origin, Progress, StatusBadge } from "./marks";
import { Metadata } from "./Metadata";
import { RateChart } from "./RateChart";
import type { SessionData } from "./SessionDetail";
import styles from "./Summary.module.css";
import { useNow } from "./useNow";
import { duration, number } from "./words";

interface Props {
  data: SessionData;
  filter: Filter;
  /** Whether the statistics show where there is no room for them beside the timeline. */
  expanded: boolean;
  onShowAnswer: () => void;
}

export function Summary({ data, filter, expanded, onShowAnswer }: Props) {
  const { session, thoughts, tally } = data;
  const { version } = session;
  return (
    <section className={styles.summary} data-expanded={expanded} aria-label="Summary" tabIndex={0}>
      <Progress session={session} thoughts={thoughts.length} />
      <div className={styles.links}>
        <span role="status" className={styles.status}>
          <StatusBadge status={session.status} />
        </span>
        {session.status === "COMPLETED" && (
          <Button small icon={Flag} onClick={onShowAnswer}>
            Go to the answer
          </Button>
        )}
        {version && (
          <Link href={`/conversations/${version.node.conversation.id}?node=${version.node.id}&version=${version.id}`} className={styles.reply}>
            <MessagesSquare />
            Open the reply
          </Link>
        )}
        <Origin session={session} filter={filter} />
      </div>
      <div className={styles.more}>
        <Statistics data={data} />
        <RateChart tally={tally} until={session.completedAt} />
        <Metadata value={session.metadata} />
      </div>
    </section>
  );
}

/** The figures of the API's `statistics`, worked out here so that they need no query for each thought. */
function Statistics({ data: { session, thoughts, revisionCount, characters } }: { data: SessionData }) {
  const now = useNow(session.completedAt ? undefined : 1_000);
  const end = session.completedAt ? Date.parse(session.completedAt) : Math.max(now, Date.parse(thoughts.at(-1)?.createdAt ?? session.createdAt));
  const elapsed = end - Date.parse(session.createdAt);
  const figures = {
    Thoughts: number(thoughts.length),
    Revisions: number(revisionCount),
    Duration: duration(elapsed),
    // Under a second, a rate says nothing.
    "Thoughts a minute": elapsed < 1_000 ? "–" : number(thoughts.length / (elapsed / 60_000)),
    "Average characters": number(Math.round(characters / Math.max(1, thoughts.length))),
    Started: <RelativeTime time={session.createdAt} />,
  };
  return (
    <dl className={styles.statistics}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
