// Installs the package into empty projects outside the checkout, as a user would.
import { exec } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { expect, test } from "./support/index.js";

const packageFolder = fileURLToPath(new URL("..", import.meta.url));
const read = (path: string) => readFileSync(join(packageFolder, path), "utf8");
const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

/** The guide's first program. It follows events for ever, so here it also thinks once more, and stops at that event. */
const [, program] = /```js\n(.*?)```/s.exec(read("../../docs/guides/typescript.md"))!;
const endingProgram =
  program!
    .replace(/( +console.log.*\n)/, "$1  break;\n")
    .replace(
      "for await",
      'const again = setInterval(async () => (await client.sessions.create()).think("Live"), 100);\nfor await',
    ) + "clearInterval(again);";

const sources = {
  "its archive": `"$(npm pack --silent "${packageFolder}")"`,
  "its folder": `--install-links "${packageFolder}"`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`the package installs from ${name}, and runs the guide's first program`, async ({
    client,
    serverUrl,
    token,
  }) => {
    const cwd = mkdtempSync(join(tmpdir(), "thoughtline-package-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const run = (command: string) =>
      promisify(exec)(command, { cwd, env: { ...userEnvironment, THOUGHTLINE_TOKEN: token } });
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    await run(`npm install --no-audit --no-fund --prefer-offline ${source}`);
    writeFileSync(join(cwd, "first.js"), endingProgram.replace("http://127.0.0.1:8080", serverUrl));
    expect((await run("node first.js")).stdout).toMatch(/^\S+ Live\n$/);
    const { nodes } = await client.sessions.list({ status: "COMPLETED" });
    expect(nodes).toMatchObject([{ finalAnswer: "Hash with bcrypt", currentThought: { revisesThoughtNumber: 1 } }]);

    // The declarations must stand without the source, and narrow an event by its kind.
    writeFileSync(join(cwd, "first.ts"), `declare const process: { env: { THOUGHTLINE_TOKEN: string } };\n${program}`);
    await run(
      `node "${packageFolder}/node_modules/typescript/bin/tsc" --strict --noEmit --module nodenext --target es2022 first.ts`,
    );
  });
}

test("the package has the release's version", () => {
  expect(JSON.parse(read("package.json")).version).toBe(read("../../VERSION").trim());
});
