// npm runs this when the package is installed from a folder. It builds a clone that has not been built yet.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("dist/index.js") && !process.env.THOUGHTLINE_SKIP_BUILD) {
  // The options of the npm that is installing this package, such as --prefix, must not reach the npm that builds it.
  const isOuterOption = (name) => /^npm_config_(prefix|local_prefix|global|install_links|omit|dry_run)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuterOption(name)));
  const run = (command) => execSync(command, { stdio: ["ignore", 2, 2], env: { ...env, THOUGHTLINE_SKIP_BUILD: "1" } });
  if (!existsSync("node_modules/typescript")) run("npm ci --include=dev --no-audit --no-fund");
  run("npm run build");
}
