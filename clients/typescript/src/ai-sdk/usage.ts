import type { LanguageModelUsage } from "ai";
import type { TokenUsageInput } from "../types.js";

export const toUsageInput = (usage: LanguageModelUsage): TokenUsageInput => ({
  inputTokens: usage.inputTokens,
  outputTokens: usage.outputTokens,
  cachedInputTokens: usage.inputTokenDetails?.cacheReadTokens,
  cacheWriteTokens: usage.inputTokenDetails?.cacheWriteTokens,
  reasoningTokens: usage.outputTokenDetails?.reasoningTokens,
});

const counts = ["inputTokens", "outputTokens", "cachedInputTokens", "cacheWriteTokens", "reasoningTokens"] as const;

/** A new total has no cost, so that the server prices it again. */
export function addUsage(
  total: TokenUsageInput | null | undefined,
  more: TokenUsageInput | undefined,
): TokenUsageInput | undefined {
  if (counts.every((key) => more?.[key] == null)) return total ? { ...total } : undefined;
  const known = counts.filter((key) => (total?.[key] ?? more?.[key]) != null);
  return Object.fromEntries(known.map((key) => [key, (total?.[key] ?? 0) + (more?.[key] ?? 0)]));
}
