import { SearchX, Waypoints } from "lucide-react";
import { useLayoutEffect, useMemo, useRef } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { Link } from "wouter";
import type { DashboardActivityQuery } from "../api/generated/graphql";
import { serverUrl } from "../api/urls";
import { useCanWrite } from "../api/viewer";
import { SampleButton } from "../sample/SampleButton";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { OwnerNotice } from "../ui/OwnerNotice";
import { usePageTitle } from "../ui/usePageTitle";
import { Activity } from "./Activity";
import { ActivityStore } from "./ActivityStore";
import { isFilterActive, sessionListPath, type Filter } from "./filter";
import { Filters } from "./Filters";
import { useLiveState, useLiveUpdates } from "./LiveStore";
import styles from "./Overview.module.css";
import type { SessionListStore, SessionListData } from "./SessionListStore";
import { SessionRow } from "./SessionRow";
import { formatNumber, formatCount } from "./format";

/** The dashboard: the filters, the chart of thoughts per minute and the list of sessions. */
export function Overview({ list }: { list: SessionListStore }) {
  usePageTitle("Thinking");
  const { data, error } = useLiveState(list);
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <h1>Thinking</h1>
        <Filters filter={list.filter} names={list.names} />
      </header>
      {data?.owner && (
        <div className={styles.notice}>
          <OwnerNotice owner={data.owner} noun="dashboard" />
        </div>
      )}
      {error !== undefined && (
        <div className={styles.notice}>
          <ErrorNotice error={error} onRetry={() => list.retry()} />
        </div>
      )}
      {!data && !error && <Loading />}
      {data && <Dashboard list={list} data={data} showsError={error !== undefined} />}
    </div>
  );
}

interface ListProps {
  list: SessionListStore;
  data: SessionListData;
}

function Dashboard({ list, data, showsError }: ListProps & { showsError: boolean }) {
  const { rows, hasMore, resolved } = data;
  const store = useMemo(() => new ActivityStore(resolved), [resolved]);
  useLiveUpdates(store);
  const { data: figures, error } = useLiveState(store);
  const isEmpty = rows.length === 0 && !hasMore;
  return (
    <>
      {error !== undefined && !showsError && (
        <div className={styles.notice}>
          <ErrorNotice error={error} onRetry={() => store.retry()} />
        </div>
      )}
      {(!isEmpty || resolved.status) && (
        <Activity activity={figures?.activity} ignoresStatus={Boolean(resolved.status)} />
      )}
      {isEmpty ? (
        <NoSessions filter={resolved} />
      ) : (
        <>
          <Heading data={data} figures={figures} />
          <Sessions list={list} data={data} />
        </>
      )}
    </>
  );
}

/** Says how many sessions match, and which job and agent the typed names turned out to be. */
function Heading({
  data: { rows, hasMore, resolved },
  figures,
}: {
  data: SessionListData;
  figures?: DashboardActivityQuery;
}) {
  const total = hasMore ? figures?.matching.totalCount : rows.length;
  const byStatus = {
    active: figures?.activity.activeSessions,
    completed: figures?.completed?.totalCount,
    abandoned: figures?.abandoned?.totalCount,
  };
  return (
    <h2 className={styles.count}>
      {total === undefined ? "Sessions" : formatCount(total, "session")}
      {resolved.agent && (
        <>
          {" "}
          by <bdi>{resolved.agent}</bdi>
        </>
      )}
      {resolved.jobId && (
        <>
          {" "}
          in the job <bdi>{resolved.jobId}</bdi>
        </>
      )}
      {!resolved.status &&
        Object.entries(byStatus).map(([status, count]) =>
          count ? (
            <span key={status}>
              {" "}
              · {formatNumber(count)}&nbsp;{status}
            </span>
          ) : null,
        )}
    </h2>
  );
}

/** The next page is fetched when the user scrolls within this distance of the end of the list. */
const prefetchDistancePx = 1000;

function Sessions({ list, data: { rows } }: ListProps) {
  const virtualizer = useRef<VirtualizerHandle>(null);
  function loadMoreIfNearEnd() {
    const handle = virtualizer.current;
    if (handle && handle.scrollSize - handle.scrollOffset - handle.viewportSize < prefetchDistancePx) list.loadMore();
  }
  useLayoutEffect(() => {
    if (list.scrollOffset > 0) virtualizer.current?.scrollTo(list.scrollOffset);
  }, [list]);
  // New sessions are added at the top, so the list scrolls to keep the visible rows in place. All rows have the same
  // height.
  const previousRows = useRef(rows);
  useLayoutEffect(() => {
    const [previous, handle] = [previousRows.current, virtualizer.current];
    previousRows.current = rows;
    if (!handle || handle.scrollOffset <= 0) return;
    const topIndex = handle.findItemIndex(handle.scrollOffset);
    // A sub-agent's row is no fixed point, because it moves to its parent when a later page brings that.
    const oldIndex = Math.max(
      topIndex,
      previous.findIndex(({ session }, index) => index >= topIndex && !session.parent),
    );
    const newIndex = rows.findIndex(({ session }) => session.id === previous[oldIndex]?.session.id);
    if (newIndex >= 0 && newIndex !== oldIndex) handle.scrollBy((newIndex - oldIndex) * handle.getItemSize(topIndex));
  }, [rows]);
  // The list can also run short without any scrolling, when sessions stop matching the filter.
  useLayoutEffect(() => {
    if (rows.length < 20) list.loadMore();
  }, [list, rows]);

  return (
    <section data-virtual className={styles.rows} aria-label="Sessions">
      <Virtualizer
        ref={virtualizer}
        as="ul"
        item="li"
        data={rows}
        onScroll={(offset) => {
          list.scrollOffset = offset;
          loadMoreIfNearEnd();
        }}
      >
        {({ session, depth }) => <SessionRow key={session.id} session={session} depth={depth} filter={list.filter} />}
      </Virtualizer>
    </section>
  );
}

function NoSessions({ filter }: { filter: Filter }) {
  const canWrite = useCanWrite(filter.userId);
  if (isFilterActive(filter)) {
    return (
      <EmptyState
        icon={SearchX}
        title="No session matches"
        actions={<Link href={sessionListPath({ userId: filter.userId })}>Clear the filters</Link>}
      >
        A job or an agent must be spelled in full, though case and spaces do not matter. Sessions that match will appear
        here as they start.
      </EmptyState>
    );
  }
  if (!canWrite) {
    return (
      <EmptyState icon={Waypoints} title="No thinking sessions yet">
        An agent's thoughts appear here as it adds them.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Waypoints} title="No thinking sessions yet" actions={<SampleButton />}>
      An agent's thoughts appear here as it adds them. Connect one to{" "}
      <code className={styles.address}>{serverUrl("mcp")}</code>, or run “Add a thought” in the{" "}
      <a href={serverUrl("playground")}>playground</a>.
    </EmptyState>
  );
}
