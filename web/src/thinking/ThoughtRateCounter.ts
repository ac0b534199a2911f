import { keepTrying, query } from "../api/client";
import { ThoughtTimesDocument, type SessionSummaryFragment } from "../api/generated/graphql";
import { chartMinutes, addCount, toEpochMinute, sumCounts, type MinuteCounts } from "./minuteCounts";

interface SessionCounts {
  counts: MinuteCounts;
  /** The number of the last thought that has been counted, or that a pending query will count. */
  lastCountedNumber: number;
}

const maxConcurrentRequests = 3;

/**
 * Counts thoughts per minute across a set of sessions, for the dashboard's chart. It queries for the thoughts that a
 * session already has, and counts later ones as their events arrive.
 */
export class ThoughtRateCounter {
  #sessions = new Map<string, SessionCounts>();
  #pendingFetches: (() => Promise<void>)[] = [];
  #activeRequests = 0;
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  addSession({ id, createdAt, currentThought: last }: SessionSummaryFragment) {
    const entry: SessionCounts = { counts: new Map(), lastCountedNumber: last?.thoughtNumber ?? 0 };
    this.#sessions.set(id, entry);
    if (!last) return;
    const minute = toEpochMinute(last.createdAt);
    if (minute <= toEpochMinute(Date.now()) - chartMinutes) return;
    if (last.thoughtNumber === 1 || minute === toEpochMinute(createdAt))
      return addCount(entry.counts, minute, last.thoughtNumber);
    this.#pendingFetches.push(() => this.#fetchEarlierCounts(id, entry, last.thoughtNumber));
    if (this.#activeRequests < maxConcurrentRequests) void this.#runPendingFetches();
  }

  addThought(id: string, thought: { thoughtNumber: number; createdAt: string }) {
    const entry = this.#sessions.get(id);
    if (!entry || thought.thoughtNumber <= entry.lastCountedNumber) return;
    entry.lastCountedNumber = thought.thoughtNumber;
    addCount(entry.counts, toEpochMinute(thought.createdAt));
  }

  removeSession(id: string) {
    this.#sessions.delete(id);
  }

  clear() {
    this.#sessions.clear();
  }

  total() {
    return sumCounts(Array.from(this.#sessions.values(), ({ counts }) => counts));
  }

  async #runPendingFetches() {
    this.#activeRequests++;
    while (this.#pendingFetches.length > 0) await this.#pendingFetches.shift()!();
    this.#activeRequests--;
  }

  async #fetchEarlierCounts(id: string, entry: SessionCounts, lastCountedNumber: number) {
    const isWanted = () => this.#sessions.get(id) === entry;
    // A permanent error means that the session was deleted, and the event that says so will follow.
    const result = await keepTrying(async () => (isWanted() ? query(ThoughtTimesDocument, { id }) : null)).catch(
      () => null,
    );
    if (!result) return;
    for (const { createdAt } of result.session?.thoughts.slice(0, lastCountedNumber) ?? [])
      addCount(entry.counts, toEpochMinute(createdAt));
    this.#onChange();
  }
}
