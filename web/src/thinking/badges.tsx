import { Bot, Briefcase } from "lucide-react";
import type { CSSProperties } from "react";
import { Link } from "wouter";
import type { SessionHeadingFragment, SessionStatus } from "../api/generated/graphql";
import { isSample } from "../sample/markers";
import { sessionListPath, statusNames, type Filter } from "./filter";
import { ownNumberOf } from "./thoughts";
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

const percentFormat = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 4 });

/** Shows how sure an agent was, if it said so. */
export function Confidence({ value }: { value?: number | null }) {
  if (value == null) return null;
  return (
    <span className={styles.confidence} title="The agent’s confidence">
      <span aria-hidden style={{ "--fraction": value } as CSSProperties} />
      {percentFormat.format(value)} sure
    </span>
  );
}

interface ProgressProps {
  session: SessionHeadingFragment & { currentThought?: { metadata?: unknown } | null };
  thoughtCount: number;
  /** The session's latest thought, if `session` does not have it. */
  latest?: { metadata?: unknown } | null;
}

/**
 * Shows how far the agent has come against its latest estimate, which it may exceed. An agent that numbers its own
 * thoughts estimates in those numbers, and does not count its branches and repeats.
 */
export function Progress({ session, thoughtCount, latest = session.currentThought }: ProgressProps) {
  const estimate = session.estimatedTotalThoughts;
  const thoughts = formatCount(thoughtCount, "thought");
  if (!estimate) return <span className={styles.progress}>{thoughts}</span>;
  const position = (latest && ownNumberOf(latest)) ?? thoughtCount;
  let text = `${formatNumber(position)} of ${formatCount(estimate, "thought")}`;
  if (position !== thoughtCount) text = `${formatNumber(position)} of ${formatNumber(estimate)}, ${thoughts} in all`;
  else if (position > estimate) text = `${thoughts}, ${formatNumber(estimate)} expected`;
  const done = Math.min(position, estimate);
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
