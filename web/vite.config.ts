import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const server = process.env.THOUGHTLINE_URL ?? "http://127.0.0.1:8080";

/** Stands in for the Go server, which gives each page its base. */
const baseInDevelopment: Plugin = {
  name: "base-in-development",
  apply: "serve",
  transformIndexHtml: () => [{ tag: "base", attrs: { href: "/" }, injectTo: "head-prepend" }],
};

/** KaTeX offers each font in three formats. Every browser takes WOFF2, so the others would only enlarge the program. */
const onlyWoff2: Plugin = {
  name: "only-woff2",
  enforce: "pre",
  transform: (css, id) =>
    id.endsWith("/katex.css") ? css.replace(/,\s*url\([^)]+\) format\("(woff|truetype)"\)/g, "") : undefined,
};

export default defineConfig({
  // Relative, so that the app works under a proxy's path prefix.
  base: "./",
  plugins: [react(), baseInDevelopment, onlyWoff2],
  build: {
    outDir: "dist/app",
    // The Content-Security-Policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The playground's editor is some megabytes, and the app loads none of it.
    chunkSizeWarningLimit: 5_000,
    rolldownOptions: {
      input: { index: "index.html", playground: "playground.html" },
      // GraphiQL's files carry directives for the React compiler, which has already run on them.
      onLog: (level, log, print) => (log.code === "MODULE_LEVEL_DIRECTIVE" ? undefined : print(level, log)),
    },
  },
  server: {
    proxy: { "/graphql": { target: server, ws: true }, "/export": server, "/schema.graphqls": server },
  },
});
