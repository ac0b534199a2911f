import { conversations } from "./content/conversations";
import { sessions } from "./content/sessions";
import { SAMPLE_ID_PREFIX, SAMPLE_TAG } from "./markers";
import type { SampleConversation, SampleSession, SampleVersion, Turn } from "./builders";

const MINUTE = 60_000;
const TURN_TIME = 1.5 * MINUTE;
const metadata = { sample: true };

/**
 * Builds the sample data as an account archive in JSON Lines. An import is used instead of mutations because it can set
 * timestamps in the past, and because it skips records whose ids it has already stored.
 */
export function sampleArchive(now: number): File {
  const records = [
    ...conversations.map((conversation) => conversationRecord(conversation, now)),
    ...sessions.map((session) => ({
      thoughtline: "thinkingSession",
      jobId: session.job,
      ...sessionRecord(session, now - session.endedMinutesAgo * MINUTE),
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
  let count = 0;

  function addThread(turns: Turn[], parent: string | null): string[] {
    return turns.map((turn) => {
      turn.alternativeBranches?.forEach((branch) => addThread(branch, parent));
      const id = `n${++count}`;
      const time = created + count * TURN_TIME;
      const versions = turn.versions.map((version, index) => versionRecord(`${id}v${index}`, turn.role, version, time));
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
    thoughtline: { pinned: conversation.pinned, archived: conversation.archived, metadata },
  };
}

function versionRecord(id: string, role: string, version: SampleVersion, time: number) {
  const { text, author, reasoning, calls = [], session } = version;
  return {
    id,
    author,
    timestamp: time,
    message: { role, content: text, reasoning_content: calls.length ? undefined : reasoning },
    toolChainMessages: calls.flatMap(({ name, input, output }, step) => [
      {
        role: "assistant",
        reasoning_content: step === 0 ? reasoning : undefined,
        tool_calls: [{ id: `call-${step}`, type: "function", function: { name, arguments: JSON.stringify(input) } }],
      },
      { role: "tool", tool_call_id: `call-${step}`, content: output },
    ]),
    thoughtline: session && { sessions: [sessionRecord(session, time)] },
  };
}

function sessionRecord(session: SampleSession, ended: number) {
  const thoughts = session.thoughts.map((thought) =>
    typeof thought === "string"
      ? { content: thought }
      : { content: thought.content, revisesThoughtNumber: thought.revises },
  );
  // A longer thought takes more time, which gives the timeline and the chart a realistic, uneven pace.
  const thinkingTime = ({ content }: { content: string }) => content.length * 110;
  const started = ended - thoughts.reduce((total, thought) => total + thinkingTime(thought), 0);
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
