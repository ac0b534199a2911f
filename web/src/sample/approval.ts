import { mutate, query } from "../api/client";
import { AddSampleTurnsDocument, PauseSampleReplyDocument, SampleApprovalDocument } from "../api/generated/graphql";
import { LARGE_MODEL } from "./builders";
import { approval, migration } from "./content/conversations";
import { SAMPLE_ID_PREFIX } from "./markers";

const replyKey = `${SAMPLE_ID_PREFIX}approval`;

/**
 * Adds the reply whose tool call waits for an approval, unless it is there. An import cannot do that, because it ends
 * every unfinished reply.
 */
export async function addApproval() {
  const { conversationByExternalId: conversation } = await query(SampleApprovalDocument, {
    conversation: SAMPLE_ID_PREFIX + migration.key,
    reply: replyKey,
  });
  if (!conversation) return;
  const { request, text, name, input } = approval;
  // The AI SDK marks a call that needs an approval in this way.
  const metadata = { aiSdk: { part: { state: "approval-requested", approval: { id: "sample-approval" } } } };
  let version = conversation.nodeByExternalId?.currentVersion;
  if (!conversation.nodeByExternalId) {
    const parts = [{ text: { text } }, { toolCall: { callId: "sample-call", name, input, metadata } }];
    const { appendMessages } = await mutate(AddSampleTurnsDocument, {
      conversationId: conversation.id,
      messages: [
        { role: "USER", message: { content: request } },
        {
          role: "ASSISTANT",
          externalId: replyKey,
          message: { author: LARGE_MODEL, streaming: true, parts },
        },
      ],
    });
    version = appendMessages.at(-1)?.currentVersion;
  }
  if (version?.status === "STREAMING" && version.author === LARGE_MODEL)
    await mutate(PauseSampleReplyDocument, { versionId: version.id });
}
