import { memo } from "react";
import { Link } from "wouter";
import type { SessionSummaryFragment } from "../api/generated/graphql";
import { RelativeTime } from "../ui/RelativeTime";
import { sessionAddress, type Filter } from "./filter";
import { Origin, Progress, StatusBadge } from "./marks";
import { thoughtCount } from "./SessionList";
import styles from "./SessionRow.module.css";
import { excerpt, titleOf } from "./words";

export const SessionRow = memo(function SessionRow({ session, filter }: { session: SessionSummaryFragment; filter: Filter }) {
  const latest = session.currentThought;
  return (
    <div className={styles.row}>
      <Link href={sessionAddress(session.id, filter)} className={styles.title} dir="auto">
        {titleOf(session)}
      </Link>
      <div className={styles.status}>
        <StatusBadge status={session.status} />
      </div>
      <p className={styles.latest} dir="auto">
        {latest ? excerpt(latest.content) : "No thoughts"}
      </p>
      <div className={styles.facts}>
        <RelativeTime time={latest?.createdAt ?? session.createdAt} />
        <Origin session={session} filter={filter} />
      </div>
      <div className={styles.progress}>
        <Progress session={session} thoughts={thoughtCount(session)} />
      </div>
    </div>
  );
});
