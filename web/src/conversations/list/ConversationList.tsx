import { useEffect, useEffectEvent, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { useStore } from "../../api/store";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Loading } from "../../ui/Loading";
import { useConversations, useOpenConversationId } from "../context";
import type { Listing, Summary, View } from "../directory";
import { useAutomaticRetry } from "../useAutomaticRetry";
import styles from "./ConversationList.module.css";
import { ConversationRow } from "./ConversationRow";

type Row = Summary | { id: string; heading: string };

const rowHeight = 50;
/** How close to the end, in rows, scrolling asks for the next page. */
const lookAhead = 30;

function rowsOf({ pinned, others, hasMore }: Listing, { source, archived }: View, open?: Summary): Row[] {
  const group = (heading: string, members: Summary[]) => (members.length > 0 ? [{ id: heading, heading }, ...members] : []);
  const rows = archived ? group("Archived", [...pinned, ...others]) : [...group("Pinned", pinned), ...group("Recent", others)];
  // An old one that a search or a link has opened is on a page that is not loaded yet.
  const furtherDown = hasMore && open?.dataSource.id === source && open.archived === archived && !rows.some(({ id }) => id === open.id);
  return furtherDown ? [...group("Open", [open]), ...rows] : rows;
}

/** One tab stop, in which the arrow keys move. Only the rows in sight are in the page. */
export function ConversationList() {
  const { directory, dialog } = useConversations();
  const view = useStore(directory.view);
  const { archived } = view;
  const open = useStore(directory.open);
  const listing = useStore(directory.listing);
  const openId = useOpenConversationId();
  const rows = useMemo(() => rowsOf(listing, view, open === "deleted" ? undefined : open), [listing, view, open]);
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const [focusedId, setFocusedId] = useState<string>();

  const indexOf = (id?: string) => rows.findIndex((row) => row.id === id);
  const openIndex = indexOf(openId);
  // Row 0 is a heading.
  const tabStop = [indexOf(focusedId), openIndex].find((index) => index > 0) ?? 1;

  function loadMoreIfNearEnd() {
    if (!listing.hasMore || listing.error) return;
    const { scrollOffset = 0, viewportSize = 0 } = list.current ?? {};
    if (scrollOffset + viewportSize > (rows.length - lookAhead) * rowHeight) void directory.loadMore();
  }

  // Deleting or archiving rows can bring the end into sight too.
  const afterChange = useEffectEvent(loadMoreIfNearEnd);
  useEffect(() => afterChange(), [rows]);
  useAutomaticRetry(listing.error, () => directory.loadMore());

  const revealOpen = useEffectEvent(() => openIndex > 0 && list.current?.scrollToIndex(openIndex, { align: "nearest" }));
  const openIsListed = openIndex > 0;
  useEffect(() => void revealOpen(), [openId, openIsListed]);

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    const conversations = rows.filter((row) => !("heading" in row));
    const at = conversations.indexOf(rows[tabStop]!);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    moveFocusTo(conversations[Math.max(0, Math.min(to, conversations.length - 1))]!.id);
  }

  function moveFocusTo(id: string) {
    setFocusedId(id);
    list.current?.scrollToIndex(indexOf(id), { align: "nearest" });
    focusWhenShown(() => scroller.current?.querySelector(`a[href$="${id}"]`));
  }

  // When the row with the focus is deleted or archived, the next one takes it.
  const lastTabStop = useRef(tabStop);
  const focusedIsGone = focusedId !== undefined && indexOf(focusedId) < 0;
  const dialogIsOpen = useStore(dialog) !== undefined;
  const passFocusOn = useEffectEvent(() => {
    const next = rows.find((row, index) => index >= lastTabStop.current && !("heading" in row)) ?? rows.at(-1);
    if (next && document.activeElement === document.body) moveFocusTo(next.id);
    else setFocusedId(undefined);
  });
  useEffect(() => {
    if (!focusedIsGone) lastTabStop.current = tabStop;
    else if (!dialogIsOpen) passFocusOn();
  }, [focusedIsGone, dialogIsOpen, tabStop]);

  return (
    <nav ref={scroller} data-virtual className={styles.list} aria-label={archived ? "Archived conversations" : "Conversations"} onKeyDown={onKeyDown}>
      {rows.length > 0 && (
        <Virtualizer ref={list} as="ul" item="li" data={rows} itemSize={rowHeight} keepMounted={[tabStop]} onScroll={loadMoreIfNearEnd}>
          {(row, index) =>
            "heading" in row ? (
              <h2 key={row.id} className={styles.heading}>
                {row.heading}
              </h2>
            ) : (
              <ConversationRow key={row.id} conversation={row} open={index === openIndex} tabStop={index === tabStop} onFocus={setFocusedId} />
            )
          }
        </Virtualizer>
      )}
      {listing.error !== undefined ? (
        <ErrorNotice error={listing.error} onRetry={() => void directory.loadMore()} />
      ) : !listing.loaded ? (
        <Loading />
      ) : (
        rows.length === 0 && <p className={styles.empty}>{archived ? "Nothing is archived here." : "Your conversations will be listed here."}</p>
      )}
    </nav>
  );
}

/** A row that has just been added stays hidden until it has been measured, and cannot take the focus before. */
function focusWhenShown(find: () => HTMLElement | null | undefined, frames = 10) {
  const link = find();
  link?.focus({ preventScroll: true });
  if (document.activeElement !== link && frames > 0) requestAnimationFrame(() => focusWhenShown(find, frames - 1));
}
