import { useEffectEvent, useLayoutEffect, useRef, useState, type ComponentProps } from "react";
import type { VirtualizerHandle } from "virtua";
import type { Thread, ThreadState } from "./thread/thread";

/** The next page is fetched when the user scrolls within this distance of either end of the list. */
const prefetchDistancePx = 1_500;

/** A message that is scrolled to is placed this far below the top. */
const targetMarginPx = 24;
/** The list holds on to such a message until the rows have kept their sizes for this many frames, or at most for that many. */
const [settledFrames, maxLandingFrames] = [8, 60];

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
  /** The pending animation frame while the list lands on a message, or 0. Rows have only estimated heights until then. */
  const landingFrame = useRef(0);

  function setStickToBottom(enabled: boolean) {
    stickToBottom.current = enabled;
    setAtEnd(enabled);
  }

  const isAtEnd = (element: HTMLElement) => distanceToEnd(element) <= 2 && thread.state.get().path.newer === null;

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
      if (!element || landingFrame.current) return;
      // When the content fits, no scroll event will report that the user is at the end.
      if (element.scrollHeight <= element.clientHeight && thread.state.get().path.newer === null)
        setStickToBottom(true);
      if (stickToBottom.current) element.scrollTop = element.scrollHeight;
      else setAtEnd(isAtEnd(element));
      lastScrollTop.current = element.scrollTop;
      loadMoreIfNearEdge(element);
    });
  }

  function onScroll() {
    const element = scroller.current!;
    const scrollDelta = element.scrollTop - lastScrollTop.current;
    lastScrollTop.current = element.scrollTop;
    if (landingFrame.current) return;
    if (path.newer !== null) setStickToBottom(false);
    else if (scrollDelta > 0 && distanceToEnd(element) < 40) setStickToBottom(true);
    else if (scrollDelta < 0 && distanceToEnd(element) > 2 && !resizeFrame.current) setStickToBottom(false);
    const middleIndex = list.current!.findItemIndex(element.scrollTop + element.clientHeight / 2);
    thread.anchorId = stickToBottom.current ? undefined : path.messages[middleIndex]?.id;
    loadMoreIfNearEdge(element);
  }

  function endLanding() {
    if (!landingFrame.current) return;
    cancelAnimationFrame(landingFrame.current);
    landingFrame.current = 0;
    onResize();
  }

  function land(id: string, frame = 0, last = { layout: "", changedAt: 0 }) {
    const element = scroller.current;
    const { messages, leafId } = thread.state.get().path;
    const index = messages.findIndex((message) => message.id === id);
    if (!element || !list.current || index < 0) return endLanding();
    const offset = list.current.getItemOffset(index);
    element.scrollTop = offset - targetMarginPx;
    const layout = `${offset} ${element.scrollHeight} ${list.current.viewportSize}`;
    const changedAt = layout === last.layout ? last.changedAt : frame;
    if (frame - changedAt < settledFrames && frame < maxLandingFrames)
      return void (landingFrame.current = requestAnimationFrame(() => land(id, frame + 1, { layout, changedAt })));
    // Following new messages would move any other target out of view.
    if (id === leafId && isAtEnd(element)) {
      setStickToBottom(true);
      thread.anchorId = undefined;
    }
    endLanding();
  }

  const scrollToTarget = useEffectEvent(() => {
    const target = path.messages.find(({ id }) => id === scrollTarget.id);
    endLanding();
    stickToBottom.current = !target;
    if (!target) setAtEnd(true);
    if (target) land(target.id);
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
    onWheelCapture: endLanding,
    onPointerDownCapture: endLanding,
    onKeyDownCapture: endLanding,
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
