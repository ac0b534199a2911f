type Variables = Record<string, unknown>;

export interface Message {
  id: string;
  versionId: string;
}

/** A GraphQL client for seeding data and reading it back. Any error in a response is thrown. */
export class Api {
  #url: string;
  #token: string;

  constructor(serverUrl: string, token: string) {
    this.#url = `${serverUrl}/graphql`;
    this.#token = token;
  }

  async run(query: string, variables: Variables = {}) {
    const response = await fetch(this.#url, {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${this.#token}` },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(`${JSON.stringify(errors)}\nin ${query.slice(0, 300)}`);
    return data;
  }

  /** Calls a mutation that takes a single `input` argument, whose type is named after the mutation. */
  async mutate(field: string, input: Variables, selection = "id") {
    const type = `${field.charAt(0).toUpperCase()}${field.slice(1)}Input`;
    return (await this.run(`mutation ($input: ${type}!) { ${field}(input: $input) { ${selection} } }`, { input }))[
      field
    ];
  }

  /** Calls a mutation once for each input, in order and a hundred per request, and returns the ids. */
  async mutateMany(field: string, inputs: Variables[]): Promise<string[]> {
    const type = `${field.charAt(0).toUpperCase()}${field.slice(1)}Input`;
    const ids: string[] = [];
    for (let start = 0; start < inputs.length; start += 100) {
      const batch = inputs.slice(start, start + 100);
      const declared = batch.map((_, i) => `$v${i}: ${type}!`).join(" ");
      const calls = batch.map((_, i) => `v${i}: ${field}(input: $v${i}) { id }`).join(" ");
      const data = await this.run(
        `mutation (${declared}) { ${calls} }`,
        Object.fromEntries(batch.map((input, i) => [`v${i}`, input])),
      );
      ids.push(...batch.map((_, i) => data[`v${i}`].id));
    }
    return ids;
  }

  async createConversation(input: Variables = {}): Promise<string> {
    return (await this.mutate("createConversation", input)).id;
  }

  /** `message` is plain text or a MessageInput. */
  async appendMessage(
    conversationId: string,
    role: "USER" | "ASSISTANT" | "SYSTEM",
    message: string | Variables,
  ): Promise<Message> {
    const input = { conversationId, role, message: typeof message === "string" ? { content: message } : message };
    const node = await this.mutate("appendMessage", input, "id currentVersion { id }");
    return { id: node.id, versionId: node.currentVersion.id };
  }

  async createSession(input: Variables = {}): Promise<string> {
    return (await this.mutate("createSession", input)).id;
  }

  async addThought(sessionId: string, content: string, overrides: Variables = {}) {
    await this.mutate("addThought", { sessionId, content, ...overrides });
  }
}
