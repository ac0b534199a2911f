import { useEffect, useEffectEvent, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { useStore } from "../../api/store";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Loading } from "../../ui/Loading";
import { useConversations, useOpenConversationId } from "../context";
import type { ListState, ConversationSummary, ListFilter } from "../conversationStore";
import styles from "./ConversationList.module.css";
import { ConversationRow } from "./ConversationRow";

type Row = ConversationSummary | { id: string; heading: string };

const rowHeight = 50;
/** The next page is fetched when the user scrolls within this many rows of the end. */
const prefetchRows = 30;

function buildRows(
  { pinned, others, hasMore }: ListState,
  { source, archived }: ListFilter,
  open?: ConversationSummary,
): Row[] {
  const group = (heading: string, members: ConversationSummary[]) =>
    members.length > 0 ? [{ id: heading, heading }, ...members] : [];
  const rows = archived
    ? group("Archived", [...pinned, ...others])
    : [...group("Pinned", pinned), ...group("Recent", others)];
  // An old conversation that was opened from a search or a link may be on a page that is not loaded yet.
  const openIsOnUnloadedPage =
    hasMore && open?.dataSource.id === source && open.archived === archived && !rows.some(({ id }) => id === open.id);
  return openIsOnUnloadedPage ? [...group("Open", [open]), ...rows] : rows;
}

/** The sidebar's virtualized list of conversations. It is a single tab stop, and the arrow keys move between rows. */
export function ConversationList() {
  const { conversationStore, dialog } = useConversations();
  const filter = useStore(conversationStore.filter);
  const { archived } = filter;
  const open = useStore(conversationStore.openConversation);
  const listState = useStore(conversationStore.list);
  const openId = useOpenConversationId();
  const rows = useMemo(
    () => buildRows(listState, filter, open === "deleted" ? undefined : open),
    [listState, filter, open],
  );
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const [focusedId, setFocusedId] = useState<string>();

  const indexOf = (id?: string) => rows.findIndex((row) => row.id === id);
  const openIndex = indexOf(openId);
  // Row 0 is a heading, so the first conversation is row 1.
  const tabStopIndex = [indexOf(focusedId), openIndex].find((index) => index > 0) ?? 1;

  function loadMoreIfNearEnd() {
    if (!listState.hasMore || listState.error) return;
    const { scrollOffset = 0, viewportSize = 0 } = list.current ?? {};
    if (scrollOffset + viewportSize > (rows.length - prefetchRows) * rowHeight) void conversationStore.loadMore();
  }

  // Deleting or archiving rows can also bring the end of the list into view.
  const afterChange = useEffectEvent(loadMoreIfNearEnd);
  useEffect(() => afterChange(), [rows]);

  const scrollToOpenRow = useEffectEvent(
    () => openIndex > 0 && list.current?.scrollToIndex(openIndex, { align: "nearest" }),
  );
  const openIsListed = openIndex > 0;
  useEffect(() => void scrollToOpenRow(), [openId, openIsListed]);

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    const conversations = rows.filter((row) => !("heading" in row));
    const currentIndex = conversations.indexOf(rows[tabStopIndex]!);
    const targetIndex = {
      ArrowDown: currentIndex + 1,
      ArrowUp: currentIndex - 1,
      PageDown: currentIndex + 10,
      PageUp: currentIndex - 10,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (targetIndex === undefined) return;
    event.preventDefault();
    moveFocusTo(conversations[Math.max(0, Math.min(targetIndex, conversations.length - 1))]!.id);
  }

  function moveFocusTo(id: string) {
    setFocusedId(id);
    list.current?.scrollToIndex(indexOf(id), { align: "nearest" });
    focusWhenVisible(() => scroller.current?.querySelector(`a[href$="${id}"]`));
  }

  // When the focused row is deleted or archived, the focus moves to the next row.
  const lastTabStopIndex = useRef(tabStopIndex);
  const focusedRowWasRemoved = focusedId !== undefined && indexOf(focusedId) < 0;
  const dialogIsOpen = useStore(dialog) !== undefined;
  const focusNextRow = useEffectEvent(() => {
    const next = rows.find((row, index) => index >= lastTabStopIndex.current && !("heading" in row)) ?? rows.at(-1);
    if (next && document.activeElement === document.body) moveFocusTo(next.id);
    else setFocusedId(undefined);
  });
  useEffect(() => {
    if (!focusedRowWasRemoved) lastTabStopIndex.current = tabStopIndex;
    else if (!dialogIsOpen) focusNextRow();
  }, [focusedRowWasRemoved, dialogIsOpen, tabStopIndex]);

  return (
    <nav
      ref={scroller}
      data-virtual
      className={styles.list}
      aria-label={archived ? "Archived conversations" : "Conversations"}
      onKeyDown={onKeyDown}
    >
      {rows.length > 0 && (
        <Virtualizer
          ref={list}
          as="ul"
          item="li"
          data={rows}
          itemSize={rowHeight}
          keepMounted={[tabStopIndex]}
          onScroll={loadMoreIfNearEnd}
        >
          {(row, index) =>
            "heading" in row ? (
              <h2 key={row.id} className={styles.heading}>
                {row.heading}
              </h2>
            ) : (
              <ConversationRow
                key={row.id}
                conversation={row}
                isOpen={index === openIndex}
                isTabStop={index === tabStopIndex}
                onFocus={setFocusedId}
              />
            )
          }
        </Virtualizer>
      )}
      {listState.error !== undefined ? (
        <ErrorNotice error={listState.error} onRetry={() => void conversationStore.loadMore()} />
      ) : !listState.loaded ? (
        <Loading />
      ) : (
        rows.length === 0 && (
          <p className={styles.empty}>
            {archived ? "Nothing is archived here." : "Your conversations will be listed here."}
          </p>
        )
      )}
    </nav>
  );
}

/**
 * Focuses a row once it is visible. The virtual list hides a new row until it has measured it, and a hidden element
 * cannot be focused.
 */
function focusWhenVisible(find: () => HTMLElement | null | undefined, frames = 10) {
  const link = find();
  link?.focus({ preventScroll: true });
  if (document.activeElement !== link && frames > 0) requestAnimationFrame(() => focusWhenVisible(find, frames - 1));
}
