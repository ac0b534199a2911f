// Finds the conversation that a framework's own id stands for.
import { validate as isUuid } from "uuid";
import type { Thoughtline } from "../client.js";
import type { Conversation } from "../conversations.js";
import { hasCode, ThoughtlineError } from "../errors.js";
import { FindOwnConversationDocument } from "../generated/graphql.js";
import type { CreateConversationInput } from "../types.js";

/** The title, tags and other fields of a conversation that does not exist yet. */
export type NewConversation = Omit<CreateConversationInput, "id" | "externalId">;

export function checkId(id: unknown): asserts id is string {
  if (typeof id !== "string" || !id.trim())
    throw new ThoughtlineError("BAD_INPUT", "The id must be a string that is not blank.");
}

/** The id is an `externalId`, or else the id of a conversation that another writer made. */
export async function findConversation(client: Thoughtline, id: string): Promise<Conversation | null> {
  const found = await client.conversations.find(id);
  if (found || !isUuid(id)) return found;
  try {
    const { viewer, conversation } = await client.request(FindOwnConversationDocument, { id });
    // The id often comes from a browser, and an administrator's token could read anyone's conversation by it.
    return conversation?.user.id === viewer.id ? client.conversations.open(conversation.id) : null;
  } catch (error) {
    if (hasCode(error, "NOT_FOUND", "FORBIDDEN")) return null;
    throw error;
  }
}

export async function ensureConversation(
  client: Thoughtline,
  id: string,
  input?: NewConversation,
): Promise<Conversation> {
  return (isUuid(id) ? await findConversation(client, id) : null) ?? client.conversations.ensure(id, input);
}
