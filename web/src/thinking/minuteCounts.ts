/** Numbers of thoughts, keyed by the minute since the Unix epoch in which they were added. */
export type MinuteCounts = Map<number, number>;

export const chartMinutes = 30;

export const toEpochMinute = (time: string | number) => Math.floor(new Date(time).getTime() / 60_000);

export function addCount(counts: MinuteCounts, minute: number) {
  counts.set(minute, (counts.get(minute) ?? 0) + 1);
}
