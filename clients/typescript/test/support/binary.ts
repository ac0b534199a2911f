import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const binary = fileURLToPath(new URL("../../../../bin/thoughtline", import.meta.url));

/** The current environment without the variables that would configure the server. */
export const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(THOUGHTLINE_|OTEL_|DATABASE_URL$)/.test(name)),
);

export interface ServerProcess {
  url: string;
  log(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the server's binary, and resolves once it is listening. */
export async function serve(flags: string[]): Promise<ServerProcess> {
  if (!existsSync(binary)) throw new Error(`${binary} is missing: run make build.`);
  const child = spawn(binary, ["--log-level=warn", ...flags], {
    env: plainEnvironment,
    stdio: ["ignore", "pipe", "pipe"],
  });
  // The watchdog's stdin closes when this process exits for any reason. It then kills the server, so that no server
  // outlives a test run.
  const watchdog = spawn("sh", ["-c", `read line; kill ${child.pid}`], { stdio: ["pipe", "ignore", "ignore"] });
  const exited = once(child, "close").finally(() => watchdog.kill());

  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const url = await new Promise<string>((resolve, reject) => {
    let banner = "";
    child.stdout.on("data", (text) => {
      const address = /(http:\/\/\S+)\/graphql\n/.exec((banner += text))?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`The server did not start:\n${log}`)), reject);
  });
  return {
    url,
    log: () => log,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}
