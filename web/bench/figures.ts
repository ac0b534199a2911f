import { test } from "@playwright/test";
import type { Recording } from "./probe";

export const formatInteger = (value: number) => Math.round(value).toLocaleString("en");

export function percentile(values: number[], fraction: number) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(fraction * values.length) - 1)] ?? NaN;
}

/** Adds a row to the results table. With a `target`, the row also says whether `value` stayed under `limit`. */
export function record(measure: string, result: string, target?: { value: number; limit: number }) {
  const verdict = target ? [formatInteger(target.limit), target.value < target.limit ? "yes" : "no"] : ["", ""];
  test.info().annotations.push({ type: "figure", description: [measure, result, ...verdict].join(" | ") });
}

export function recordRuns(measure: string, milliseconds: number[], limit?: number) {
  const median = percentile(milliseconds, 0.5);
  const result = `${formatInteger(median)} / ${formatInteger(Math.max(...milliseconds))}`;
  record(
    `${measure}, median / worst of ${milliseconds.length}, ms`,
    result,
    limit ? { value: median, limit } : undefined,
  );
}

const formatPercentiles = (values: number[]) =>
  [0.5, 0.95, 1].map((fraction) => formatInteger(percentile(values, fraction))).join(" / ");

export function recordSmoothness({ frames, longTasks, keyDelays, maxElements, busyFraction }: Recording, during = "") {
  record(`Frame time${during}, p50 / p95 / worst, ms`, formatPercentiles(frames));
  if (keyDelays.length > 0) {
    record("From a key to the next frame, p50 / p95 / worst, ms", formatPercentiles(keyDelays), {
      value: percentile(keyDelays, 0.95),
      limit: 50,
    });
  }
  record(
    "Tasks over 50 ms",
    longTasks.length > 0 ? `${longTasks.length}, the longest ${formatInteger(Math.max(...longTasks))} ms` : "0",
  );
  record("Main thread busy, %", formatInteger(100 * busyFraction));
  record("Elements in the page, at most", formatInteger(maxElements));
}
