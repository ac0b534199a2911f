import type { SessionHeadingFragment } from "../api/generated/graphql";

export const formatNumber = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;

export const formatCount = (amount: number, noun: string) =>
  `${formatNumber(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** Truncates a text to about what one line can show, so that the browser does not lay out the hidden rest. */
export const excerpt = (text: string) => text.slice(0, 300).replace(/[\ud800-\udbff]$/, "");

export const sessionTitle = ({ name, problemStatement }: SessionHeadingFragment) =>
  excerpt(name?.trim() || problemStatement?.trim() || "Untitled session");

/** Names a session of which only the name and the agent are loaded. */
export const relativeTitle = ({ name, agent }: { name?: string | null; agent?: string | null }) =>
  excerpt(name?.trim() || agent?.trim() || "Untitled session");

export function formatDuration(milliseconds: number) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [minutes, hours, days] = [Math.floor(seconds / 60), Math.floor(seconds / 3600), Math.floor(seconds / 86_400)];
  if (days > 0) return `${days}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return minutes > 0 ? `${minutes}m ${seconds % 60}s` : `${seconds}s`;
}
