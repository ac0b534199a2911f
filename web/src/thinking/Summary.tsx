import { Ban, Flag, MessagesSquare } from "lucide-react";
import { Link } from "wouter";
import { conversationPath, messagePath } from "../conversations/context";
import { RelativeTime } from "../ui/RelativeTime";
import { Branches } from "./Branches";
import { sessionPath, type Filter } from "./filter";
import { SessionTags, Progress, StatusBadge } from "./badges";
import { Metadata } from "./Metadata";
import { toEpochMinute } from "./minuteCounts";
import { RateChart } from "./RateChart";
import { Relatives } from "./Relatives";
import type { SessionData } from "./SessionDetailStore";
import { StepLink } from "./StepLink";
import styles from "./Summary.module.css";
import { useNow } from "./useNow";
import { formatDuration, formatNumber, relativeTitle } from "./format";

interface Props {
  data: SessionData;
  filter: Filter;
  /** Whether to show the statistics on a screen that is too narrow to have them beside the timeline. */
  expanded: boolean;
}

export function Summary({ data, filter, expanded }: Props) {
  const { session, thoughts, branches } = data;
  const { status, version, conversation } = session;
  return (
    <section className={styles.summary} data-expanded={expanded} aria-label="Summary" tabIndex={0}>
      <Progress session={session} thoughtCount={thoughts.length} latest={thoughts.at(-1)} />
      <div className={styles.links}>
        <span role="status" className={styles.status}>
          <StatusBadge status={status} />
        </span>
        {status !== "ACTIVE" && (
          <StepLink to="end" className={styles.action}>
            {status === "COMPLETED" ? <Flag /> : <Ban />}
            {status === "COMPLETED" ? "Go to the answer" : "Go to the reason"}
          </StepLink>
        )}
        {conversation && (
          <Link
            href={
              version ? messagePath(conversation.id, version.node.id, version.id) : conversationPath(conversation.id)
            }
            className={styles.action}
          >
            <MessagesSquare />
            {version ? "Open the reply" : "Open the conversation"}
          </Link>
        )}
        <SessionTags session={session} filter={filter} />
      </div>
      {Object.entries({ "Sub-agent of": session.parent, Continues: session.continues }).map(
        ([relation, other]) =>
          other && (
            <Link key={relation} href={sessionPath(other.id, filter)} className={styles.relation}>
              {relation} <bdi>{relativeTitle(other)}</bdi>
            </Link>
          ),
      )}
      <div className={styles.outlines}>
        <Branches branches={branches} />
        <Relatives id={session.id} jobId={session.jobId ?? undefined} filter={filter} />
      </div>
      <div className={styles.more}>
        <Statistics data={data} />
        <Metadata value={session.metadata} />
      </div>
    </section>
  );
}

/** Shows the values of the API's `statistics` field. They are computed here to avoid a query after each thought. */
function Statistics({ data }: { data: SessionData }) {
  const { session, thoughts, revisionCount, characterCount, thoughtsPerMinute } = data;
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
    <>
      <dl className={styles.statistics}>
        {Object.entries(statistics).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <RateChart
        thoughtsPerMinute={thoughtsPerMinute}
        lastMinute={toEpochMinute(end)}
        hasEnded={Boolean(session.completedAt)}
      />
    </>
  );
}
