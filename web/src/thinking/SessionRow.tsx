import { memo } from "react";
import { Link } from "wouter";
import type { SessionSummaryFragment } from "../api/generated/graphql";
import { RelativeTime } from "../ui/RelativeTime";
import { sessionPath, type Filter } from "./filter";
import { SessionTags, Progress, StatusBadge } from "./badges";
import { thoughtCount } from "./SessionListStore";
import styles from "./SessionRow.module.css";
import { excerpt, sessionTitle } from "./format";

export const SessionRow = memo(function SessionRow({
  session,
  filter,
}: {
  session: SessionSummaryFragment;
  filter: Filter;
}) {
  const latest = session.currentThought;
  return (
    <div className={styles.row}>
      <Link href={sessionPath(session.id, filter)} className={styles.title} dir="auto">
        {sessionTitle(session)}
      </Link>
      <div className={styles.status}>
        <StatusBadge status={session.status} />
      </div>
      <p className={styles.latest} dir="auto">
        {latest ? excerpt(latest.content) : "No thoughts"}
      </p>
      <div className={styles.facts}>
        <RelativeTime time={latest?.createdAt ?? session.createdAt} />
        <SessionTags session={session} filter={filter} />
      </div>
      <div className={styles.progress}>
        <Progress session={session} thoughtCount={thoughtCount(session)} />
      </div>
    </div>
  );
});
