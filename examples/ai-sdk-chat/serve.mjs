// Serves the page and its routes on loopback, and prints the page's address.
import { getRequestListener } from "@hono/node-server";
import { createServer } from "vite";
import { routes } from "./routes.mjs";

const server = await createServer({
  root: import.meta.dirname,
  cacheDir: "../node_modules/.vite/ai-sdk-chat",
  server: { host: "127.0.0.1", port: Number(process.env.PORT ?? 5175) },
  plugins: [
    {
      name: "routes",
      configureServer: ({ middlewares }) => void middlewares.use("/api", getRequestListener(routes.fetch)),
    },
  ],
  logLevel: "warn",
});
await server.listen();
console.log(server.resolvedUrls?.local[0]);
