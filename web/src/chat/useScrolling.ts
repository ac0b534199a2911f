import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { VirtualizerHandle } from "virtua";
import type { Thread, ThreadState } from "./thread/thread";

/** How near an end of the list, in pixels, the next page is fetched. */
const reach = 1_500;

/** Keeps the list at its end while the reader is there, goes to the thread's target, and pages as the reader scrolls. */
export function useScrolling(thread: Thread, { path, target }: ThreadState, rowCount: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const following = useRef(!target.id);
  const lastTop = useRef(0);
  const lastHeight = useRef(0);
  const [atEnd, setAtEnd] = useState(true);

  function follow(on: boolean) {
    following.current = on;
    setAtEnd(on);
  }

  function keepToEnd() {
    const element = scroller.current;
    if (!element || !following.current) return;
    // The reader has scrolled up, and the event that says so is still to come.
    if (element.scrollTop < lastTop.current - 1 && element.scrollHeight >= lastHeight.current) return;
    element.scrollTop = element.scrollHeight;
    note(element);
  }

  function note(element: HTMLElement) {
    lastTop.current = element.scrollTop;
    lastHeight.current = element.scrollHeight;
  }

  function page() {
    const element = scroller.current;
    if (!element || !list.current?.viewportSize) return;
    if (element.scrollTop < reach) thread.loadMore("older");
    if (distanceToEnd(element) < reach) thread.loadMore("newer");
  }

  function onScroll() {
    const element = scroller.current!;
    // Rows that turn out shorter than estimated move the position up too, but they shorten the list by as much.
    const up = element.scrollTop < lastTop.current + Math.min(0, element.scrollHeight - lastHeight.current) - 1;
    if (path.newer !== null) follow(false);
    else if (distanceToEnd(element) < (up ? 2 : 40)) follow(true);
    else if (up) follow(false);
    note(element);
    const middle = list.current!.findItemIndex(element.scrollTop + element.clientHeight / 2);
    thread.anchor = following.current ? undefined : path.messages[middle]?.id;
    page();
  }

  const goToTarget = useEffectEvent(() => {
    const index = path.messages.findIndex(({ id }) => id === target.id);
    follow(index < 0);
    note(scroller.current!);
    if (index >= 0) list.current!.scrollToIndex(index, { align: "start", offset: -24 });
    else list.current!.scrollToIndex(rowCount - 1, { align: "end" });
  });
  useLayoutEffect(() => goToTarget(), [target]);

  const afterChange = useEffectEvent(() => {
    if (path.newer !== null) follow(false);
    keepToEnd();
    page();
  });
  useEffect(() => afterChange(), [path.older, path.newer, rowCount]);

  // The list takes on its new height just after it has measured.
  const onResize = () =>
    requestAnimationFrame(() => {
      // With nothing to scroll, no scroll event will say that the reader is at the end.
      if (scroller.current && scroller.current.scrollHeight <= scroller.current.clientHeight && path.newer === null) follow(true);
      keepToEnd();
      page();
    });

  return { scroller, list, atEnd, onScroll, onResize, letGo: () => follow(false) };
}

const distanceToEnd = (element: HTMLElement) => element.scrollHeight - element.scrollTop - element.clientHeight;
