import { CornerDownRight } from "lucide-react";
import { memo, useMemo, useState, type CSSProperties } from "react";
import { Link } from "wouter";
import { ErrorNotice } from "../ui/ErrorNotice";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import { StatusBadge } from "./badges";
import { sessionListPath, sessionPath, type Filter } from "./filter";
import { excerpt, formatCount, relativeTitle } from "./format";
import { useLiveState, useLiveUpdates } from "./LiveStore";
import styles from "./Outline.module.css";
import { RelativesStore } from "./RelativesStore";

interface Props {
  id: string;
  jobId: string | undefined;
  /** Its `userId` names the session's owner, if that is not the signed-in user. */
  filter: Filter;
}

/** The tree of sub-agents that a session belongs to, with the rest of its job. It is absent for a lone session. */
export const Relatives = memo(function Relatives({ id, jobId, filter }: Props) {
  const { userId } = filter;
  const store = useMemo(() => new RelativesStore(id, jobId, userId), [id, jobId, userId]);
  useLiveUpdates(store);
  const { data, error } = useLiveState(store);
  const [startsOpen] = useState(!usePhoneWidth());
  if (error !== undefined) return <ErrorNotice error={error} onRetry={() => store.retry()} />;
  if (!data || data.rows.length < 2) return null;
  return (
    <details className={styles.outline} open={startsOpen}>
      <summary>
        {data.isPartial && "At least "}
        {formatCount(data.rows.length - 1, "related session")}
      </summary>
      <ul aria-label="Related sessions">
        {data.rows.map(({ session, depth }) => (
          <li key={session.id} aria-level={depth + 1} style={{ "--depth": depth } as CSSProperties}>
            <Link href={sessionPath(session.id, filter)} aria-current={session.id === id && "page"}>
              {depth > 0 && <CornerDownRight />}
              <span className={styles.name}>
                <bdi title={relativeTitle(session)}>{relativeTitle(session)}</bdi>
                {session.name && session.agent && <bdi className={styles.detail}>{excerpt(session.agent)}</bdi>}
              </span>
              <StatusBadge status={session.status} />
            </Link>
          </li>
        ))}
      </ul>
      {data.isPartial && jobId && <Link href={sessionListPath({ jobId, userId })}>See the whole job</Link>}
    </details>
  );
});
