// Runs the GraphQL over HTTP audit, and fails unless every check that it can make passes.
import { auditServer } from "graphql-http";

const results = await auditServer({
  url: `${process.env.THOUGHTLINE_URL}/graphql`,
  fetchFn(url, init = {}) {
    const headers = new Headers(init.headers);
    headers.set("Authorization", `Bearer ${process.env.THOUGHTLINE_TOKEN}`);
    return fetch(url, { ...init, headers });
  },
});

for (const { status, id, name, reason } of results) console.log(status, id, name, reason ?? "");
process.exitCode = results.every(({ status }) => status === "ok") ? 0 : 1;
