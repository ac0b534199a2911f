// Reads what the clients' adapters for the AI SDK and the OpenAI Agents SDK store. Any client can write any JSON in
// those places, so nothing here trusts its shape.
import type { PartFragment, VersionStatus } from "../../api/generated/graphql";
import { isRecord } from "../../api/json";

export type ToolCall = Extract<PartFragment, { __typename: "ToolCall" }>;

const dig = (value: unknown, ...path: (string | number)[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);

/** A part cannot change while its version is open, so the AI SDK's adapter notes changes in the version's metadata. */
export const overlayOf = (versionMetadata: unknown, { index }: PartFragment) =>
  dig(versionMetadata, "aiSdkOverlay", "shapes", index);

const isFromAgentsSdk = (metadata: unknown) =>
  Boolean(dig(metadata, "openaiAgents") ?? dig(metadata, "openai_agents_python"));

/** Whether a part has nothing for a reader: it is empty, withdrawn, or kept only for a framework's own use. */
export function isBookkeeping(part: PartFragment, versionMetadata: unknown): boolean {
  if (overlayOf(versionMetadata, part) === null) return true;
  if (part.__typename === "TextPart" || part.__typename === "ReasoningPart") return part.text === "";
  if (part.__typename !== "DataPart") return false;
  if (part.type === "step-start")
    return part.data == null || (isRecord(part.data) && Object.keys(part.data).every((key) => key === "type"));
  // A provider may send its reasoning only in encrypted form.
  const texts = ["summary", "content", "rawContent"].flatMap((key) => dig(part.data, key) ?? []);
  return isFromAgentsSdk(part.metadata) && dig(part.data, "type") === "reasoning" && texts.length === 0;
}

export interface CallState {
  kind: "running" | "paused" | "unanswered" | "denied" | "failed" | "succeeded";
  /** What to say after the tool's name. */
  label: string;
}

/** Both Agents SDKs give the model this output in place of a rejected call's. */
const rejection = "Tool execution was not approved.";

export function stateOf(call: ToolCall, status: VersionStatus | undefined, overlay: unknown): CallState {
  const part = dig(overlay ?? dig(call.metadata, "aiSdk"), "part");
  const approved = dig(part, "approval", "approved");
  const reason = dig(part, "approval", "reason");
  const fromAgentsSdk = isFromAgentsSdk(call.metadata);
  if (approved === false || dig(part, "state") === "output-denied" || (fromAgentsSdk && call.output === rejection))
    return {
      kind: "denied",
      label: typeof reason === "string" && reason ? `denied: ${reason.slice(0, 200)}` : "denied",
    };

  const state = (kind: CallState["kind"], label: string) => ({
    kind,
    label: [approved === true && "approved", label].filter(Boolean).join(" · "),
  });
  if (call.status === "SUCCEEDED") return state("succeeded", "");
  if (call.status === "FAILED") return state("failed", "failed");
  const asksForApproval = dig(part, "state") === "approval-requested";
  // An Agents SDK's session and the AI SDK's `save` store a finished message even when it waits for an approval.
  if (status === "COMPLETE" && (fromAgentsSdk || asksForApproval)) return state("paused", "waiting for approval");
  if (status && status !== "STREAMING" && status !== "AWAITING_TOOLS") return state("unanswered", "has no result");
  if (asksForApproval) return state("paused", "waiting for approval");
  if (status === "AWAITING_TOOLS" && part === undefined) return state("paused", "waiting for approval or its result");
  return state("running", "waiting for its result");
}
