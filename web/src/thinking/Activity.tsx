import type { DashboardActivityQuery } from "../api/generated/graphql";
import { formatNumber } from "./format";
import { chartMinutes, toEpochMinute } from "./minuteCounts";
import styles from "./Overview.module.css";
import { RateChart } from "./RateChart";

interface Props {
  /** It is undefined until the server has answered. */
  activity: DashboardActivityQuery["activity"] | undefined;
  /** Whether the list has a status filter. A session's past does not depend on its status now. */
  ignoresStatus: boolean;
}

const totals = {
  Started: "sessionsStarted",
  Completed: "sessionsCompleted",
  Abandoned: "sessionsAbandoned",
  Revisions: "revisions",
} as const;

/** The dashboard's chart, and what else happened in the same minutes. */
export function Activity({ activity, ignoresStatus }: Props) {
  const buckets = activity?.buckets.slice(-chartMinutes);
  return (
    <section className={styles.activity} aria-label={`The last ${chartMinutes} minutes`}>
      <RateChart
        thoughtsPerMinute={buckets && new Map(buckets.map(({ start, thoughts }) => [toEpochMinute(start), thoughts]))}
        lastMinute={toEpochMinute(buckets?.at(-1)?.start ?? Date.now())}
        scopeLabel={ignoresStatus ? "in sessions of any status" : undefined}
      />
      <dl>
        {Object.entries(totals).map(([name, field]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{buckets ? formatNumber(buckets.reduce((sum, bucket) => sum + bucket[field], 0)) : "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
