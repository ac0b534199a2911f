// Runs a query and a faulty one, then prints the thoughts after the cursor given.
import { createClient } from "graphql-sse";

const client = createClient({
  url: `${process.env.THOUGHTLINE_URL}/graphql`,
  headers: { Authorization: `Bearer ${process.env.THOUGHTLINE_TOKEN}` },
  retryAttempts: Infinity,
  retry: () => new Promise((resolve) => setTimeout(resolve, 50)),
});

for await (const { data } of client.iterate({ query: "{ viewer { subject } }" })) console.log(`viewer ${data.viewer.subject}`);
for await (const { errors } of client.iterate({ query: "{ nothing }" })) console.log(`error ${errors[0].extensions.code}`);

const variables = { after: process.argv[2] };
const query = "subscription($after: Cursor) { thoughtAdded(after: $after) { cursor thought { content } } }";
for await (const { data } of client.iterate({ query, variables })) {
  variables.after = data.thoughtAdded.cursor;
  console.log(`thought ${data.thoughtAdded.thought.content}`);
}
console.log("complete");
