import styles from "./RateChart.module.css";
import { chartMinutes, toEpochMinute, type MinuteCounts } from "./minuteCounts";
import { useNow } from "./useNow";
import { formatNumber, formatCount } from "./format";

const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const formatMinute = (minute: number) => timeFormat.format(minute * 60_000);

interface Props {
  thoughtsPerMinute: MinuteCounts;
  /** The time at which the chart ends. It defaults to now. */
  until?: string | null;
  /** Describes which sessions are counted, when not all of them are. */
  scopeLabel?: string;
}

/** A bar chart of thoughts per minute over the last thirty minutes. */
export function RateChart({ thoughtsPerMinute, until, scopeLabel }: Props) {
  const now = useNow(until ? undefined : 5_000);
  // The server's clock may be ahead of the browser's.
  const last = until ? toEpochMinute(until) : Math.max(toEpochMinute(now), ...thoughtsPerMinute.keys());
  const first = last - chartMinutes + 1;
  const counts = Array.from({ length: chartMinutes }, (_, index) => thoughtsPerMinute.get(first + index) ?? 0);
  const peak = Math.max(...counts);
  const total = counts.reduce((a, b) => a + b);
  const summary = [
    `${formatCount(total, "thought")} in ${until ? "its" : "the"} last ${chartMinutes} minutes`,
    scopeLabel,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <figure className={styles.chart}>
      <figcaption>
        <strong>Thoughts a minute</strong> <span>{summary}</span>
      </figcaption>
      <div className={styles.scale} aria-hidden>
        <span>{peak > 0 && formatNumber(peak)}</span>
        <span>0</span>
      </div>
      <div
        className={styles.bars}
        role="img"
        aria-label={`At most ${formatNumber(peak)} a minute, and ${formatNumber(counts.at(-1)!)} in the last minute`}
      >
        {counts.map((thoughts, index) => (
          <div key={index} title={`${formatMinute(first + index)}: ${formatCount(thoughts, "thought")}`}>
            {thoughts > 0 && <div style={{ height: `${(100 * thoughts) / peak}%` }} />}
          </div>
        ))}
      </div>
      <div className={styles.times} aria-hidden>
        <span>{formatMinute(first)}</span>
        <span>{until ? formatMinute(last) : "now"}</span>
      </div>
    </figure>
  );
}
