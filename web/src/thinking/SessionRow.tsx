import { CornerDownRight } from "lucide-react";
import { memo, type CSSProperties } from "react";
import { Link } from "wouter";
import type { SessionSummaryFragment } from "../api/generated/graphql";
import { RelativeTime } from "../ui/RelativeTime";
import { sessionPath, type Filter } from "./filter";
import { SessionTags, Progress, StatusBadge } from "./badges";
import { thoughtCount } from "./SessionListStore";
import styles from "./SessionRow.module.css";
import { excerpt, relativeTitle, sessionTitle } from "./format";

interface Props {
  session: SessionSummaryFragment;
  /** The number of the session's ancestors that are in the list. */
  depth: number;
  filter: Filter;
}

export const SessionRow = memo(function SessionRow({ session, depth, filter }: Props) {
  const { currentThought: latest, parent } = session;
  return (
    <div className={styles.row} style={{ "--depth": depth } as CSSProperties}>
      {depth > 0 && <CornerDownRight className={styles.elbow} />}
      <Link href={sessionPath(session.id, filter)} className={styles.title} dir="auto">
        {sessionTitle(session)}
      </Link>
      <div className={styles.status}>
        <StatusBadge status={session.status} />
      </div>
      <p className={styles.latest} dir="auto">
        {parent && (
          <span className={depth > 0 ? "visually-hidden" : styles.parent}>
            Sub-agent of <bdi>{relativeTitle(parent)}</bdi>:{" "}
          </span>
        )}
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
