import { ArrowDown } from "lucide-react";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState, type RefObject } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { Button } from "../ui/Button";
import { useVisit } from "../ui/visits";
import type { StepName } from "./filter";
import { layOutThoughts, thoughtsIn, type Row } from "./layOutThoughts";
import type { SessionData } from "./SessionDetailStore";
import { FinalStep, ProblemStep } from "./steps";
import { ThoughtRow } from "./ThoughtRow";
import styles from "./Timeline.module.css";
import { useStickToBottom } from "./useStickToBottom";

interface Props {
  data: SessionData;
  /** The step that the address names. */
  step?: StepName;
  showChanges: boolean;
}

const minColumnPx = 200;
const marginsPx = 76;
const maxColumns = 4;

/** The virtualized list of a session's steps: the problem, the rows of thoughts, and the answer or the status. */
export function Timeline({ data: { session, thoughts, branches }, step, showChanges }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useRef<VirtualizerHandle>(null);
  const width = useWidth(scroller);
  const columns = Math.max(1, Math.min(maxColumns, Math.floor((width - marginsPx) / minColumnPx)));
  const rows = useMemo(() => layOutThoughts(thoughts, columns), [thoughts, columns]);
  const lastIndex = rows.length + 1;
  const active = session.status === "ACTIVE";
  const linked = step === "end" || (step && thoughts[step - 1]) ? step : undefined;
  const linkedIndex = linked === "end" ? lastIndex : linked && indexOfThought(rows, linked);
  // A branch begins beside its origin, so the latest thought may be far from the end.
  const latestIndex = indexOfThought(rows, thoughts.length);
  const latestIsLast = latestIndex === rows.length;
  const [following, setFollowing] = useStickToBottom(scroller, active && !linked, active && latestIsLast);

  const scrollToStart = (index: number) => virtualizer.current?.scrollToIndex(index, { align: "start", offset: -48 });
  const scrollToLatest = () => latestIsLast || virtualizer.current?.scrollToIndex(latestIndex, { align: "center" });
  function followLatest() {
    setFollowing(true);
    scrollToLatest();
  }

  const onNewThought = useEffectEvent(() => active && following && scrollToLatest());
  useLayoutEffect(() => void onNewThought(), [thoughts.length, columns]);

  // Whoever has watched the session goes on to read its answer, from the start.
  const wasActive = useRef(active);
  const onClose = useEffectEvent(() => following && scrollToStart(lastIndex));
  useLayoutEffect(() => {
    if (wasActive.current && !active) onClose();
    wasActive.current = active;
  }, [active]);

  const wasLinked = useRef(false);
  const showLinked = useEffectEvent(() => {
    const cameBack = wasLinked.current;
    wasLinked.current = Boolean(linkedIndex);
    if (!linkedIndex) return void (cameBack && (active ? followLatest() : scrollToStart(0)));
    setFollowing(false);
    const findStep = () => scroller.current?.querySelector<HTMLElement>(`[data-step="${linked}"]`);
    if (!isInView(findStep(), scroller.current!)) scrollToStart(linkedIndex);
    // The virtual list hides a row until it has measured it, and a hidden element cannot be focused.
    let frame = requestAnimationFrame(function focus() {
      const element = findStep();
      if (element?.checkVisibility({ visibilityProperty: true })) element.focus({ preventScroll: true });
      else frame = requestAnimationFrame(focus);
    });
    return () => cancelAnimationFrame(frame);
  });
  const visit = useVisit();
  const isMeasured = width > 0;
  useEffect(() => (isMeasured ? showLinked() : undefined), [linked, visit, isMeasured]);

  // While the timeline follows new thoughts, the last rows are mounted before the scroll reaches them. Otherwise a
  // burst of thoughts would show a blank frame. The linked row stays mounted so that it can keep the focus.
  const tailLength = following && active && latestIsLast ? 1 + countLastScreenful(rows, width) : 0;
  const mounted = Array.from({ length: tailLength }, (_, index) => lastIndex - index).concat(linkedIndex || []);

  return (
    <div className={styles.timeline} data-branched={branches.length > 0}>
      <div ref={scroller} data-virtual className={styles.scroller} role="region" aria-label="Timeline" tabIndex={0}>
        <Virtualizer ref={virtualizer} data={{ length: lastIndex + 1 }} keepMounted={mounted}>
          {(_, index) => {
            if (index === 0) return <ProblemStep key="problem" session={session} />;
            const row = rows[index - 1];
            if (!row) return <FinalStep key="ending" session={session} hasThoughts={index > 1} />;
            return (
              <ThoughtRow
                key={Math.min(...thoughtsIn(row).map(({ thoughtNumber }) => thoughtNumber))}
                row={row}
                followsBranches={Array.isArray(rows[index - 2])}
                startedAt={session.createdAt}
                showChanges={showChanges}
                linked={index === linkedIndex ? linked : undefined}
              />
            );
          }}
        </Virtualizer>
      </div>
      {active && !following && (
        <Button icon={ArrowDown} className={styles.follow} onClick={followLatest}>
          Follow the latest
        </Button>
      )}
    </div>
  );
}

/** Returns a thought's index in the list, in which the problem comes first. */
const indexOfThought = (rows: Row[], number: number) =>
  1 + rows.findLastIndex((row) => thoughtsIn(row).some(({ thoughtNumber }) => thoughtNumber === number));

function isInView(element: HTMLElement | null | undefined, scroller: HTMLElement) {
  if (!element?.checkVisibility({ visibilityProperty: true })) return false;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  return inner.top >= outer.top && inner.bottom <= outer.bottom;
}

/**
 * Returns how many of the last rows are sure to fill the window, from the least height that each can have. Drawing a
 * row is the costly part of an update, so it is worth knowing that long thoughts need few.
 */
function countLastScreenful(rows: Row[], width: number) {
  let count = 0;
  for (let height = 0; height < innerHeight && count < rows.length; count++) {
    const row = rows.at(-1 - count)!;
    const [columns, headingPx] = Array.isArray(row) ? [row.length, 70] : [1, 46];
    const charactersPerLine = Math.max(1, Math.min(780, width / columns) - 60) / 6;
    const length = Math.max(...thoughtsIn(row).map(({ content }) => content.length));
    height += headingPx + 21 * Math.ceil(length / charactersPerLine);
  }
  return count;
}

/** Returns the width, or 0 in the first render. It includes the scroll bar, which comes and goes with the layout. */
function useWidth(scroller: RefObject<HTMLElement | null>) {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current!;
    const measure = () => setWidth(element.offsetWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [scroller]);
  return width;
}
