// Serves the wall on loopback, and prints a link that signs it in.
import { createServer } from "vite";
import { token, url } from "../settings.mjs";

const server = await createServer({
  root: import.meta.dirname,
  cacheDir: "../node_modules/.vite/wall",
  server: { host: "127.0.0.1", port: Number(process.env.PORT ?? 5174) },
  logLevel: "warn",
});
await server.listen();
console.log(`${server.resolvedUrls?.local[0]}#${new URLSearchParams({ url, token })}`);
