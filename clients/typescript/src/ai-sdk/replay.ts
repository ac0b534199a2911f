// Turns the successive states of a stored message into the chunks from which a browser builds the same message.
import * as ai from "ai";
import { isIdentical } from "../frameworks/json.js";
import { isData, isStepStart, isText, isTool, toolName, type ChatMessage, type UIChunk, type UIPart } from "./ui.js";

/** Version 6 has no chunk that resets a step, and none that answers an approval. */
const isVersion6 = !("toUIMessageStream" in ai);

export class Replay {
  #sent: UIPart[] = [];
  #metadata: unknown;

  /** Returns the chunks that lead to the message, or undefined if it has changed in a way that no chunk can express. */
  advance({ parts, metadata }: ChatMessage, isFinal: boolean): UIChunk[] | undefined {
    const chunks: UIChunk[] = [];
    // A state may lack what an earlier one had in its overlay, so only the final one can be known to have lost a part.
    const stale = this.#sent.findIndex((sent, index) =>
      parts[index] ? !leadsTo(sent, parts[index], isFinal) : isFinal,
    );
    if (stale >= 0) {
      const step = this.#sent.findLastIndex(isStepStart);
      if (isVersion6 || stale <= step) return undefined;
      chunks.push({ type: "reset-step" });
      this.#sent.length = step + 1;
    }
    parts.forEach((part, index) => {
      const sent = this.#sent[index];
      if (isIdentical(sent, part) || (sent && progress(part) < progress(sent))) return;
      chunks.push(
        ...(isText(part) ? textChunks(sent, part, index) : isTool(part) ? toolChunks(sent, part) : [wholeChunk(part)]),
      );
      this.#sent[index] = part;
    });
    if (metadata != null && !isIdentical(metadata, this.#metadata))
      chunks.push({ type: "message-metadata", messageMetadata: metadata });
    this.#metadata = metadata;
    return chunks;
  }
}

function leadsTo(sent: UIPart, part: UIPart, isFinal: boolean) {
  if (sent.type !== part.type || sent.id !== part.id) return false;
  if (isText(sent) && isText(part)) {
    const isBehind = !isFinal && sent.text.startsWith(part.text);
    return isBehind || (sent.state === "streaming" ? part.text.startsWith(sent.text) : part.text === sent.text);
  }
  if (!isTool(sent)) return (isData(sent) && sent.id != null) || isIdentical(sent, part);
  if (sent.toolCallId !== part.toolCallId) return false;
  if (part.state === "input-streaming") return rawInput(part).startsWith(rawInput(sent));
  return sent.state === "input-streaming" || isIdentical(sent.input, part.input);
}

const toolStates = ["input-streaming", "input-available", "approval-requested", "approval-responded"];

function progress(part: UIPart) {
  if (isText(part)) return part.text.length + Number(part.state !== "streaming");
  return toolStates.includes(part.state!) ? toolStates.indexOf(part.state!) : toolStates.length;
}

const rawInput = (part: UIPart | undefined) => (typeof part?.rawInput === "string" ? part.rawInput : "");

const wholeChunk = (part: UIPart) => (isStepStart(part) ? { type: "start-step" } : part);

function* textChunks(sent: UIPart | undefined, part: UIPart & { text: string }, index: number): Generator<UIChunk> {
  const common = { id: part.id ?? `part-${index}`, providerMetadata: part.providerMetadata };
  if (sent && sent.state !== "streaming") return;
  if (!sent) yield { type: `${part.type}-start`, ...common };
  yield { type: `${part.type}-delta`, ...common, delta: part.text.slice(sent?.text?.length) };
  if (part.state !== "streaming") yield { type: `${part.type}-end`, ...common, citations: part.citations };
}

function* toolChunks(sent: UIPart | undefined, part: UIPart): Generator<UIChunk> {
  const { toolCallId, state, providerExecuted, toolMetadata, input } = part;
  const common = { toolCallId, providerExecuted, toolMetadata, dynamic: part.type === "dynamic-tool" || undefined };
  const call = { ...common, toolName: toolName(part), title: part.title, providerMetadata: part.callProviderMetadata };
  const result = { ...common, providerMetadata: part.resultProviderMetadata };
  const hasOutput = state === "output-available" || state === "output-error";

  if (!sent) yield { type: "tool-input-start", ...call, inputEncoding: part.inputEncoding };
  if (state === "input-streaming") {
    if (rawInput(part) !== rawInput(sent))
      yield { type: "tool-input-delta", toolCallId, inputTextDelta: rawInput(part).slice(rawInput(sent).length) };
    return;
  }
  if (state === "output-error" && input === undefined) {
    return yield {
      type: "tool-input-error",
      ...call,
      ...result,
      input: part.rawInput ?? null,
      errorText: part.errorText,
    };
  }
  if (!sent && hasOutput) {
    // "tool-input-available" would call `onToolCall`, and the browser would run a tool again that it has already answered.
    yield { type: "tool-input-delta", toolCallId, inputTextDelta: JSON.stringify(input) ?? "" };
    // Only an output clears the raw text of the input.
    if (state === "output-error") yield { type: "tool-output-available", ...common, output: null, preliminary: true };
  } else if (!sent || sent.state === "input-streaming") {
    yield { type: "tool-input-available", ...call, input };
  }
  yield* approvalChunks(sent?.approval, part);
  if (state === "output-available")
    yield { type: "tool-output-available", ...result, output: part.output, preliminary: part.preliminary };
  if (state === "output-error") yield { type: "tool-output-error", ...result, errorText: part.errorText };
  if (state === "output-denied") yield { type: "tool-output-denied", toolCallId };
}

function* approvalChunks(sent: UIPart["approval"], { toolCallId, approval }: UIPart): Generator<UIChunk> {
  // Without its answer, a request that has been granted would ask the user again.
  if (!approval || (isVersion6 && approval.approved)) return;
  const { id: approvalId, approved, reason, requestReason, descriptor, ...rest } = approval;
  if (!sent)
    yield {
      ...rest,
      type: "tool-approval-request",
      approvalId,
      toolCallId,
      reason: requestReason,
      approvalDescriptor: descriptor,
    };
  if (!isVersion6 && approved !== undefined && sent?.approved === undefined)
    yield { type: "tool-approval-response", approvalId, approved, reason };
}
