import { SearchX, Waypoints } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { Link } from "wouter";
import { serverUrl } from "../api/address";
import { SampleButton } from "../sample/SampleButton";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { usePageTitle } from "../ui/usePageTitle";
import { isNarrowed, listAddress } from "./filter";
import { Filters } from "./Filters";
import { useView } from "./live";
import styles from "./Overview.module.css";
import { RateChart } from "./RateChart";
import type { SessionList, SessionListData } from "./SessionList";
import { SessionRow } from "./SessionRow";
import { number, plural } from "./words";

export function Overview({ list }: { list: SessionList }) {
  usePageTitle("Thinking");
  const { data, error } = useView(list);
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
      {data && (data.sessions.length > 0 || data.hasMore ? <Sessions list={list} data={data} /> : <NoSessions narrowed={isNarrowed(list.filter)} />)}
    </div>
  );
}

/** How near the end of the list, in pixels, the next page is asked for. */
const loadAhead = 1000;

function Sessions({ list, data: { sessions, hasMore, tally } }: { list: SessionList; data: SessionListData }) {
  const rows = useRef<VirtualizerHandle>(null);
  const active = sessions.filter(({ status }) => status === "ACTIVE").length;
  function loadWhenNear() {
    const handle = rows.current;
    if (handle && handle.scrollSize - handle.scrollOffset - handle.viewportSize < loadAhead) list.loadMore();
  }
  useLayoutEffect(() => {
    if (list.scrollOffset > 0) rows.current?.scrollTo(list.scrollOffset);
  }, [list]);
  // New sessions come in at the top, and must not push away the rows that are being read. Rows are all of one height.
  const shown = useRef(sessions);
  useLayoutEffect(() => {
    const [before, handle] = [shown.current, rows.current];
    shown.current = sessions;
    if (!handle || handle.scrollOffset <= 0) return;
    const was = handle.findItemIndex(handle.scrollOffset);
    const is = sessions.findIndex(({ id }) => id === before[was]?.id);
    if (is >= 0 && is !== was) handle.scrollBy((is - was) * handle.getItemSize(was));
  }, [sessions]);
  // Sessions that leave the filter can empty the list without any scrolling.
  useLayoutEffect(() => {
    if (sessions.length < 20) list.loadMore();
  }, [list, sessions]);

  return (
    <>
      <div className={styles.chart}>
        <RateChart tally={tally} scope={hasMore ? `in the newest ${plural(sessions.length, "session")}` : undefined} />
      </div>
      <h2 className={styles.count}>
        {hasMore ? `The newest ${plural(sessions.length, "session")}` : plural(sessions.length, "session")}
        {active > 0 && <span> · {number(active)} active</span>}
      </h2>
      <section data-virtual className={styles.rows} aria-label="Sessions">
        <Virtualizer
          ref={rows}
          as="ul"
          item="li"
          data={sessions}
          onScroll={(offset) => {
            list.scrollOffset = offset;
            loadWhenNear();
          }}
        >
          {(session) => <SessionRow key={session.id} session={session} filter={list.filter} />}
        </Virtualizer>
      </section>
    </>
  );
}

function NoSessions({ narrowed }: { narrowed: boolean }) {
  if (narrowed) {
    return (
      <EmptyState icon={SearchX} title="No session matches" actions={<Link href={listAddress({})}>Clear the filters</Link>}>
        A job or an agent must be spelled in full. Sessions that match will appear here as they start.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Waypoints} title="No thinking sessions yet" actions={<SampleButton />}>
      An agent's thoughts appear here as it has them. Connect one to <code className={styles.address}>{serverUrl("mcp")}</code>, or run
      “Add a thought” in the <a href={serverUrl("playground")}>playground</a>.
    </EmptyState>
  );
}
