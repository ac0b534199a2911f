// Adds up rows of usage without passing off an unknown cost as zero.
import type { TeamUsageFiguresFragment as Row } from "../../api/generated/graphql";

export interface Totals {
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
  reasoningTokens: number;
  /** The sum of the costs that are known. */
  cost: number;
  costs: "known" | "partly known" | "unknown";
}

export type Measure = "tokens" | "cost";

export function addUp(rows: Row[]): Totals {
  const sum = (field: Exclude<keyof Totals, "costs">) => rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  const unpriced = rows.filter(({ cost }) => cost == null).length;
  return {
    inputTokens: sum("inputTokens"),
    cachedInputTokens: sum("cachedInputTokens"),
    outputTokens: sum("outputTokens"),
    reasoningTokens: sum("reasoningTokens"),
    cost: sum("cost"),
    costs: unpriced === 0 ? "known" : unpriced < rows.length ? "partly known" : "unknown",
  };
}

export const amountOf = (totals: Totals, measure: Measure) =>
  measure === "cost" ? totals.cost : totals.inputTokens + totals.outputTokens;

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Adds up the rows that share a key, and puts the largest group first. */
export function rank<Item extends Row>(rows: Item[], keyOf: (row: Item) => string, measure: Measure) {
  return [...groupBy(rows, keyOf)]
    .map(([id, group]) => ({ id, sample: group[0]!, totals: addUp(group) }))
    .sort((a, b) => amountOf(b.totals, measure) - amountOf(a.totals, measure));
}

const ordinaryCost = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const smallCost = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** A cost has no currency sign, because the server does not know the currency. A tiny one is never rounded to zero. */
export const formatMoney = (cost: number) => (cost > 0 && cost < 0.1 ? smallCost : ordinaryCost).format(cost);

export function formatCost({ cost, costs }: Totals) {
  if (costs === "unknown") return "Unknown";
  return costs === "known" ? formatMoney(cost) : `at least ${formatMoney(cost)}`;
}

export const formatAmount = (totals: Totals, measure: Measure) =>
  measure === "cost" ? formatCost(totals) : `${amountOf(totals, measure).toLocaleString("en")} tokens`;
