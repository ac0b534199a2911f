export { Thoughtline } from "./client.js";
export { ThoughtlineError } from "./errors.js";
export { applyChunk, newerVersion, textOf } from "./parts.js";

export type {
  AppendOptions,
  BranchOptions,
  Content,
  Conversation,
  ConversationFilter,
  Conversations,
  StreamOptions,
} from "./conversations.js";
export type { Token } from "./credentials.js";
export type { EventOptions, ThoughtlineEvent } from "./events.js";
export type { Files } from "./files.js";
export type { LiveSource, LiveState, LiveView } from "./live/view.js";
export type { RequestOptions, RetryOptions, SubscribeOptions, ThoughtlineOptions } from "./options.js";
export type { Chunk } from "./parts.js";
export type { Session, SessionFilter, Sessions, ThoughtOptions } from "./sessions.js";
export type { ThreadOptions } from "./thread.js";
export type * from "./types.js";
export type { Versions } from "./versions.js";
export type { FinishOptions, MessageWriter, TextOptions, ToolResult, WriterOptions } from "./writer.js";
