export { ThoughtlineSession } from "./session.js";

export type { ThoughtlineSessionOptions } from "./session.js";
