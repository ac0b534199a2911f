// Apollo's cache, configured so that stale data never overwrites newer data.
import { gql, InMemoryCache, type Cache, type DocumentNode, type OperationVariables } from "@apollo/client";

type Fields = Record<string, unknown>;

/**
 * For each type that has a `revision`, these are the fields that the revision covers. A query that selects one of them
 * must also select `revision`.
 */
const revisionedFragments: Record<string, DocumentNode | undefined> = {
  Conversation: revisionFragment(
    "Conversation",
    "title titleSource systemPrompt tags pinned archived lastActivityAt worldLine",
  ),
  MessageVersion: revisionFragment("MessageVersion", "status error content chunkCount"),
};

const jsonFields = new Set(["metadata", "input", "output", "data"]);

function revisionFragment(type: string, fields: string) {
  return gql(["fragment Revised", type, " on ", type, " { revision ", fields, " }"].join(""));
}

/**
 * Query results and events race each other, so the copy of an object that arrives later may be the older one. This
 * cache keeps the copy with the higher revision.
 */
class RevisionCache extends InMemoryCache {
  override write<TData, TVariables extends OperationVariables>(options: Cache.WriteOptions<TData, TVariables>) {
    return super.write({ ...options, result: this.#keepNewest(options.result) as typeof options.result });
  }

  /**
   * Sets every cached revision to zero, so that any copy is accepted again. This is needed after the database is
   * restored from a backup, when the server's revisions are lower than the cached ones.
   */
  resetRevisions() {
    for (const id of Object.keys(this.extract())) this.modify({ id, fields: { revision: () => 0 }, broadcast: false });
  }

  #keepNewest(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#keepNewest(item));
    if (typeof value !== "object" || value === null) return value;
    const newer = this.#readNewerCachedCopy(value as Fields);
    return Object.fromEntries(
      Object.entries(value).map(([name, field]) => {
        if (newer && name in newer) return [name, newer[name]];
        return [name, jsonFields.has(name) ? field : this.#keepNewest(field)];
      }),
    );
  }

  #readNewerCachedCopy({ __typename, id, revision }: Fields) {
    const fragment = revisionedFragments[String(__typename)];
    if (!fragment || typeof revision !== "number") return null;
    const cached = this.readFragment<Fields>({
      id: `${String(__typename)}:${String(id)}`,
      fragment,
      returnPartialData: true,
    });
    return cached && Number(cached.revision) > revision ? cached : null;
  }
}

export const cache = new RevisionCache({
  possibleTypes: {
    Node: ["User", "ThinkingSession", "Thought", "DataSource", "Conversation", "ChatNode", "MessageVersion"],
    MessagePart: ["TextPart", "ReasoningPart", "ToolCall", "Attachment", "DataPart"],
  },
  typePolicies: {
    ThinkingSession: {
      fields: {
        // A session has no revision, but a closed session never becomes active again.
        status: {
          merge: (cached: string | undefined, incoming: string) => (cached && cached !== "ACTIVE" ? cached : incoming),
        },
        statistics: { merge: true },
      },
    },
    User: { fields: { storage: { merge: true } } },
    Conversation: { fields: { bookmarks: { merge: false } } },
    Query: { fields: { dataSources: { merge: false }, models: { merge: false } } },
  },
});
