import { Flag, MessagesSquare } from "lucide-react";
import { Link } from "wouter";
import { Button } from "../ui/Button";
import { RelativeTime } from "../ui/RelativeTime";
import type { Filter } from "./filter";
import { SessionTags, Progress, StatusBadge } from "./badges";
import { Metadata } from "./Metadata";
import { RateChart } from "./RateChart";
import type { SessionData } from "./SessionDetailStore";
import styles from "./Summary.module.css";
import { useNow } from "./useNow";
import { formatDuration, formatNumber } from "./format";

interface Props {
  data: SessionData;
  filter: Filter;
  /** Whether to show the statistics on a screen that is too narrow to have them beside the timeline. */
  expanded: boolean;
  onShowAnswer: () => void;
}

export function Summary({ data, filter, expanded, onShowAnswer }: Props) {
  const { session, thoughts, thoughtsPerMinute } = data;
  const { version } = session;
  return (
    <section className={styles.summary} data-expanded={expanded} aria-label="Summary" tabIndex={0}>
      <Progress session={session} thoughtCount={thoughts.length} />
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
          <Link
            href={`/conversations/${version.node.conversation.id}?node=${version.node.id}&version=${version.id}`}
            className={styles.reply}
          >
            <MessagesSquare />
            Open the reply
          </Link>
        )}
        <SessionTags session={session} filter={filter} />
      </div>
      <div className={styles.more}>
        <Statistics data={data} />
        <RateChart thoughtsPerMinute={thoughtsPerMinute} until={session.completedAt} />
        <Metadata value={session.metadata} />
      </div>
    </section>
  );
}

/** Shows the values of the API's `statistics` field. They are computed here to avoid a query after each thought. */
function Statistics({ data: { session, thoughts, revisionCount, characterCount } }: { data: SessionData }) {
  const now = useNow(session.completedAt ? undefined : 1_000);
  const end = session.completedAt
    ? Date.parse(session.completedAt)
    : Math.max(now, Date.parse(thoughts.at(-1)?.createdAt ?? session.createdAt));
  const elapsed = end - Date.parse(session.createdAt);
  const statistics = {
    Thoughts: formatNumber(thoughts.length),
    Revisions: formatNumber(revisionCount),
    Duration: formatDuration(elapsed),
    // A rate over less than a second is meaningless.
    "Thoughts a minute": elapsed < 1_000 ? "–" : formatNumber(thoughts.length / (elapsed / 60_000)),
    "Average characters": formatNumber(Math.round(characterCount / Math.max(1, thoughts.length))),
    Started: <RelativeTime time={session.createdAt} />,
  };
  return (
    <dl className={styles.statistics}>
      {Object.entries(statistics).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
