import { ArrowLeft, ChartColumn, Diff, SearchX } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import { Link } from "wouter";
import { errorCode } from "../api/errors";
import { useViewer } from "../api/viewer";
import { IconButton } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { OwnerNotice } from "../ui/OwnerNotice";
import { usePageTitle } from "../ui/usePageTitle";
import { sessionListPath, sessionPath, type Filter, type StepName } from "./filter";
import { useLiveUpdates, useLiveState } from "./LiveStore";
import { StatusBadge } from "./badges";
import { SessionDetailStore, type SessionData } from "./SessionDetailStore";
import { SessionMenu } from "./SessionMenu";
import styles from "./SessionPage.module.css";
import { StepPathContext } from "./StepLink";
import { Summary } from "./Summary";
import { Timeline } from "./Timeline";
import { sessionTitle } from "./format";

interface Props {
  filter: Filter;
  /** The step that the address names. */
  step?: StepName;
}

export function SessionPage({ id, ...props }: Props & { id: string }) {
  const { viewer } = useViewer();
  const [detail] = useState(() => new SessionDetailStore(id, viewer.id));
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

function OpenSession({ data, filter, step }: Props & { data: SessionData }) {
  const { session } = data;
  const title = sessionTitle(session);
  usePageTitle(title);
  const [showChanges, setShowChanges] = useState(true);
  const [expanded, setExpanded] = useState(false);
  const { viewer } = useViewer();
  const userId = session.user.id === viewer.id ? undefined : session.user.id;
  // Links to the session's job, agent and relatives lead to its owner's sessions.
  const ownersFilter = useMemo(() => ({ ...filter, userId }), [filter, userId]);
  const pathToStep = useCallback((to: StepName) => sessionPath(session.id, filter, to), [session.id, filter]);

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
        <SessionMenu session={session} filter={filter} />
      </header>
      <div className={styles.notices}>
        <OwnerNotice owner={session.user} noun="session" />
        {typeof step === "number" && !data.thoughts[step - 1] && <Notice>This session has no thought {step}.</Notice>}
      </div>
      <div className={styles.body}>
        <StepPathContext value={pathToStep}>
          <Summary data={data} filter={ownersFilter} expanded={expanded} />
          <Timeline data={data} step={step} showChanges={showChanges} />
        </StepPathContext>
      </div>
    </div>
  );
}
