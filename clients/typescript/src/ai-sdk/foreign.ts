// Makes UI parts of the parts that other writers stored, such as the web app, an import or the server's own model.
import { hasResult } from "../frameworks/parts.js";
import type { PartInput, Role, VersionStatus } from "../types.js";
import type { UIPart } from "./ui.js";

export function foreignEntry(parts: readonly PartInput[], index: number, role: Role | null, status: VersionStatus) {
  const real = parts[index]!;
  // A result whose call is unknown must not reach the model as the assistant's own words.
  if (role === "TOOL" && real.text) return { steps: 0, part: { type: "data-tool-result", data: real.text.text } };
  const previousCall = parts[index - 1]?.toolCall;
  const startsStep = index === 0 || (previousCall && previousCall.step !== real.toolCall?.step);
  const isGrowing = status === "STREAMING" && index === parts.length - 1;
  const state = role === "ASSISTANT" ? { state: isGrowing ? "streaming" : "done" } : {};
  return { steps: role === "ASSISTANT" && startsStep ? 1 : 0, part: toUIPart(real, state, status) };
}

function toUIPart(
  { text, reasoning, toolCall, attachment, data }: PartInput,
  state: object,
  status: VersionStatus,
): UIPart {
  if (text) return { type: "text", text: text.text, ...state };
  if (reasoning) return { type: "reasoning", text: reasoning.text, ...state };
  if (data) return { type: data.type.startsWith("data-") ? data.type : `data-${data.type}`, data: data.data };
  if (attachment) {
    const { url, filename, mediaType } = attachment;
    // The AI SDK throws on a URL that it cannot parse, and imports hold many such references.
    if (url && /^(data|https?):/i.test(url) && URL.canParse(url))
      return { type: "file", mediaType: mediaType ?? "application/octet-stream", ...(filename && { filename }), url };
    return attachment.text
      ? { type: "text", text: attachment.text }
      : { type: "data-attachment", data: { filename, mediaType, url } };
  }
  const call = { type: "dynamic-tool", toolName: toolCall.name, toolCallId: toolCall.callId };
  const input = toolCall.input ?? {};
  if (!hasResult(toolCall) && (status === "STREAMING" || status === "AWAITING_TOOLS"))
    return { ...call, state: "input-available", input };
  if (toolCall.output !== undefined) return { ...call, state: "output-available", input, output: toolCall.output };
  // The AI SDK refuses a history in which a call has no result.
  return { ...call, state: "output-error", input, errorText: toolCall.error ?? "The tool call was never answered." };
}
