import { ArrowDown } from "lucide-react";
import { useCallback, useEffect, useImperativeHandle, useRef, useState, type Ref } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { Button } from "../ui/Button";
import { sessionAddress, type Filter } from "./filter";
import type { SessionData } from "./SessionDetail";
import { Ending, Problem, ThoughtStep, type Places } from "./steps";
import styles from "./Timeline.module.css";
import { useFollowEnd } from "./useFollowEnd";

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

/** Enough of the shortest rows to fill the window. */
const tailRows = Math.ceil(innerHeight / 68);

/** The problem is row 0, thought n is row n, and the last row is the ending. Only the rows in view are in the page. */
export function Timeline({ ref, data: { session, thoughts }, filter, thoughtNumber, showChanges }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useRef<VirtualizerHandle>(null);
  const active = session.status === "ACTIVE";
  const asked = thoughtNumber && thoughts[thoughtNumber - 1] ? thoughtNumber : undefined;
  const [following, setFollowing] = useFollowEnd(scroller, active && !asked);
  // The row that was last gone to. It stays in the page, so that it can take the focus and keep it.
  const [target, setTarget] = useState<{ row: number }>();

  const goTo = useCallback((row: number) => setTarget({ row }), []);
  useEffect(() => setTarget(asked ? { row: asked } : undefined), [asked]);
  useEffect(() => {
    if (!target) return;
    setFollowing(false);
    rows.current?.scrollToIndex(target.row, { align: "start", offset: -48 });
    // A row is hidden until it has been measured, and a hidden one takes no focus.
    let frame = requestAnimationFrame(function focus() {
      const row = scroller.current?.querySelector<HTMLElement>(`[data-row="${target.row}"]`);
      if (row?.checkVisibility({ visibilityProperty: true })) row.focus({ preventScroll: true });
      else frame = requestAnimationFrame(focus);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, setFollowing]);

  const lastRow = thoughts.length + 1;
  // While following, the last rows are in the page before the scroll reaches them, or a burst would show as a blank frame.
  const tail = following && active ? Array.from({ length: Math.min(tailRows, lastRow) }, (_, index) => lastRow - index) : [];
  const kept = [...new Set([...tail, ...(target ? [target.row] : [])])].sort((a, b) => a - b);
  useImperativeHandle(ref, () => ({ showEnding: () => goTo(lastRow) }));
  const addressOf = useCallback<Places["addressOf"]>((number) => sessionAddress(session.id, filter, number), [session.id, filter]);

  return (
    <div className={styles.timeline}>
      <div ref={scroller} data-virtual className={styles.scroller} role="region" aria-label="Timeline" tabIndex={0}>
        <Virtualizer ref={rows} data={{ length: lastRow + 1 }} keepMounted={kept}>
          {(_, row) => {
            if (row === 0) return <Problem key="problem" session={session} />;
            const thought = thoughts[row - 1];
            if (!thought) return <Ending key="ending" row={row} session={session} />;
            return (
              <ThoughtStep
                key={row}
                thought={thought}
                before={showChanges && thought.revisesThoughtNumber ? thoughts[thought.revisesThoughtNumber - 1]?.content : undefined}
                startedAt={session.createdAt}
                marked={row === asked}
                addressOf={addressOf}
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
