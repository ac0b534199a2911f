import { formatCount } from "../../conversations/format";
import { isBookkeeping, overlayOf, stateOf } from "../parts/adapters";
import type { Version } from "../thread/path";

const maxNamedCalls = 3;

/** Says what a version with the status AWAITING_TOOLS waits for. */
export function describePause({ parts, status, metadata }: Version) {
  const waits = parts.flatMap((part) => {
    if (part.__typename !== "ToolCall" || isBookkeeping(part, metadata)) return [];
    const { kind, label } = stateOf(part, status, overlayOf(metadata, part));
    return kind === "paused" || kind === "running"
      ? [`${part.name.slice(0, 100)} is ${label.replace(" · ", " and ")}`]
      : [];
  });
  if (waits.length === 0) return "Paused until its agent continues it";
  const rest = waits.length > maxNamedCalls ? [`and ${formatCount(waits.length - maxNamedCalls, "more call")}`] : [];
  return `Paused: ${[...waits.slice(0, maxNamedCalls), ...rest].join(", ")}`;
}
