import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary, plainEnvironment, serve } from "../../../clients/typescript/test/support/binary";

/**
 * Playwright's global set-up: one Postgres for the run, in which each server gets a database.
 * It is the binary's embedded one, unless THOUGHTLINE_TEST_DATABASE_URL names another.
 */
export default async function startPostgres() {
  if (process.env.THOUGHTLINE_TEST_DATABASE_URL) return;
  const folder = mkdtempSync(join(tmpdir(), "thoughtline-e2e-"));
  const dataDir = `--data-dir=${folder}`;
  const keeper = await serve([dataDir, "--addr=127.0.0.1:0", "--database-connections=2"]);
  process.env.THOUGHTLINE_TEST_DATABASE_URL = execFileSync(binary, ["database-url", dataDir], { env: plainEnvironment }).toString().trim();
  return async () => {
    await keeper.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
