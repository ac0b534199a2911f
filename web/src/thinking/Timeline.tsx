import { ArrowDown } from "lucide-react";
import { useCallback, useEffect, useImperativeHandle, useRef, useState, type Ref } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { Button } from "../ui/Button";
import { sessionPath, type Filter } from "./filter";
import type { SessionData } from "./SessionDetailStore";
import { FinalStep, ProblemStep, ThoughtStep, type ThoughtNavigation } from "./steps";
import styles from "./Timeline.module.css";
import { useStickToBottom } from "./useStickToBottom";

export interface TimelineHandle {
  showEnding(): void;
}

interface Props {
  ref: Ref<TimelineHandle>;
  data: SessionData;
  filter: Filter;
  thoughtNumber?: number;
  showChanges: boolean;
}

/** This many rows of the smallest height fill the window. */
const rowsPerScreen = Math.ceil(innerHeight / 68);

/**
 * The virtualized list of a session's steps. Row 0 is the problem, row n is thought n, and the last row is the answer
 * or the session's status.
 */
export function Timeline({ ref, data: { session, thoughts }, filter, thoughtNumber, showChanges }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useRef<VirtualizerHandle>(null);
  const active = session.status === "ACTIVE";
  const linkedThought = thoughtNumber && thoughts[thoughtNumber - 1] ? thoughtNumber : undefined;
  const [following, setFollowing] = useStickToBottom(scroller, active && !linkedThought);
  // The row that the user last jumped to. It stays mounted so that it can receive and keep the focus.
  const [target, setTarget] = useState<{ row: number }>();

  const goTo = useCallback((row: number) => setTarget({ row }), []);
  useEffect(() => setTarget(linkedThought ? { row: linkedThought } : undefined), [linkedThought]);
  useEffect(() => {
    if (!target) return;
    setFollowing(false);
    virtualizer.current?.scrollToIndex(target.row, { align: "start", offset: -48 });
    // The virtual list hides a row until it has measured it, and a hidden element cannot be focused.
    let frame = requestAnimationFrame(function focus() {
      const row = scroller.current?.querySelector<HTMLElement>(`[data-row="${target.row}"]`);
      if (row?.checkVisibility({ visibilityProperty: true })) row.focus({ preventScroll: true });
      else frame = requestAnimationFrame(focus);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, setFollowing]);

  const lastRow = thoughts.length + 1;
  // While the timeline follows new thoughts, the last rows are mounted before the scroll reaches them. Otherwise a
  // burst of thoughts would show a blank frame.
  const tail =
    following && active ? Array.from({ length: Math.min(rowsPerScreen, lastRow) }, (_, index) => lastRow - index) : [];
  const mountedRows = [...new Set([...tail, ...(target ? [target.row] : [])])].sort((a, b) => a - b);
  useImperativeHandle(ref, () => ({ showEnding: () => goTo(lastRow) }));
  const pathToThought = useCallback<ThoughtNavigation["pathToThought"]>(
    (number) => sessionPath(session.id, filter, number),
    [session.id, filter],
  );

  return (
    <div className={styles.timeline}>
      <div ref={scroller} data-virtual className={styles.scroller} role="region" aria-label="Timeline" tabIndex={0}>
        <Virtualizer ref={virtualizer} data={{ length: lastRow + 1 }} keepMounted={mountedRows}>
          {(_, row) => {
            if (row === 0) return <ProblemStep key="problem" session={session} />;
            const thought = thoughts[row - 1];
            if (!thought) return <FinalStep key="ending" row={row} session={session} />;
            return (
              <ThoughtStep
                key={row}
                thought={thought}
                before={
                  showChanges && thought.revisesThoughtNumber
                    ? thoughts[thought.revisesThoughtNumber - 1]?.content
                    : undefined
                }
                startedAt={session.createdAt}
                isLinked={row === linkedThought}
                pathToThought={pathToThought}
                goTo={goTo}
              />
            );
          }}
        </Virtualizer>
      </div>
      {active && !following && (
        <Button icon={ArrowDown} className={styles.follow} onClick={() => setFollowing(true)}>
          Follow the latest
        </Button>
      )}
    </div>
  );
}
