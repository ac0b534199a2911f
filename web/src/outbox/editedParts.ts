import type { OriginalPartFragment, PartInput } from "../api/generated/graphql";

/**
 * Returns the parts of an edited message. What the user wrote takes the place of the original's last text, and the
 * original's reasoning, tool calls and data stay in their order.
 */
export function partsOfEdit(original: OriginalPartFragment[], written: PartInput[]): PartInput[] {
  const lastText = original.findLastIndex((part) => part.__typename === "TextPart");
  const place = lastText < 0 ? original.length : lastText;
  return [...original.slice(0, place).flatMap(keptPart), ...written, ...original.slice(place).flatMap(keptPart)];
}

function keptPart(part: OriginalPartFragment): PartInput[] {
  const { metadata } = part;
  switch (part.__typename) {
    case "ReasoningPart":
      return [{ reasoning: { text: part.text, metadata } }];
    case "DataPart":
      return [{ data: { type: part.type, data: part.data, metadata } }];
    case "ToolCall": {
      const { callId, name, step, input, output, error } = part;
      const result = { PENDING: {}, SUCCEEDED: { output }, FAILED: { error } }[part.status];
      return [{ toolCall: { callId, name, step, input, metadata, ...result } }];
    }
    default:
      return [];
  }
}
