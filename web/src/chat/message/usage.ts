import type { Version } from "../thread/path";

const count = (tokens: number) => tokens.toLocaleString("en");

function describeTokens(
  total: number | null | undefined,
  direction: string,
  part: number | null | undefined,
  noun: string,
) {
  if (total == null) return [];
  return [`${count(total)} ${total === 1 ? "token" : "tokens"} ${direction}${part ? ` (${count(part)} ${noun})` : ""}`];
}

/** Describes the figures that are known. The cost has no sign, because the server does not know the operator's currency. */
export function describeUsage(usage: Version["usage"]) {
  const { inputTokens, cachedInputTokens, outputTokens, reasoningTokens, cost } = usage ?? {};
  const digits = cost && cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return [
    ...describeTokens(inputTokens, "in", cachedInputTokens, "cached"),
    ...describeTokens(outputTokens, "out", reasoningTokens, "reasoning"),
    ...(cost == null ? [] : [`cost ${cost.toLocaleString("en", digits)}`]),
  ].join(" · ");
}
