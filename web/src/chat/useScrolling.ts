import { useEffectEvent, useLayoutEffect, useRef, useState, type ComponentProps } from "react";
import type { VirtualizerHandle } from "virtua";
import type { Thread, ThreadState } from "./thread/thread";

/** The next page is fetched when the user scrolls within this distance of either end of the list. */
const prefetchDistancePx = 1_500;

const distanceToEnd = (element: HTMLElement) => element.scrollHeight - element.scrollTop - element.clientHeight;

/**
 * Manages the message list's scrolling. It sticks to the bottom while the user is there, scrolls to the thread's scroll
 * target, and loads more pages as the user scrolls.
 */
export function useScrolling(thread: Thread, { path, scrollTarget }: ThreadState, rowCount: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const stickToBottom = useRef(!scrollTarget.id);
  const [atEnd, setAtEnd] = useState(true);
  const lastScrollTop = useRef(0);
  /**
   * The pending animation frame after a resize, or 0. Until that frame runs, the virtual list may move the scroll
   * position in either direction by itself.
   */
  const resizeFrame = useRef(0);
  const mounted = useRef(false);

  function setStickToBottom(enabled: boolean) {
    stickToBottom.current = enabled;
    setAtEnd(enabled);
  }

  function loadMoreIfNearEdge(element: HTMLElement) {
    if (!list.current?.viewportSize) return;
    if (
      element.scrollTop < prefetchDistancePx &&
      (!stickToBottom.current || distanceToEnd(element) < prefetchDistancePx)
    )
      thread.loadMore("older");
    if (distanceToEnd(element) < prefetchDistancePx) thread.loadMore("newer");
  }

  function onResize() {
    cancelAnimationFrame(resizeFrame.current);
    resizeFrame.current = requestAnimationFrame(() => {
      resizeFrame.current = 0;
      const element = scroller.current;
      if (!element) return;
      // When the content fits, no scroll event will report that the user is at the end.
      if (element.scrollHeight <= element.clientHeight && thread.state.get().path.newer === null)
        setStickToBottom(true);
      if (stickToBottom.current) element.scrollTop = element.scrollHeight;
      lastScrollTop.current = element.scrollTop;
      loadMoreIfNearEdge(element);
    });
  }

  function onScroll() {
    const element = scroller.current!;
    const scrollDelta = element.scrollTop - lastScrollTop.current;
    lastScrollTop.current = element.scrollTop;
    if (path.newer !== null) setStickToBottom(false);
    else if (scrollDelta > 0 && distanceToEnd(element) < 40) setStickToBottom(true);
    else if (scrollDelta < 0 && distanceToEnd(element) > 2 && !resizeFrame.current) setStickToBottom(false);
    const middleIndex = list.current!.findItemIndex(element.scrollTop + element.clientHeight / 2);
    thread.anchorId = stickToBottom.current ? undefined : path.messages[middleIndex]?.id;
    loadMoreIfNearEdge(element);
  }

  const scrollToTarget = useEffectEvent(() => {
    const index = path.messages.findIndex(({ id }) => id === scrollTarget.id);
    setStickToBottom(index < 0);
    if (index >= 0) list.current!.scrollToIndex(index, { align: "start", offset: -24 });
    // Jumping to the end on mount avoids rendering the first rows. `scrollToIndex` is not used, because it would keep
    // pulling the list to the end while rows grow.
    else if (!mounted.current) scroller.current!.scrollTop = scroller.current!.scrollHeight;
    mounted.current = true;
  });
  useLayoutEffect(() => scrollToTarget(), [scrollTarget]);

  const afterChange = useEffectEvent(() => {
    if (path.newer !== null) setStickToBottom(false);
    onResize();
  });
  useLayoutEffect(() => afterChange(), [path.older, path.newer, rowCount, scrollTarget]);

  const stopSticking = () => scroller.current!.scrollTop > 0 && setStickToBottom(false);
  // A streaming reply resizes the list constantly, so only the user's own input shows that they are scrolling away.
  const scrollerProps: ComponentProps<"div"> = {
    ref: scroller,
    onWheel: ({ deltaY }) => deltaY < 0 && stopSticking(),
    onTouchMove: () => distanceToEnd(scroller.current!) > 2 && stopSticking(),
    onKeyDown: ({ key, target }) =>
      ["ArrowUp", "PageUp", "Home"].includes(key) && !(target as Element).closest("textarea, dialog") && stopSticking(),
    // A section that the user expands must not be scrolled out of view.
    onClick: ({ target }) => {
      if (!(target as Element).closest("[data-expands]")) return;
      // The event for a scroll that happened before the click may arrive after it.
      lastScrollTop.current = scroller.current!.scrollTop;
      setStickToBottom(false);
    },
  };

  return { scroller, scrollerProps, list, atEnd, onScroll, onResize };
}
