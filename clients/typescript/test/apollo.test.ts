import { ApolloClient, CombinedGraphQLErrors, gql, InMemoryCache } from "@apollo/client";
import { ThoughtlineLink } from "../src/apollo.js";
import type { Thoughtline } from "../src/index.js";
import { expect, test } from "./support/index.js";

const apolloFor = (client: Thoughtline) =>
  new ApolloClient({ link: new ThoughtlineLink(client), cache: new InMemoryCache() });

const subscriptions = {
  "that says nothing of cursors": "subscription { thoughtAdded { thought { id content } } }",
  "with a variable of its own":
    "subscription ($since: Cursor!) { thoughtAdded(after: $since) { cursor thought { id content } } }",
  "with a literal, an alias and a fragment": `subscription { thoughtAdded: events(kinds: [THOUGHT_ADDED], after: "CURSOR") { ...New } }
    fragment New on ThoughtAdded { thought { id content } }`,
};

for (const [name, text] of Object.entries(subscriptions)) {
  test(`the link resumes a subscription ${name}`, async ({ client, proxied, proxy }) => {
    const session = await client.sessions.create();
    const since = await client.cursor();
    const received: string[] = [];
    const subscription = apolloFor(proxied)
      .subscribe({ query: gql(text.replace("CURSOR", since)), variables: text.includes("$since") ? { since } : {} })
      .subscribe(({ data, error }) => received.push(error?.message ?? data.thoughtAdded.thought.content));
    await expect.poll(() => proxy.socketCount).toBe(1);
    const contents = ["a", "b", "c"];
    for (const [index, content] of contents.entries()) {
      proxy.down();
      await session.think(content);
      proxy.up();
      await expect.poll(() => received).toEqual(contents.slice(0, index + 1));
    }
    subscription.unsubscribe();
  });
}

test("the link retries queries, and mutations only if they ask", async ({ proxied, proxy }) => {
  const apollo = apolloFor(proxied);
  const mutation = gql("mutation ($id: ID) { createSession(input: { id: $id }) { id } }");
  for (const pattern of [/createSession/, /totalCount/]) proxy.loseAnswer(pattern);
  await apollo.mutate({ mutation, variables: { id: crypto.randomUUID() }, context: { retry: true } });
  proxy.loseAnswer(/createSession/);
  await expect(apollo.mutate({ mutation })).rejects.toMatchObject({ code: "NO_RESPONSE" });
  expect((await apollo.query({ query: gql("{ sessions { totalCount } }") })).data.sessions.totalCount).toBe(2);
});

test("the server's errors follow Apollo's error policy", async ({ client, subject }) => {
  const query = gql(`{ viewer { subject } session(id: "${crypto.randomUUID()}") { id } }`);
  const { data, error } = await apolloFor(client).query({ query, errorPolicy: "all" });
  expect(data).toMatchObject({ viewer: { subject }, session: null });
  expect(CombinedGraphQLErrors.is(error) && error.errors[0]!.extensions!.code).toBe("NOT_FOUND");
});
