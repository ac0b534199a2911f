/**
 * Types and helper functions for writing the sample's content. `archive.ts` turns that content into a file to import.
 */

export interface SampleThought {
  content: string;
  /** The agent's own number. `revises` and `from` count the session's thoughts instead. */
  number?: number;
  revises?: number;
  branch?: string;
  from?: number;
  confidence?: number;
}

export interface SampleSession {
  name: string;
  agent: string;
  problem: string;
  thoughts: (string | SampleThought)[];
  estimate?: number;
  /** A session with an answer is completed, one with an abandon reason is abandoned, and one with neither is active. */
  answer?: string;
  abandonReason?: string;
}

export interface SampleJobSession extends SampleSession {
  job: string;
  /** The name of the session that delegated this one. */
  parent?: string;
  /** Without it, the length of the thoughts decides how long the session took. */
  startedMinutesAgo?: number;
  endedMinutesAgo: number;
}

export interface SampleFile {
  name: string;
  mediaType: string;
  /** The content must be ASCII. */
  content: string;
  /** An archive names a file by this hash of its content, which a page without HTTPS cannot compute. */
  sha256: string;
}

export interface SampleVersion {
  text: string;
  author?: string;
  reasoning?: string;
  /** The tool calls, which are made in order before the text. */
  calls?: { name: string; input: unknown; output: unknown }[];
  session?: SampleSession;
  file?: SampleFile;
  feedback?: { rating: "UP" | "DOWN"; comment: string };
}

export interface Turn {
  role: "user" | "assistant" | "separator";
  /** The last version is the current one. */
  versions: SampleVersion[];
  bookmark?: string;
  pinned?: boolean;
  /** Inactive branches that start as siblings of this turn. */
  alternativeBranches?: Turn[][];
}

export interface SampleConversation {
  key: string;
  title: string;
  endedMinutesAgo: number;
  systemPrompt?: string;
  pinned?: boolean;
  archived?: boolean;
  turns: Turn[];
}

type TurnOptions = Pick<Turn, "bookmark" | "pinned" | "alternativeBranches">;

export const HOUR = 60;
export const DAY = 24 * HOUR;

// No real model wrote these replies, so the model names are made up.
export const LARGE_MODEL = "sample-large";
export const SMALL_MODEL = "sample-small";

export const separator: Turn = { role: "separator", versions: [] };

export function user(text: string, options?: TurnOptions): Turn {
  return { role: "user", versions: [{ text }], ...options };
}

export function reply(content: string | SampleVersion | SampleVersion[], options?: TurnOptions): Turn {
  const versions = [typeof content === "string" ? { text: content } : content].flat();
  return { role: "assistant", versions: versions.map((version) => ({ author: LARGE_MODEL, ...version })), ...options };
}

export function query(sql: string, columns: string[], rows: unknown[][]) {
  return { name: "run_query", input: { sql }, output: { columns, rows } };
}

export function lines(...text: string[]): string {
  return text.join("\n");
}

export function code(language: string, ...text: string[]): string {
  return lines("```" + language, ...text, "```");
}
