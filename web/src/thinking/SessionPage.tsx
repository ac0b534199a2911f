import { ArrowLeft, ChartColumn, Diff, SearchX, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { mutate } from "../api/client";
import { errorCode } from "../api/errors";
import { DeleteSessionDocument } from "../api/generated/graphql";
import { IconButton } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { runWithErrorToast } from "../ui/toasts";
import { usePageTitle } from "../ui/usePageTitle";
import { sessionListPath, type Filter } from "./filter";
import { useLiveUpdates, useLiveState } from "./LiveStore";
import { StatusBadge } from "./badges";
import { SessionDetailStore, type SessionData } from "./SessionDetailStore";
import styles from "./SessionPage.module.css";
import { Summary } from "./Summary";
import { Timeline, type TimelineHandle } from "./Timeline";
import { sessionTitle } from "./format";

interface Props {
  filter: Filter;
  /** The number of the thought to scroll to when the page opens. */
  thoughtNumber?: number;
}

export function SessionPage({ id, ...props }: Props & { id: string }) {
  const [detail] = useState(() => new SessionDetailStore(id));
  useLiveUpdates(detail);
  const { data, error } = useLiveState(detail);
  const notice = error !== undefined && <ErrorNotice error={error} onRetry={() => detail.retry()} />;

  if (data === null || (error && ["NOT_FOUND", "FORBIDDEN", "BAD_INPUT"].includes(errorCode(error)))) {
    return (
      <EmptyState
        icon={SearchX}
        title="There is no such session"
        actions={<Link href={sessionListPath(props.filter)}>See all sessions</Link>}
      >
        It has been deleted, or it is another user's.
      </EmptyState>
    );
  }
  if (!data) return notice ? <EmptyState title="The session cannot be loaded">{notice}</EmptyState> : <Loading />;
  return (
    <>
      {notice}
      <OpenSession data={data} {...props} />
    </>
  );
}

function OpenSession({ data, filter, thoughtNumber }: Props & { data: SessionData }) {
  const { session } = data;
  const title = sessionTitle(session);
  usePageTitle(title);
  const [, navigate] = useLocation();
  const timeline = useRef<TimelineHandle>(null);
  const [showChanges, setShowChanges] = useState(true);
  const [expanded, setExpanded] = useState(false);
  const [deleting, setDeleting] = useState(false);

  function remove() {
    setDeleting(false);
    runWithErrorToast(async () => {
      await mutate(DeleteSessionDocument, { id: session.id });
      navigate(sessionListPath(filter), { replace: true });
    });
  }

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Link href={sessionListPath(filter)} className={styles.back} aria-label="All sessions" title="All sessions">
          <ArrowLeft />
        </Link>
        <h1 dir="auto" title={title}>
          {title}
        </h1>
        <span role="status" className={styles.status}>
          <StatusBadge status={session.status} />
        </span>
        {data.revisionCount > 0 && (
          <IconButton
            icon={Diff}
            label="Mark what revisions changed"
            aria-pressed={showChanges}
            onClick={() => setShowChanges(!showChanges)}
          />
        )}
        <IconButton
          icon={ChartColumn}
          label="Statistics"
          className={styles.expand}
          aria-pressed={expanded}
          onClick={() => setExpanded(!expanded)}
        />
        <IconButton icon={Trash2} label="Delete session" onClick={() => setDeleting(true)} />
      </header>
      <div className={styles.body}>
        <Summary data={data} filter={filter} expanded={expanded} onShowAnswer={() => timeline.current?.showEnding()} />
        <Timeline ref={timeline} data={data} filter={filter} thoughtNumber={thoughtNumber} showChanges={showChanges} />
      </div>
      {deleting && (
        <ConfirmDialog
          title="Delete this session?"
          confirmLabel="Delete"
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          Its thoughts and its answer are deleted for good.
          {session.version && " The reply that it is attached to is kept."}
        </ConfirmDialog>
      )}
    </div>
  );
}
