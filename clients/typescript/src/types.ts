// The shapes of the data that the client returns. They are generated from the schema and the client's operations.
import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import type * as generated from "./generated/graphql.js";

export type {
  CreateConversationInput,
  CreateSessionInput,
  ErrorCode,
  EventKind,
  MessageInput,
  NodeInput,
  PartInput,
  Rating,
  ReplyOptions,
  Role,
  SessionStatus,
  ThoughtInput,
  TokenUsageInput,
  UpdateConversationInput,
  VersionStatus,
} from "./generated/graphql.js";

export type SessionData = generated.SessionFieldsFragment;
export type SessionSummary = generated.SessionSummaryFieldsFragment;
export type SessionWithThoughts = SessionData & { thoughts: Thought[] };
export type Thought = generated.ThoughtFieldsFragment;
export type ConversationData = generated.ConversationFieldsFragment;
/** A node of a conversation's tree, with its current version. */
export type Message = generated.MessageFieldsFragment;
export type Version = generated.VersionFieldsFragment;
export type Part = generated.PartFieldsFragment;
export type StoredFile = generated.FileFieldsFragment;

/** The latest messages on a conversation's worldLine, oldest first. */
export type Thread = ConversationData & { messages: Message[]; hasOlderMessages: boolean };

export interface Page<T> {
  nodes: T[];
  pageInfo: generated.PageFieldsFragment;
}

/** The text of an operation, or a document from `gql` or a code generator. */
export type Document<Data, Variables> = string | (DocumentTypeDecoration<Data, Variables> & object);
