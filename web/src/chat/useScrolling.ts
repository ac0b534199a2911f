import { useEffectEvent, useLayoutEffect, useRef, useState, type ComponentProps } from "react";
import type { VirtualizerHandle } from "virtua";
import type { Thread, ThreadState } from "./thread/thread";

/** How near an end of the list, in pixels, the next page is fetched. */
const reach = 1_500;

const distanceToEnd = (element: HTMLElement) => element.scrollHeight - element.scrollTop - element.clientHeight;

/** Keeps the list at its end while the reader is there, goes to the thread's target, and pages as the reader scrolls. */
export function useScrolling(thread: Thread, { path, target }: ThreadState, rowCount: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const following = useRef(!target.id);
  const [atEnd, setAtEnd] = useState(true);
  const lastTop = useRef(0);
  /** The frame in which the list will have taken on a new size. Until then the position moves by itself, up as well. */
  const settling = useRef(0);
  const mounted = useRef(false);

  function follow(on: boolean) {
    following.current = on;
    setAtEnd(on);
  }

  function page(element: HTMLElement) {
    if (!list.current?.viewportSize) return;
    if (element.scrollTop < reach && (!following.current || distanceToEnd(element) < reach)) thread.loadMore("older");
    if (distanceToEnd(element) < reach) thread.loadMore("newer");
  }

  function onResize() {
    cancelAnimationFrame(settling.current);
    settling.current = requestAnimationFrame(() => {
      settling.current = 0;
      const element = scroller.current;
      if (!element) return;
      // With nothing to scroll, no scroll event will say that the reader is at the end.
      if (element.scrollHeight <= element.clientHeight && thread.state.get().path.newer === null) follow(true);
      if (following.current) element.scrollTop = element.scrollHeight;
      lastTop.current = element.scrollTop;
      page(element);
    });
  }

  function onScroll() {
    const element = scroller.current!;
    const moved = element.scrollTop - lastTop.current;
    lastTop.current = element.scrollTop;
    if (path.newer !== null) follow(false);
    else if (moved > 0 && distanceToEnd(element) < 40) follow(true);
    else if (moved < 0 && distanceToEnd(element) > 2 && !settling.current) follow(false);
    const middle = list.current!.findItemIndex(element.scrollTop + element.clientHeight / 2);
    thread.anchor = following.current ? undefined : path.messages[middle]?.id;
    page(element);
  }

  const goToTarget = useEffectEvent(() => {
    const index = path.messages.findIndex(({ id }) => id === target.id);
    follow(index < 0);
    if (index >= 0) list.current!.scrollToIndex(index, { align: "start", offset: -24 });
    // This spares rendering the first rows on the way. scrollToIndex would go on pulling to the end while rows grow.
    else if (!mounted.current) scroller.current!.scrollTop = scroller.current!.scrollHeight;
    mounted.current = true;
  });
  useLayoutEffect(() => goToTarget(), [target]);

  const afterChange = useEffectEvent(() => {
    if (path.newer !== null) follow(false);
    onResize();
  });
  useLayoutEffect(() => afterChange(), [path.older, path.newer, rowCount, target]);

  const letGo = () => scroller.current!.scrollTop > 0 && follow(false);
  // A streaming reply keeps the list settling, so the reader's own input has to tell that they are leaving the end.
  const scrollerProps: ComponentProps<"div"> = {
    ref: scroller,
    onWheel: ({ deltaY }) => deltaY < 0 && letGo(),
    onTouchMove: () => distanceToEnd(scroller.current!) > 2 && letGo(),
    onKeyDown: ({ key, target }) => ["ArrowUp", "PageUp", "Home"].includes(key) && !(target as Element).closest("textarea, dialog") && letGo(),
    // What the reader unfolds must not be scrolled away from under them.
    onClick: ({ target }) => {
      if (!(target as Element).closest("[data-unfolds]")) return;
      // A scroll from before the click may be reported after it.
      lastTop.current = scroller.current!.scrollTop;
      follow(false);
    },
  };

  return { scroller, scrollerProps, list, atEnd, onScroll, onResize };
}
