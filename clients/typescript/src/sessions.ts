import * as operations from "./generated/graphql.js";
import { withId } from "./ids.js";
import { sessionListView, sessionView } from "./live/sessions.js";
import type { LiveView } from "./live/view.js";
import { Serial } from "./serial.js";
import type { Transport } from "./transport.js";
import type {
  CreateSessionInput,
  Page,
  SessionData,
  SessionSummary,
  SessionWithThoughts,
  Thought,
  ThoughtInput,
} from "./types.js";

/** The arguments of `Query.sessions`. */
export type SessionFilter = operations.ListSessionsQueryVariables;

export type ThoughtOptions = Omit<ThoughtInput, "content" | "revisesThoughtNumber">;

/** The calls on thinking sessions, which are `client.sessions`. */
export class Sessions {
  #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  async create(input: CreateSessionInput = {}): Promise<Session> {
    const { createSession } = await this.#transport.write(operations.CreateSessionDocument, { input: withId(input) });
    return this.open(createSession.id);
  }

  /** Returns a handle for writing to an existing session. It sends no request. */
  open(id: string): Session {
    return new Session(this.#transport, id);
  }

  async get(id: string): Promise<SessionWithThoughts> {
    return (await this.#transport.request(operations.GetSessionDocument, { id })).session!;
  }

  async list(filter: SessionFilter = {}): Promise<Page<SessionSummary>> {
    return (await this.#transport.request(operations.ListSessionsDocument, filter)).sessions;
  }

  async delete(id: string): Promise<void> {
    await this.#transport.write(operations.DeleteSessionDocument, { id });
  }

  /** Completes a job's active sessions. A repeat could close sessions that began meanwhile, so a lost answer is an error. */
  async completeJob(jobId: string, finalAnswer: string): Promise<SessionData[]> {
    return (await this.#transport.request(operations.CompleteJobDocument, { jobId, finalAnswer })).completeJob;
  }

  /** A live view of a session with all its thoughts. */
  live(id: string): LiveView<SessionWithThoughts> {
    return sessionView(this.#transport, id);
  }

  /** A live view of the newest sessions, each with its latest thought. */
  liveList(filter: Omit<SessionFilter, "after"> = {}): LiveView<SessionSummary[]> {
    return sessionListView(this.#transport, filter);
  }
}

/** Writes to one thinking session. Its calls are stored in the order in which they were made. */
export class Session {
  readonly id: string;
  #transport: Transport;
  #serial = new Serial();

  /** @internal */
  constructor(transport: Transport, id: string) {
    this.#transport = transport;
    this.id = id;
  }

  async think(content: string, options: ThoughtOptions = {}): Promise<Thought> {
    const input = withId({ ...options, sessionId: this.id, content });
    return (await this.#write(operations.AddThoughtDocument, { input })).addThought;
  }

  async revise(thoughtNumber: number, content: string, options: ThoughtOptions = {}): Promise<Thought> {
    const input = withId({ ...options, sessionId: this.id, revisesThoughtNumber: thoughtNumber, content });
    return (await this.#write(operations.ReviseThoughtDocument, { input })).reviseThought;
  }

  /** Adds up to 1,000 thoughts, all or none. */
  async thinkAll(thoughts: readonly (string | ThoughtInput)[]): Promise<Thought[]> {
    const inputs = thoughts.map((thought) =>
      withId<ThoughtInput>(typeof thought === "string" ? { content: thought } : thought),
    );
    return (await this.#write(operations.AddThoughtsDocument, { input: { sessionId: this.id, thoughts: inputs } }))
      .addThoughts;
  }

  async complete(finalAnswer: string): Promise<SessionData> {
    return (await this.#write(operations.CompleteSessionDocument, { id: this.id, finalAnswer })).completeSession;
  }

  async abandon(reason?: string): Promise<SessionData> {
    return (await this.#write(operations.AbandonSessionDocument, { id: this.id, reason })).abandonSession;
  }

  /** Starts the session of a sub-agent. */
  delegate(input: Omit<CreateSessionInput, "parentId"> = {}): Promise<Session> {
    return this.#serial.run(() => new Sessions(this.#transport).create({ ...input, parentId: this.id }));
  }

  #write: Transport["write"] = (document, variables) =>
    this.#serial.run(() => this.#transport.write(document, variables));
}
