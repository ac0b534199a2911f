import styles from "./RateChart.module.css";
import { chartMinutes, type MinuteCounts } from "./minuteCounts";
import { formatNumber, formatCount } from "./format";

const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const formatMinute = (minute: number) => timeFormat.format(minute * 60_000);

interface Props {
  /** It is undefined while the counts are being loaded. */
  thoughtsPerMinute: MinuteCounts | undefined;
  lastMinute: number;
  /** Whether the chart ends with a session, and not now. */
  hasEnded?: boolean;
  /** Describes which sessions are counted, where that is not obvious. */
  scopeLabel?: string;
}

/** A bar chart of thoughts per minute over thirty minutes. */
export function RateChart({ thoughtsPerMinute, lastMinute: last, hasEnded, scopeLabel }: Props) {
  const first = last - chartMinutes + 1;
  const counts = Array.from({ length: chartMinutes }, (_, index) => thoughtsPerMinute?.get(first + index) ?? 0);
  const peak = Math.max(...counts);
  const total = counts.reduce((a, b) => a + b);
  const summary = [
    `${formatCount(total, "thought")} in ${hasEnded ? "its" : "the"} last ${chartMinutes} minutes`,
    scopeLabel,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <figure className={styles.chart}>
      <figcaption>
        <strong>Thoughts a minute</strong> <span>{thoughtsPerMinute ? summary : "Counting…"}</span>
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
        <span>{hasEnded ? formatMinute(last) : "now"}</span>
      </div>
    </figure>
  );
}
