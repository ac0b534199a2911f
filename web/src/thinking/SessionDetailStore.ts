import { query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import { WholeSessionDocument, type TimelineThoughtFragment, type WholeSessionQuery } from "../api/generated/graphql";
import { LiveStore } from "./LiveStore";
import { addCount, toEpochMinute, type MinuteCounts } from "./minuteCounts";

export type Session = Omit<NonNullable<WholeSessionQuery["session"]>, "thoughts">;

export interface Thought extends TimelineThoughtFragment {
  /** The numbers of the thoughts that revise this thought. */
  revisedBy: number[];
}

export interface SessionData {
  session: Session;
  /** Thought n is at index n - 1. */
  thoughts: Thought[];
  revisionCount: number;
  characterCount: number;
  thoughtsPerMinute: MinuteCounts;
}

/**
 * Holds one session with all its thoughts, or null once the session is deleted. It computes the statistics itself, so
 * that they update with each thought.
 */
export class SessionDetailStore extends LiveStore<SessionData | null> {
  #id: string;
  #data: SessionData | null = null;

  constructor(id: string) {
    super();
    this.#id = id;
  }

  load() {
    this.runQuery(
      () => query(WholeSessionDocument, { id: this.#id }),
      (result) => {
        const { thoughts, ...session } = result.session!;
        // The URL may have the id in upper case, while events always use lower case.
        this.#id = session.id;
        this.#data = { session, thoughts: [], revisionCount: 0, characterCount: 0, thoughtsPerMinute: new Map() };
        for (const thought of thoughts) appendThought(this.#data, thought);
      },
    );
  }

  protected applyEvent(event: FeedEvent) {
    const data = this.#data;
    if (!data) return false;
    if (event.__typename === "ThoughtAdded" && event.thought.session.id === this.#id) {
      if (event.thought.thoughtNumber !== data.thoughts.length + 1) return false;
      appendThought(data, event.thought);
      data.session = { ...data.session, estimatedTotalThoughts: event.thought.session.estimatedTotalThoughts };
    } else if (event.__typename === "SessionClosed" && event.session.id === this.#id) {
      const { status, finalAnswer, completedAt, metadata } = event.session;
      data.session = { ...data.session, status, finalAnswer, completedAt, metadata };
    } else if (event.__typename === "SessionDeleted" && event.sessionId === this.#id) {
      this.#data = null;
    } else {
      return false;
    }
    return true;
  }

  protected snapshot() {
    return (
      this.#data && {
        ...this.#data,
        thoughts: [...this.#data.thoughts],
        thoughtsPerMinute: new Map(this.#data.thoughtsPerMinute),
      }
    );
  }
}

function appendThought(data: SessionData, thought: TimelineThoughtFragment) {
  data.thoughts.push({ ...thought, revisedBy: [] });
  data.characterCount += [...thought.content].length;
  addCount(data.thoughtsPerMinute, toEpochMinute(thought.createdAt));
  const revised = thought.revisesThoughtNumber ? data.thoughts[thought.revisesThoughtNumber - 1] : undefined;
  if (!revised) return;
  data.revisionCount++;
  data.thoughts[revised.thoughtNumber - 1] = { ...revised, revisedBy: [...revised.revisedBy, thought.thoughtNumber] };
}
