import type { TimelineThoughtFragment } from "../api/generated/graphql";
import { addCount, toEpochMinute, type MinuteCounts } from "./minuteCounts";

export interface Thought extends TimelineThoughtFragment {
  /** The number that the agent gave the thought, or else the server's. */
  ownNumber: number;
  revises?: Thought;
  revisedBy: Thought[];
  /** On a branch's first thought, the thought that the branch leaves from. It is null if there is none. */
  origin?: Thought | null;
  /** The colour of the thought's branch. */
  tone?: number;
}

export interface Branch {
  name: string;
  first: Thought;
  thoughtCount: number;
  /** The latest confidence that a thought on the branch stated. */
  confidence?: number | null;
}

const toneCount = 4;

/** Returns the number that an agent gave its thought through MCP or Think. Such numbers may repeat or skip. */
export function ownNumberOf({ metadata }: { metadata?: unknown }): number | undefined {
  const number = (metadata as { thoughtNumber?: unknown } | null | undefined)?.thoughtNumber;
  return typeof number === "number" && Number.isSafeInteger(number) && number > 0 ? number : undefined;
}

/** Names a thought as its agent would. Branches reuse numbers, so it also names the line, unless that is `seenFrom`. */
export function nameThought({ ownNumber, branch }: Thought, seenFrom: string | null | undefined) {
  if ((branch ?? null) === (seenFrom ?? null)) return `thought ${ownNumber}`;
  return `thought ${ownNumber} of ${branch ?? "the main line"}`;
}

/** A session's thoughts, linked to each other, with running totals. A thought that changes is replaced, for React. */
export class ThoughtLog {
  /** Thought n is at index n - 1. */
  #thoughts: Thought[] = [];
  #branches = new Map<string, Branch>();
  #revisionCount = 0;
  #characterCount = 0;
  #thoughtsPerMinute: MinuteCounts = new Map();

  /** Adds the next thought. `originNumber` counts only if the thought begins a branch. */
  append(stored: TimelineThoughtFragment, originNumber = 0) {
    const thought: Thought = {
      ...stored,
      ownNumber: ownNumberOf(stored) ?? stored.thoughtNumber,
      revises: stored.revisesThoughtNumber ? this.#thoughts[stored.revisesThoughtNumber - 1] : undefined,
      revisedBy: [],
    };
    if (thought.branch != null) this.#addToBranch(thought, thought.branch, originNumber);
    this.#thoughts.push(thought);
    this.#characterCount += [...thought.content].length;
    addCount(this.#thoughtsPerMinute, toEpochMinute(thought.createdAt));
    const { revises } = thought;
    if (!revises) return;
    this.#revisionCount++;
    this.#thoughts[revises.thoughtNumber - 1] = { ...revises, revisedBy: [...revises.revisedBy, thought] };
  }

  snapshot() {
    return {
      thoughts: [...this.#thoughts],
      branches: [...this.#branches.values()],
      revisionCount: this.#revisionCount,
      characterCount: this.#characterCount,
      thoughtsPerMinute: new Map(this.#thoughtsPerMinute),
    };
  }

  #addToBranch(thought: Thought, name: string, originNumber: number) {
    const branch = this.#branches.get(name);
    if (!branch) thought.origin = this.#thoughts[originNumber - 1] ?? null;
    thought.tone = branch?.first.tone ?? this.#branches.size % toneCount;
    this.#branches.set(name, {
      name,
      first: branch?.first ?? thought,
      thoughtCount: (branch?.thoughtCount ?? 0) + 1,
      confidence: thought.confidence ?? branch?.confidence,
    });
  }
}
