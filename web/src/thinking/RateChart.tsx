import styles from "./RateChart.module.css";
import { chartMinutes, minuteOf, type Tally } from "./tally";
import { useNow } from "./useNow";
import { number, plural } from "./words";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const timeOf = (minute: number) => clock.format(minute * 60_000);

interface Props {
  tally: Tally;
  /** Where the chart ends, if not now. */
  until?: string | null;
  /** Says what is counted, where that is not everything. */
  scope?: string;
}

/** Thoughts a minute, as a bar for each of the last thirty. */
export function RateChart({ tally, until, scope }: Props) {
  const now = useNow(until ? undefined : 5_000);
  // The server's clock may be ahead of this one.
  const last = until ? minuteOf(until) : Math.max(minuteOf(now), ...tally.keys());
  const first = last - chartMinutes + 1;
  const counts = Array.from({ length: chartMinutes }, (_, index) => tally.get(first + index) ?? 0);
  const peak = Math.max(...counts);
  const total = counts.reduce((a, b) => a + b);
  const summary = [`${plural(total, "thought")} in ${until ? "its" : "the"} last ${chartMinutes} minutes`, scope].filter(Boolean).join(", ");
  return (
    <figure className={styles.chart}>
      <figcaption>
        <strong>Thoughts a minute</strong> <span>{summary}</span>
      </figcaption>
      <div className={styles.scale} aria-hidden>
        <span>{peak > 0 && number(peak)}</span>
        <span>0</span>
      </div>
      <div className={styles.bars} role="img" aria-label={`At most ${number(peak)} a minute, and ${number(counts.at(-1)!)} in the last`}>
        {counts.map((thoughts, index) => (
          <div key={index} title={`${timeOf(first + index)}: ${plural(thoughts, "thought")}`}>
            {thoughts > 0 && <div style={{ height: `${(100 * thoughts) / peak}%` }} />}
          </div>
        ))}
      </div>
      <div className={styles.times} aria-hidden>
        <span>{timeOf(first)}</span>
        <span>{until ? timeOf(last) : "now"}</span>
      </div>
    </figure>
  );
}
