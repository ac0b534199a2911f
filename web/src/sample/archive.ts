import { SAMPLE_ID_PREFIX, SAMPLE_TAG } from "./markers";
import {
  SMALL_MODEL,
  type SampleConversation,
  type SampleFile,
  type SampleJobSession,
  type SampleSession,
  type SampleVersion,
  type Turn,
} from "./builders";

const MINUTE = 60_000;
const TURN_TIME = 1.5 * MINUTE;
const metadata = { sample: true };

/**
 * Builds the sample data as an account archive in JSON Lines. An import is used instead of mutations because it can set
 * timestamps in the past, and because it skips records whose ids it has already stored.
 */
export function sampleArchive(conversations: SampleConversation[], sessions: SampleJobSession[]): File {
  const now = Date.now();
  const records = [
    ...conversations.map((conversation) => conversationRecord(conversation, now)),
    ...sessions.map((session) => ({
      thoughtline: "thinkingSession",
      jobId: session.job,
      parentId: session.parent && SAMPLE_ID_PREFIX + session.parent,
      ...sessionRecord(
        session,
        now - session.endedMinutesAgo * MINUTE,
        session.startedMinutesAgo && now - session.startedMinutesAgo * MINUTE,
      ),
    })),
  ];
  return new File([records.map((record) => JSON.stringify(record)).join("\n")], "sample.jsonl");
}

function countTurns(turns: Turn[]): number {
  return turns.reduce((count, turn) => count + 1 + countTurns(turn.alternativeBranches?.flat() ?? []), 0);
}

function conversationRecord(conversation: SampleConversation, now: number) {
  const updated = now - conversation.endedMinutesAgo * MINUTE;
  const created = updated - countTurns(conversation.turns) * TURN_TIME;
  const nodes: Record<string, { children: string[] } & Record<string, unknown>> = {};
  const bookmarks: Record<string, string> = {};
  const files: Record<string, string> = {};
  let count = 0;

  function addThread(turns: Turn[], parent: string | null): string[] {
    return turns.map((turn) => {
      turn.alternativeBranches?.forEach((branch) => addThread(branch, parent));
      const id = `n${++count}`;
      const time = created + count * TURN_TIME;
      const versions = turn.versions.map((version, index) =>
        versionRecord(`${id}v${index}`, turn.role, version, time, count),
      );
      for (const { file } of turn.versions) if (file) files[file.sha256] = btoa(file.content);
      nodes[id] = {
        id,
        parent,
        children: [],
        pinned: turn.pinned,
        ...(turn.role === "separator" ? { type: "separator" } : { type: "message", role: turn.role }),
        versions: Object.fromEntries(versions.map((version) => [version.id, version])),
        currentVersionId: versions.at(-1)?.id,
      };
      if (parent) nodes[parent]?.children.push(id);
      if (turn.bookmark) bookmarks[id] = turn.bookmark;
      parent = id;
      return id;
    });
  }

  const worldLine = addThread(conversation.turns, null);
  return {
    schema: 2,
    type: "history",
    id: SAMPLE_ID_PREFIX + conversation.key,
    title: conversation.title,
    sysPrompt: conversation.systemPrompt,
    tags: [SAMPLE_TAG],
    timestamp: created,
    updated,
    rootId: worldLine[0],
    worldLine,
    bookmarks,
    nodes,
    thoughtlineFiles: files,
    thoughtline: { pinned: conversation.pinned, archived: conversation.archived, metadata },
  };
}

function versionRecord(id: string, role: string, version: SampleVersion, time: number, turn: number) {
  const { text, author, reasoning, calls = [], session, file, feedback } = version;
  const usage = role === "assistant" ? inventUsage(version, turn) : undefined;
  return {
    id,
    author,
    timestamp: time,
    message: {
      role,
      content: file ? [{ type: "text", text }, filePart(file, time)] : text,
      reasoning_content: calls.length ? undefined : reasoning,
    },
    usage: usage?.tokens,
    toolChainMessages: calls.flatMap(({ name, input, output }, step) => [
      {
        role: "assistant",
        reasoning_content: step === 0 ? reasoning : undefined,
        tool_calls: [{ id: `call-${step}`, type: "function", function: { name, arguments: JSON.stringify(input) } }],
      },
      { role: "tool", tool_call_id: `call-${step}`, content: output },
    ]),
    thoughtline: {
      sessions: session && [sessionRecord(session, time)],
      usage: usage?.details,
      feedback: feedback && { ...feedback, timestamp: new Date(time + MINUTE) },
    },
  };
}

function filePart({ name, mediaType, sha256 }: SampleFile, time: number) {
  const details = new URLSearchParams({ name, type: mediaType, created: new Date(time).toISOString() });
  return { type: "file", file: { filename: name, file_data: `thoughtline-file:${sha256}?${details.toString()}` } };
}

/** Makes up tokens and a cost that grow with the reply and its conversation. Imported usage counts in no report. */
function inventUsage({ text, reasoning = "", calls = [], author }: SampleVersion, turn: number) {
  const countTokens = (content: string) => Math.ceil(content.length / 4);
  const input = (calls.length + 1) * (310 + 97 * turn);
  const output = countTokens(text + reasoning + JSON.stringify(calls.map((call) => call.input)));
  const pricePerMillion = author === SMALL_MODEL ? 0.5 : 3;
  return {
    tokens: { prompt_tokens: input, completion_tokens: output },
    details: {
      reasoningTokens: countTokens(reasoning) || undefined,
      cost: ((input + 5 * output) * pricePerMillion) / 1e6,
    },
  };
}

function sessionRecord(session: SampleSession, ended: number, givenStart?: number) {
  const thoughts = session.thoughts.map((thought) => {
    const { content, number, revises, branch, from, confidence } =
      typeof thought === "string" ? { content: thought } : thought;
    return {
      content,
      revisesThoughtNumber: revises,
      branch,
      branchFromThoughtNumber: from,
      confidence,
      metadata: number === undefined ? undefined : { thoughtNumber: number },
    };
  });
  // A longer thought takes more time, which gives the timeline and the chart a realistic, uneven pace.
  const characters = thoughts.reduce((total, { content }) => total + content.length, 0);
  const started = givenStart ?? ended - characters * 110;
  const thinkingTime = ({ content }: { content: string }) =>
    Math.floor(((ended - started) * content.length) / characters);
  let time = started;
  return {
    id: SAMPLE_ID_PREFIX + session.name,
    name: session.name,
    agent: session.agent,
    problemStatement: session.problem,
    status: session.answer ? "COMPLETED" : session.abandonReason ? "ABANDONED" : "ACTIVE",
    finalAnswer: session.answer,
    estimatedTotalThoughts: session.estimate ?? thoughts.length,
    metadata: { ...metadata, abandon_reason: session.abandonReason },
    createdAt: new Date(started),
    lastActivityAt: new Date(ended),
    thoughts: thoughts.map((thought) => ({ ...thought, createdAt: new Date((time += thinkingTime(thought))) })),
  };
}
