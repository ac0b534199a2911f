import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { serve } from "./binary.js";
import { secret } from "./tokens.js";

/** Starts one server on its embedded Postgres for the whole run. Each test is a new user of it. */
export default async function startServer(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "thoughtline-client-"));
  const server = await serve([
    `--data-dir=${folder}`,
    "--addr=127.0.0.1:0",
    `--jwt-secret=${secret}`,
    "--admins=admin",
  ]);
  project.provide("serverUrl", server.url);
  return async () => {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}

declare module "vitest" {
  interface ProvidedContext {
    serverUrl: string;
  }
}
