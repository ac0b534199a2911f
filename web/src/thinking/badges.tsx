import { Bot, Briefcase } from "lucide-react";
import { Link } from "wouter";
import type { SessionHeadingFragment, SessionStatus } from "../api/generated/graphql";
import { isSample } from "../sample/markers";
import { sessionListPath, statusNames, type Filter } from "./filter";
import styles from "./badges.module.css";
import { excerpt, formatNumber, formatCount } from "./format";

export function StatusBadge({ status }: { status: SessionStatus }) {
  return (
    <span className={styles.status} data-status={status}>
      {statusNames[status]}
    </span>
  );
}

/** Shows whether a session is sample data, and its agent and job as links that filter the list. */
export function SessionTags({
  session: { agent, jobId, metadata },
  filter,
}: {
  session: SessionHeadingFragment;
  filter: Filter;
}) {
  return (
    <>
      {isSample(metadata) && <span className={styles.sample}>Sample</span>}
      {agent && (
        <Link
          href={sessionListPath({ ...filter, agent })}
          className={styles.chip}
          aria-label={`Agent ${excerpt(agent)}`}
          title="Show this agent's sessions"
        >
          <Bot />
          <bdi>{excerpt(agent)}</bdi>
        </Link>
      )}
      {jobId && (
        <Link
          href={sessionListPath({ ...filter, jobId })}
          className={styles.chip}
          aria-label={`Job ${excerpt(jobId)}`}
          title="Show this job's sessions"
        >
          <Briefcase />
          <bdi>{excerpt(jobId)}</bdi>
        </Link>
      )}
    </>
  );
}

/** Shows the number of thoughts against the agent's latest estimate, which the number may exceed. */
export function Progress({ session, thoughtCount }: { session: SessionHeadingFragment; thoughtCount: number }) {
  const estimate = session.estimatedTotalThoughts;
  if (!estimate) return <span className={styles.progress}>{formatCount(thoughtCount, "thought")}</span>;
  const text =
    thoughtCount > estimate
      ? `${formatCount(thoughtCount, "thought")}, ${formatNumber(estimate)} expected`
      : `${formatNumber(thoughtCount)} of ${formatCount(estimate, "thought")}`;
  const done = Math.min(thoughtCount, estimate);
  return (
    <span className={styles.progress}>
      {text}
      <span
        role="progressbar"
        aria-label="Progress against the estimate"
        aria-valuemax={estimate}
        aria-valuenow={done}
        aria-valuetext={text}
        className={styles.track}
        data-status={session.status}
      >
        <span style={{ scale: `${done / estimate} 1` }} />
      </span>
    </span>
  );
}
