/** Thoughts by the minute, counted from the epoch, in which they were added. */
export type Tally = Map<number, number>;

export const chartMinutes = 30;

export const minuteOf = (time: string | number) => Math.floor(new Date(time).getTime() / 60_000);

export function count(tally: Tally, minute: number, thoughts = 1) {
  tally.set(minute, (tally.get(minute) ?? 0) + thoughts);
}

export function sum(tallies: Iterable<Tally>): Tally {
  const total: Tally = new Map();
  for (const tally of tallies) for (const [minute, thoughts] of tally) count(total, minute, thoughts);
  return total;
}
