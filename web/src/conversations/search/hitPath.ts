import { query } from "../../api/client";
import { VersionReasoningDocument, type HitFragment } from "../../api/generated/graphql";
import { conversationPath, messagePath } from "../context";
import { matchInContext } from "./snippet";

/** After this long, a hit opens with its reasoning folded. */
const lookUpMs = 5_000;

/** Returns the address at which a hit is shown. */
export async function hitPath({ conversation, version, session, thought, snippet }: HitFragment): Promise<string> {
  if (session) return `/thinking/${session.id}${thought ? `?thought=${thought.thoughtNumber}` : ""}`;
  if (!version) return conversationPath(conversation!.id);
  const inReasoning = version.node.role === "ASSISTANT" && (await isInReasoning(version.id, matchInContext(snippet)));
  return messagePath(conversation!.id, version.node.id, version.id) + (inReasoning ? "&part=reasoning" : "");
}

/** A hit does not say which part matched. Reasoning can be long, so it is read only for the hit that is opened. */
async function isInReasoning(id: string, match: string) {
  const result = await query(VersionReasoningDocument, { id }, { signal: AbortSignal.timeout(lookUpMs) }).catch(
    () => {},
  );
  const parts = result?.node?.__typename === "MessageVersion" ? result.node.parts : [];
  return parts.some((part) => part.__typename === "ReasoningPart" && part.text.includes(match.trim()));
}
