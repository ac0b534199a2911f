// PostGraphile 5 over setup.sql, on a free port of loopback. Needs DATABASE_URL and CONNECTIONS.
import { createServer } from "node:http";
import pg from "pg";
import manifest from "./package.json" with { type: "json" };
import { postgraphile } from "postgraphile";
import { makePgService } from "postgraphile/adaptors/pg";
import { context, get, lambda, listen } from "postgraphile/grafast";
import { grafserv } from "postgraphile/grafserv/node";
import { PostGraphileAmberPreset } from "postgraphile/presets/amber";
import { makeV4Preset } from "postgraphile/presets/v4";
import { extendSchema, gql } from "postgraphile/utils";

const ListenPlugin = extendSchema((build) => ({
  typeDefs: gql`
    extend type Subscription { thoughtAdded(topic: String!): ListenPayload }
    type ListenPayload { thought: Thought }
  `,
  plans: {
    Subscription: {
      thoughtAdded: {
        subscribePlan: (_, { $topic }) => listen(
          context().get("pgSubscriber"),
          lambda($topic, (topic) => `postgraphile:${topic}`, true),
          ($payload) => lambda($payload, (payload) => JSON.parse(payload), true)),
        plan: ($event) => $event,
      },
    },
    ListenPayload: {
      thought: ($event) => build.input.pgRegistry.pgResources.thoughts.get({ id: get($event, "id") }),
    },
  },
}));

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: Number(process.env.CONNECTIONS), idleTimeoutMillis: 0 });
const pgl = postgraphile({
  extends: [PostGraphileAmberPreset, makeV4Preset({ dynamicJson: true, graphiql: false, simpleCollections: "both" })],
  plugins: [ListenPlugin],
  pgServices: [makePgService({ pool, schemas: ["app"], pubsub: true })],
  grafserv: { websockets: true },
});
// The benchmark's connections may be idle for longer than the 5 seconds that Node allows by default.
const server = createServer({ keepAliveTimeout: 0 });
await pgl.createServ(grafserv).addTo(server);
await pgl.getSchema();
server.listen(0, "127.0.0.1", () => {
  console.log(`PostGraphile ${manifest.dependencies.postgraphile} at http://127.0.0.1:${server.address().port}`);
});
