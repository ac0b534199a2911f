import { SearchX, Waypoints } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { Link } from "wouter";
import { serverUrl } from "../api/urls";
import { SampleButton } from "../sample/SampleButton";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { usePageTitle } from "../ui/usePageTitle";
import { isFilterActive, sessionListPath } from "./filter";
import { Filters } from "./Filters";
import { useLiveState } from "./LiveStore";
import styles from "./Overview.module.css";
import { RateChart } from "./RateChart";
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
        <Filters filter={list.filter} sessions={data?.sessions ?? []} />
      </header>
      {error !== undefined && (
        <div className={styles.error}>
          <ErrorNotice error={error} onRetry={() => list.retry()} />
        </div>
      )}
      {!data && !error && <Loading />}
      {data &&
        (data.sessions.length > 0 || data.hasMore ? (
          <Sessions list={list} data={data} />
        ) : (
          <NoSessions filtered={isFilterActive(list.filter)} />
        ))}
    </div>
  );
}

/** The next page is fetched when the user scrolls within this distance of the end of the list. */
const prefetchDistancePx = 1000;

function Sessions({
  list,
  data: { sessions, hasMore, thoughtsPerMinute },
}: {
  list: SessionListStore;
  data: SessionListData;
}) {
  const virtualizer = useRef<VirtualizerHandle>(null);
  const activeCount = sessions.filter(({ status }) => status === "ACTIVE").length;
  function loadMoreIfNearEnd() {
    const handle = virtualizer.current;
    if (handle && handle.scrollSize - handle.scrollOffset - handle.viewportSize < prefetchDistancePx) list.loadMore();
  }
  useLayoutEffect(() => {
    if (list.scrollOffset > 0) virtualizer.current?.scrollTo(list.scrollOffset);
  }, [list]);
  // New sessions are added at the top, so the list scrolls to keep the visible rows in place. All rows have the same
  // height.
  const previousSessions = useRef(sessions);
  useLayoutEffect(() => {
    const [previous, handle] = [previousSessions.current, virtualizer.current];
    previousSessions.current = sessions;
    if (!handle || handle.scrollOffset <= 0) return;
    const oldIndex = handle.findItemIndex(handle.scrollOffset);
    const newIndex = sessions.findIndex(({ id }) => id === previous[oldIndex]?.id);
    if (newIndex >= 0 && newIndex !== oldIndex) handle.scrollBy((newIndex - oldIndex) * handle.getItemSize(oldIndex));
  }, [sessions]);
  // The list can also run short without any scrolling, when sessions stop matching the filter.
  useLayoutEffect(() => {
    if (sessions.length < 20) list.loadMore();
  }, [list, sessions]);

  return (
    <>
      <div className={styles.chart}>
        <RateChart
          thoughtsPerMinute={thoughtsPerMinute}
          scopeLabel={hasMore ? `in the newest ${formatCount(sessions.length, "session")}` : undefined}
        />
      </div>
      <h2 className={styles.count}>
        {hasMore ? `The newest ${formatCount(sessions.length, "session")}` : formatCount(sessions.length, "session")}
        {activeCount > 0 && <span> · {formatNumber(activeCount)} active</span>}
      </h2>
      <section data-virtual className={styles.rows} aria-label="Sessions">
        <Virtualizer
          ref={virtualizer}
          as="ul"
          item="li"
          data={sessions}
          onScroll={(offset) => {
            list.scrollOffset = offset;
            loadMoreIfNearEnd();
          }}
        >
          {(session) => <SessionRow key={session.id} session={session} filter={list.filter} />}
        </Virtualizer>
      </section>
    </>
  );
}

function NoSessions({ filtered }: { filtered: boolean }) {
  if (filtered) {
    return (
      <EmptyState
        icon={SearchX}
        title="No session matches"
        actions={<Link href={sessionListPath({})}>Clear the filters</Link>}
      >
        A job or an agent must be spelled in full. Sessions that match will appear here as they start.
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
