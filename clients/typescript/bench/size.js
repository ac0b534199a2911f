// Prints the size of the core as a browser gets it: bundled with its dependencies, minified and compressed.
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["dist/index.js"],
  bundle: true,
  minify: true,
  format: "esm",
  platform: "browser",
  write: false,
});
const { contents } = outputFiles[0];
console.log(`The browser core takes ${contents.length} bytes, or ${gzipSync(contents).length} with gzip.`);
