import { Bot, Briefcase } from "lucide-react";
import { Link } from "wouter";
import type { SessionHeadingFragment, SessionStatus } from "../api/generated/graphql";
import { isSample } from "../sample/marks";
import { listAddress, statusNames, type Filter } from "./filter";
import styles from "./marks.module.css";
import { excerpt, number, plural } from "./words";

export function StatusBadge({ status }: { status: SessionStatus }) {
  return (
    <span className={styles.status} data-status={status}>
      {statusNames[status]}
    </span>
  );
}

/** Whether the session is made up, and its agent and job, each a link that narrows the list to it. */
export function Origin({ session: { agent, jobId, metadata }, filter }: { session: SessionHeadingFragment; filter: Filter }) {
  return (
    <>
      {isSample(metadata) && <span className={styles.sample}>Sample</span>}
      {agent && (
        <Link href={listAddress({ ...filter, agent })} className={styles.chip} aria-label={`Agent ${excerpt(agent)}`} title="Show this agent's sessions">
          <Bot />
          <bdi>{excerpt(agent)}</bdi>
        </Link>
      )}
      {jobId && (
        <Link href={listAddress({ ...filter, jobId })} className={styles.chip} aria-label={`Job ${excerpt(jobId)}`} title="Show this job's sessions">
          <Briefcase />
          <bdi>{excerpt(jobId)}</bdi>
        </Link>
      )}
    </>
  );
}

/** Thoughts so far against the thinker's latest estimate, which it may pass. */
export function Progress({ session, thoughts }: { session: SessionHeadingFragment; thoughts: number }) {
  const estimate = session.estimatedTotalThoughts;
  if (!estimate) return <span className={styles.progress}>{plural(thoughts, "thought")}</span>;
  const text =
    thoughts > estimate ? `${plural(thoughts, "thought")}, ${number(estimate)} expected` : `${number(thoughts)} of ${plural(estimate, "thought")}`;
  const done = Math.min(thoughts, estimate);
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
