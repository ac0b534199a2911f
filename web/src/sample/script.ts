/** The shapes in which the sample's content is written. `archive.ts` turns them into a file to import. */

export interface SampleSession {
  name: string;
  agent: string;
  problem: string;
  thoughts: (string | { revises: number; content: string })[];
  estimate?: number;
  /** With an answer the session is completed, with a reason abandoned, and with neither still active. */
  answer?: string;
  abandonReason?: string;
}

export interface SampleJobSession extends SampleSession {
  job: string;
  endedMinutesAgo: number;
}

export interface SampleVersion {
  text: string;
  author?: string;
  reasoning?: string;
  /** Made one after another, before the text. */
  calls?: { name: string; input: unknown; output: unknown }[];
  session?: SampleSession;
}

export interface Turn {
  role: "user" | "assistant" | "separator";
  /** The last is the current one. */
  versions: SampleVersion[];
  bookmark?: string;
  pinned?: boolean;
  /** Branches that were tried in this turn's place, and left. */
  insteadOf?: Turn[][];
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

type Marks = Pick<Turn, "bookmark" | "pinned" | "insteadOf">;

export const HOUR = 60;
export const DAY = 24 * HOUR;

// No real model wrote these replies, so none is named.
export const LARGE_MODEL = "sample-large";
export const SMALL_MODEL = "sample-small";

export const separator: Turn = { role: "separator", versions: [] };

export function user(text: string, marks?: Marks): Turn {
  return { role: "user", versions: [{ text }], ...marks };
}

export function reply(said: string | SampleVersion | SampleVersion[], marks?: Marks): Turn {
  const versions = [typeof said === "string" ? { text: said } : said].flat();
  return { role: "assistant", versions: versions.map((version) => ({ author: LARGE_MODEL, ...version })), ...marks };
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
