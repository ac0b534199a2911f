import { test } from "@playwright/test";
import type { Recording } from "./probe";

export const whole = (value: number) => Math.round(value).toLocaleString("en");

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;
}

/** Adds a row to the table. `target` says whether `value` stayed under `limit`. */
export function record(measure: string, result: string, target?: { value: number; limit: number }) {
  const verdict = target ? [whole(target.limit), target.value < target.limit ? "yes" : "no"] : ["", ""];
  test.info().annotations.push({ type: "figure", description: [measure, result, ...verdict].join(" | ") });
}

export function recordRuns(measure: string, milliseconds: number[], limit?: number) {
  const median = percentile(milliseconds, 0.5);
  const result = `${whole(median)} / ${whole(Math.max(...milliseconds))}`;
  record(`${measure}, median / worst of ${milliseconds.length}, ms`, result, limit ? { value: median, limit } : undefined);
}

const spread = (values: number[]) => [0.5, 0.95, 1].map((share) => whole(percentile(values, share))).join(" / ");

export function recordSmoothness({ frames, longTasks, keyDelays, mostElements, busy }: Recording, during = "") {
  record(`Frame time${during}, p50 / p95 / worst, ms`, spread(frames));
  if (keyDelays.length > 0) record("From a key to the next frame, p50 / p95 / worst, ms", spread(keyDelays));
  record("Tasks over 50 ms", longTasks.length > 0 ? `${longTasks.length}, the longest ${whole(Math.max(...longTasks))} ms` : "0");
  record("Main thread busy, %", whole(100 * busy));
  record("Elements in the page, at most", whole(mostElements));
}
