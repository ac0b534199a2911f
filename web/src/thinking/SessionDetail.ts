import { query } from "../api/client";
import type { FeedEvent } from "../api/feed";
import { WholeSessionDocument, type TimelineThoughtFragment, type WholeSessionQuery } from "../api/generated/graphql";
import { Live } from "./live";
import { count, minuteOf, type Tally } from "./tally";

export type Session = Omit<NonNullable<WholeSessionQuery["session"]>, "thoughts">;

export interface Thought extends TimelineThoughtFragment {
  /** The numbers of the thoughts that revise it. */
  revisedBy: number[];
}

export interface SessionData {
  session: Session;
  /** Thought n is at index n - 1. */
  thoughts: Thought[];
  revisionCount: number;
  characters: number;
  tally: Tally;
}

/** One session with all its thoughts, or null once it is deleted. Its statistics are kept here, so they move with each thought. */
export class SessionDetail extends Live<SessionData | null> {
  #id: string;
  #data: SessionData | null = null;

  constructor(id: string) {
    super();
    this.#id = id;
  }

  load() {
    this.fetch(
      () => query(WholeSessionDocument, { id: this.#id }),
      (answer) => {
        const { thoughts, ...session } = answer.session!;
        // The address may spell the id in capitals; events do not.
        this.#id = session.id;
        this.#data = { session, thoughts: [], revisionCount: 0, characters: 0, tally: new Map() };
        for (const thought of thoughts) append(this.#data, thought);
      },
    );
  }

  protected apply(event: FeedEvent) {
    const data = this.#data;
    if (!data) return false;
    if (event.__typename === "ThoughtAdded" && event.thought.session.id === this.#id) {
      if (event.thought.thoughtNumber !== data.thoughts.length + 1) return false;
      append(data, event.thought);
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
    return this.#data && { ...this.#data, thoughts: [...this.#data.thoughts], tally: new Map(this.#data.tally) };
  }
}

function append(data: SessionData, thought: TimelineThoughtFragment) {
  data.thoughts.push({ ...thought, revisedBy: [] });
  data.characters += [...thought.content].length;
  count(data.tally, minuteOf(thought.createdAt));
  const revised = thought.revisesThoughtNumber ? data.thoughts[thought.revisesThoughtNumber - 1] : undefined;
  if (!revised) return;
  data.revisionCount++;
  data.thoughts[revised.thoughtNumber - 1] = { ...revised, revisedBy: [...revised.revisedBy, thought.thoughtNumber] };
}
