import { Pause, Play, Waypoints } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { query } from "../../api/client";
import { WallCountsDocument, type WallCountsQuery } from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Notice } from "../../ui/Notice";
import { useNow } from "../../thinking/useNow";
import { audienceOf, useChosenUserId } from "../shared/address";
import { Loaded } from "../shared/Loaded";
import { Figures, Hint, Toolbar } from "../shared/pieces";
import { formatInteger } from "../shared/text";
import { refreshes, useLoad } from "../shared/useLoad";
import { UserFilter } from "../shared/UserFilter";
import { inWallOrder, maxCards, type Card } from "./cards";
import { CardView } from "./CardView";
import { useThrottled, wallView, type WallView } from "./view";
import styles from "./Wall.module.css";

const renderIntervalMs = 100;
const countIntervalMs = 2_000;
const hourMs = 3_600_000;
/** `activity` lists no more agents than this. */
const maxAgents = 1000;

/** The live wall of every user's agents. */
export function Wall() {
  const userId = useChosenUserId();
  const [isPaused, setPaused] = useState(false);
  const [attempt, setAttempt] = useState(0);
  return (
    <>
      <Toolbar>
        <UserFilter />
        <Button icon={isPaused ? Play : Pause} onClick={() => setPaused(!isPaused)}>
          {isPaused ? "Resume" : "Pause"}
        </Button>
      </Toolbar>
      <LiveWall
        key={`${userId}:${attempt}`}
        userId={userId}
        isPaused={isPaused}
        onRestart={() => setAttempt(attempt + 1)}
      />
    </>
  );
}

function LiveWall({ userId, isPaused, onRestart }: { userId?: string; isPaused: boolean; onRestart: () => void }) {
  const [view] = useState(() => wallView(userId));
  const { data, status, error } = useThrottled(view, renderIntervalMs);
  const counts = useCounts(view, userId);

  const restartIfFailed = useEffectEvent(() => status === "failed" && onRestart());
  useEffect(() => refreshes.subscribe(() => restartIfFailed()), []);

  const [frozen, setFrozen] = useState<Card[]>();
  if (isPaused ? !frozen && data : frozen) setFrozen(isPaused ? data?.cards : undefined);

  return (
    <Loaded load={{ data, error }}>
      {({ cards }) => (
        <>
          {(counts.data || error === undefined) && (
            <Loaded load={error === undefined ? counts : { data: counts.data }}>
              {({ activity }) => <Counts activity={activity} />}
            </Loaded>
          )}
          {isPaused && <Notice>The cards are paused. The counts are still live.</Notice>}
          <Cards cards={frozen ?? cards} activeCount={counts.data?.activity.activeSessions} />
        </>
      )}
    </Loaded>
  );
}

/** Reads the counts again after events, and now and then without any, because the hour that they cover moves. */
function useCounts(view: WallView, userId: string | undefined) {
  const { data: latest } = useThrottled(view, countIntervalMs);
  const now = useNow(30_000);
  const trigger = useMemo(() => [latest, now], [latest, now]);
  return useLoad(
    (options) =>
      query(WallCountsDocument, { ...audienceOf(userId), from: new Date(Date.now() - hourMs).toISOString() }, options),
    [userId],
    trigger,
  );
}

function Counts({ activity: { activeSessions, agents, buckets } }: WallCountsQuery) {
  const sum = (field: Exclude<keyof (typeof buckets)[number], "__typename">) =>
    formatInteger(buckets.reduce((total, bucket) => total + bucket[field], 0));
  return (
    <div className={styles.counts}>
      <section aria-label="Now">
        <h2>Now</h2>
        <Figures figures={{ "Active sessions": formatInteger(activeSessions) }} />
      </section>
      <section aria-label="In the last hour">
        <h2>In the last hour</h2>
        <Figures
          figures={{
            Thoughts: sum("thoughts"),
            Agents: formatInteger(agents.length) + (agents.length >= maxAgents ? "+" : ""),
            Started: sum("sessionsStarted"),
            Completed: sum("sessionsCompleted"),
            Abandoned: sum("sessionsAbandoned"),
          }}
        />
      </section>
    </div>
  );
}

function Cards({ cards, activeCount = 0 }: { cards: Card[]; activeCount?: number }) {
  if (cards.length === 0) {
    return (
      <EmptyState icon={Waypoints} title="No agent has started thinking">
        A card appears here as soon as a session starts.
      </EmptyState>
    );
  }
  return (
    <>
      {activeCount > maxCards && (
        <Hint>
          The wall has room for {maxCards} of the {formatInteger(activeCount)} active sessions. Filter by user to see
          the others.
        </Hint>
      )}
      <ul className={styles.cards} aria-label="Sessions">
        {inWallOrder(cards).map((card) => (
          <CardView key={card.id} card={card} />
        ))}
      </ul>
    </>
  );
}
