export { ChatStore } from "./store.js";

export type { AnswerOptions, AnswerSource, Recording } from "./recording.js";
export type { ChatRequest, ChatStoreOptions, RecordOptions } from "./store.js";
