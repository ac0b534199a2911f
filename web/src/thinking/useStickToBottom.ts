import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from "react";

const upwardKeys = new Set(["ArrowUp", "PageUp", "Home"]);
const bottomTolerancePx = 24;

/**
 * Keeps a scroll container at the bottom as its first child grows. It stops when the user scrolls away, and resumes
 * when they scroll back. Scrolling away is detected from input events, because a virtual list also moves the scroll
 * position by itself as it measures rows. While `sticks` is false, it only keeps track of what the user wants.
 */
export function useStickToBottom(
  scroller: RefObject<HTMLElement | null>,
  initiallyFollowing: boolean,
  sticks: boolean,
) {
  const [following, setFollowingState] = useState(initiallyFollowing);
  const followingRef = useRef(initiallyFollowing);
  const sticksRef = useRef(sticks);
  useLayoutEffect(() => {
    // A branch can reach the last row without making the list longer.
    if (sticks && !sticksRef.current && followingRef.current)
      scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    sticksRef.current = sticks;
  }, [scroller, sticks]);
  const [setFollowing] = useState(() => (follow: boolean) => {
    followingRef.current = follow;
    setFollowingState(follow);
    if (follow && sticksRef.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  });

  useEffect(() => {
    const element = scroller.current!;
    let lastScrollTop = element.scrollTop;
    const stopFollowing = () => {
      lastScrollTop = element.scrollTop;
      if (lastScrollTop > 0) setFollowing(false);
    };
    const controller = new AbortController();
    const options = { signal: controller.signal, passive: true };
    element.addEventListener("wheel", (event) => event.deltaY < 0 && stopFollowing(), options);
    element.addEventListener(
      "keydown",
      (event) => (upwardKeys.has(event.key) || (event.shiftKey && event.key === " ")) && stopFollowing(),
      options,
    );
    element.addEventListener("touchmove", stopFollowing, options);
    // A mousedown means that the user is dragging the scroll bar or starting a selection.
    element.addEventListener("mousedown", stopFollowing, options);
    element.addEventListener(
      "scroll",
      () => {
        const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < bottomTolerancePx;
        if (atEnd && element.scrollTop > lastScrollTop && !followingRef.current) setFollowing(true);
        lastScrollTop = element.scrollTop;
      },
      options,
    );
    const resizeObserver = new ResizeObserver(
      () => followingRef.current && sticksRef.current && element.scrollTo({ top: element.scrollHeight }),
    );
    resizeObserver.observe(element);
    resizeObserver.observe(element.firstElementChild!);
    return () => {
      controller.abort();
      resizeObserver.disconnect();
    };
  }, [scroller, setFollowing]);

  return [following, setFollowing] as const;
}
