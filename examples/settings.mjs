import { Thoughtline, ThoughtlineError } from "thoughtline";

// A wrong setting or a refused call deserves one line, not a stack trace.
process.on("uncaughtException", (error) => {
  console.error(error instanceof ThoughtlineError ? `${error.code}: ${error.message}` : error);
  process.exit(1);
});

export const url = process.env.THOUGHTLINE_URL || "http://127.0.0.1:8080";
export const token = process.env.THOUGHTLINE_TOKEN ?? "";
if (!token.trim()) {
  console.error("Set THOUGHTLINE_TOKEN first: export THOUGHTLINE_TOKEN=$(bin/thoughtline token --user local)");
  process.exit(1);
}

export const client = new Thoughtline({ url, token, onRetry: ({ code }) => console.error(`${code}; trying again`) });

// A wrong address or token should be reported at once, so this call is not retried.
await client.request("{ cursor }", {}, { retryForMs: 0 });
