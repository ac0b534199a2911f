import { useEffect, useRef, useState, type RefObject } from "react";

const upwardKeys = new Set(["ArrowUp", "PageUp", "Home"]);
const nearEnd = 24;

/**
 * Keeps a scroller at the end of its growing first child, until the user scrolls away and again when they come back.
 * Leaving is told from their input: a virtual list moves the scroll position by itself as it measures rows.
 */
export function useFollowEnd(scroller: RefObject<HTMLElement | null>, atFirst: boolean) {
  const [following, setShown] = useState(atFirst);
  const wanted = useRef(atFirst);
  const [setFollowing] = useState(() => (follow: boolean) => {
    wanted.current = follow;
    setShown(follow);
    if (follow) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  });

  useEffect(() => {
    const element = scroller.current!;
    let lastTop = element.scrollTop;
    const leave = () => {
      lastTop = element.scrollTop;
      if (lastTop > 0) setFollowing(false);
    };
    const stopper = new AbortController();
    const options = { signal: stopper.signal, passive: true };
    element.addEventListener("wheel", (event) => event.deltaY < 0 && leave(), options);
    element.addEventListener("keydown", (event) => (upwardKeys.has(event.key) || (event.shiftKey && event.key === " ")) && leave(), options);
    element.addEventListener("touchmove", leave, options);
    // The scroll bar, or the start of a selection.
    element.addEventListener("mousedown", leave, options);
    element.addEventListener(
      "scroll",
      () => {
        const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < nearEnd;
        if (atEnd && element.scrollTop > lastTop && !wanted.current) setFollowing(true);
        lastTop = element.scrollTop;
      },
      options,
    );
    const growth = new ResizeObserver(() => wanted.current && element.scrollTo({ top: element.scrollHeight }));
    growth.observe(element);
    growth.observe(element.firstElementChild!);
    return () => {
      stopper.abort();
      growth.disconnect();
    };
  }, [scroller, setFollowing]);

  return [following, setFollowing] as const;
}
