import { gql, InMemoryCache, type Cache, type DocumentNode, type OperationVariables } from "@apollo/client";

type Fields = Record<string, unknown>;

/** For each type that has a `revision`, the fields that it covers. Select `revision` wherever you select one of them. */
const revised: Record<string, DocumentNode | undefined> = {
  Conversation: covered("Conversation", "title titleSource systemPrompt tags pinned archived lastActivityAt worldLine"),
  MessageVersion: covered("MessageVersion", "status error content chunkCount"),
};

const jsonFields = new Set(["metadata", "input", "output", "data"]);

function covered(type: string, fields: string) {
  return gql(["fragment Revised", type, " on ", type, " { revision ", fields, " }"].join(""));
}

/** Answers and events race, so a copy that arrives later may be the older one. It never replaces the newer. */
class RevisionCache extends InMemoryCache {
  override write<TData, TVariables extends OperationVariables>(options: Cache.WriteOptions<TData, TVariables>) {
    return super.write({ ...options, result: this.#newest(options.result) as typeof options.result });
  }

  /** Lets any copy in again. After the database has been restored from a backup, the true revisions are lower. */
  forgetRevisions() {
    for (const id of Object.keys(this.extract())) this.modify({ id, fields: { revision: () => 0 }, broadcast: false });
  }

  #newest(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#newest(item));
    if (typeof value !== "object" || value === null) return value;
    const newer = this.#newerCopy(value as Fields);
    return Object.fromEntries(
      Object.entries(value).map(([name, field]) => {
        if (newer && name in newer) return [name, newer[name]];
        return [name, jsonFields.has(name) ? field : this.#newest(field)];
      }),
    );
  }

  #newerCopy({ __typename, id, revision }: Fields) {
    const fragment = revised[String(__typename)];
    if (!fragment || typeof revision !== "number") return null;
    const held = this.readFragment<Fields>({ id: `${String(__typename)}:${String(id)}`, fragment, returnPartialData: true });
    return held && Number(held.revision) > revision ? held : null;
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
        // A session has no revision, but a closed one never opens again.
        status: { merge: (held: string | undefined, incoming: string) => (held && held !== "ACTIVE" ? held : incoming) },
        statistics: { merge: true },
      },
    },
    User: { fields: { storage: { merge: true } } },
    Conversation: { fields: { bookmarks: { merge: false } } },
    Query: { fields: { dataSources: { merge: false }, models: { merge: false } } },
  },
});
