// Runs a query and a faulty one, then prints the thoughts after the cursor given.
import { SubscriptionClient } from "subscriptions-transport-ws";
import WebSocket from "ws";

const client = new SubscriptionClient(
  `${process.env.THOUGHTLINE_URL.replace("http", "ws")}/graphql`,
  {
    reconnect: true,
    // By default it abandons a connect after one second, which a busy machine can take.
    minTimeout: 60_000,
    timeout: 600_000,
    connectionParams: { Authorization: `Bearer ${process.env.THOUGHTLINE_TOKEN}` },
    connectionCallback(error) {
      if (!error) return;
      console.log(`refused ${error.extensions.code}`);
      process.exit(1);
    },
  },
  WebSocket,
);

const once = (query) => new Promise((resolve) => client.request({ query }).subscribe({ next: resolve, error: resolve }));
console.log(`viewer ${(await once("{ viewer { subject } }")).data.viewer.subject}`);
console.log(`error ${(await once("{ nothing }")).extensions.code}`);

const variables = { after: process.argv[2] };
const query = "subscription($after: Cursor) { thoughtAdded(after: $after) { cursor thought { content } } }";
client.request({ query, variables }).subscribe({
  next({ data }) {
    variables.after = data.thoughtAdded.cursor;
    console.log(`thought ${data.thoughtAdded.thought.content}`);
  },
  error: (error) => console.log(`error ${error.message}`),
  complete: () => console.log("complete"),
});
