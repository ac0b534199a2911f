import { query } from "../api/client";
import { isTransient } from "../api/errors";
import { ThoughtTimesDocument, type SessionSummaryFragment } from "../api/generated/graphql";
import { backOff } from "../api/socket";
import { chartMinutes, count, minuteOf, sum, type Tally } from "./tally";

interface Counted {
  tally: Tally;
  /** The number of the last thought that is counted, or is about to be. */
  through: number;
}

const mostRequests = 3;

/** Counts the thoughts of some sessions by the minute: earlier ones by asking, later ones as they are told. */
export class Activity {
  #sessions = new Map<string, Counted>();
  #waiting: (() => Promise<void>)[] = [];
  #requests = 0;
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  begin({ id, createdAt, currentThought: last }: SessionSummaryFragment) {
    const counted: Counted = { tally: new Map(), through: last?.thoughtNumber ?? 0 };
    this.#sessions.set(id, counted);
    if (!last) return;
    const minute = minuteOf(last.createdAt);
    if (minute <= minuteOf(Date.now()) - chartMinutes) return;
    if (last.thoughtNumber === 1 || minute === minuteOf(createdAt)) return count(counted.tally, minute, last.thoughtNumber);
    this.#waiting.push(() => this.#countEarlier(id, counted, last.thoughtNumber));
    if (this.#requests < mostRequests) void this.#work();
  }

  add(id: string, thought: { thoughtNumber: number; createdAt: string }) {
    const counted = this.#sessions.get(id);
    if (!counted || thought.thoughtNumber <= counted.through) return;
    counted.through = thought.thoughtNumber;
    count(counted.tally, minuteOf(thought.createdAt));
  }

  forget(id: string) {
    this.#sessions.delete(id);
  }

  clear() {
    this.#sessions.clear();
  }

  total() {
    return sum(Array.from(this.#sessions.values(), ({ tally }) => tally));
  }

  async #work() {
    this.#requests++;
    while (this.#waiting.length > 0) await this.#waiting.shift()!();
    this.#requests--;
  }

  async #countEarlier(id: string, counted: Counted, through: number) {
    for (let failures = 0; this.#sessions.get(id) === counted; failures++) {
      try {
        const { session } = await query(ThoughtTimesDocument, { id });
        for (const { createdAt } of session?.thoughts.slice(0, through) ?? []) count(counted.tally, minuteOf(createdAt));
        return this.#onChange();
      } catch (error) {
        // Otherwise it has been deleted, which the feed is about to say.
        if (!isTransient(error)) return;
        await backOff(failures);
      }
    }
  }
}
