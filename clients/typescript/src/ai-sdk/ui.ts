// The AI SDK's messages, typed loosely enough for versions 6 and 7 and for kinds of part that later versions add.
import { isObject, type JsonObject } from "../frameworks/json.js";

export interface UIPart extends JsonObject {
  type: string;
  text?: string;
  state?: string;
  toolCallId?: string;
  approval?: JsonObject & { id: string; approved?: boolean; reason?: string };
}

export interface ChatMessage {
  id: string;
  role: "system" | "user" | "assistant";
  metadata?: unknown;
  parts: UIPart[];
}

export interface UIChunk extends JsonObject {
  type: string;
}

export const isPart = (value: unknown) => isObject(value) && typeof value.type === "string";
export const isStepStart = (part: UIPart) => part.type === "step-start";
export const isText = (part: UIPart): part is UIPart & { text: string } =>
  (part.type === "text" || part.type === "reasoning") && typeof part.text === "string";
export const isTool = (part: UIPart) => part.type === "dynamic-tool" || part.type.startsWith("tool-");
export const isData = (part: UIPart) => part.type.startsWith("data-");
export const toolName = (part: UIPart) =>
  part.type === "dynamic-tool" ? part.toolName : part.type.slice("tool-".length);

/** Whether a tool has its final result. */
export const isResolved = (part: UIPart) => part.state?.startsWith("output-") === true && part.preliminary !== true;

/** Whether a message needs an approval, or the result of a tool that the browser runs, before it can go on. */
export const awaitsTools = ({ parts }: ChatMessage) =>
  parts.some(
    (part) =>
      isTool(part) &&
      (part.state?.startsWith("approval-") || (part.state === "input-available" && !part.providerExecuted)),
  );
