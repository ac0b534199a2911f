// Makes items of the messages that other writers stored, such as the web app, an import or another framework.
import { hasResult } from "../frameworks/parts.js";
import type { PartInput, Role } from "../types.js";
import type { Item } from "./encoding.js";

/** Reasoning, data and unanswered calls are left out, because a model would refuse them. */
export function foreignItems(role: Role | null, parts: readonly PartInput[]): Item[] {
  if (role === "ASSISTANT") return assistantItems(parts);
  const content = parts.flatMap(inputContent);
  const texts = content.flatMap((entry) => (entry.type === "input_text" ? [entry.text] : []));
  if (role === "SYSTEM")
    return texts.length > 0 ? [{ type: "message", role: "system", content: texts.join("\n\n") }] : [];
  return role === "USER" && content.length > 0 ? [{ type: "message", role: "user", content }] : [];
}

function inputContent({ text, attachment }: PartInput): Item[] {
  if (text) return [{ type: "input_text", text: text.text }];
  if (!attachment) return [];
  const { url, mediaType, filename } = attachment;
  if (url && /^(data|https?):/i.test(url) && mediaType?.startsWith("image/"))
    return [{ type: "input_image", image: url }];
  if (url?.startsWith("data:") && mediaType === "application/pdf")
    return [{ type: "input_file", file: url, filename: filename ?? "file.pdf" }];
  return [{ type: "input_text", text: attachment.text ?? `[Attachment: ${filename ?? "a file"}]` }];
}

function assistantItems(parts: readonly PartInput[]) {
  const items: Item[] = [];
  const results: Item[] = [];
  let step: number | null | undefined;
  for (const { text, toolCall } of parts) {
    // The calls of one step come together, and then their results.
    if (text || (toolCall && toolCall.step !== step)) items.push(...results.splice(0));
    if (text?.text)
      items.push({
        type: "message",
        role: "assistant",
        status: "completed",
        content: [{ type: "output_text", text: text.text }],
      });
    if (!toolCall || !hasResult(toolCall)) continue;
    const { callId, name, input, output, error } = toolCall;
    step = toolCall.step;
    items.push({ type: "function_call", callId, name, status: "completed", arguments: toText(input ?? {}) });
    results.push({
      type: "function_call_result",
      callId,
      name,
      status: "completed",
      output: { type: "text", text: error ?? toText(output) },
    });
  }
  return [...items, ...results];
}

const toText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
