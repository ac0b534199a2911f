import { query } from "../api/client";
import { HasSessionDocument, KnownAgentsDocument, KnownJobsDocument } from "../api/generated/graphql";
import { matchName, nameFields, type Filter, type NameField } from "./filter";

const maxAgeMs = 60_000;
/** A report has at most 1,000 intervals, which as months cover more than this. */
const historyMs = 50 * 365 * 86_400_000;

/** The names of one user's agents and jobs. The API matches a name exactly, so a typed one is looked up here. */
export class KnownNames {
  readonly userId: string | undefined;
  #lists = new Map<NameField, { loadedAt: number; names: Promise<Set<string>> }>();

  constructor(userId: string | undefined) {
    this.userId = userId;
  }

  async list(field: NameField): Promise<string[]> {
    let list = this.#lists.get(field);
    if (!list || list.loadedAt < performance.now() - maxAgeMs) {
      list = { loadedAt: performance.now(), names: this.#fetch(field) };
      this.#lists.set(field, list);
      list.names.catch(() => this.#lists.delete(field));
    }
    return [...(await list.names)];
  }

  /** Adds a new session's names to the lists that have been loaded. */
  add(session: Partial<Record<NameField, string | null>>) {
    for (const [field, { names }] of this.#lists) {
      const name = session[field];
      // `list` has reported a failure already.
      if (name) names.then((known) => known.add(name)).catch(() => {});
    }
  }

  /** Replaces each typed name with its stored spelling. A name that is stored exactly as typed always wins. */
  async resolve(filter: Filter): Promise<Filter> {
    const resolved = { ...filter };
    for (const field of nameFields) {
      const typed = filter[field];
      if (typed === undefined) continue;
      const { sessions } = await query(HasSessionDocument, { [field]: typed, userId: this.userId });
      if (sessions.nodes.length > 0) continue;
      resolved[field] = matchName(typed, await this.list(field)) ?? (typed.trim() || undefined);
    }
    return resolved;
  }

  async #fetch(field: NameField) {
    const { userId } = this;
    if (field === "agent") {
      const from = new Date(Date.now() - historyMs).toISOString();
      return new Set((await query(KnownAgentsDocument, { from, userId })).activity.agents);
    }
    const { sessions } = await query(KnownJobsDocument, { userId });
    return new Set(sessions.nodes.flatMap(({ jobId }) => jobId ?? []));
  }
}
