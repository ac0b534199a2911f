import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell opens pages much faster than the full browser.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = [...onPath, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync);
  if (!found) throw new Error("The app's tests need chromium or google-chrome on PATH; make setup installs one.");
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run", "--disable-gpu"],
};
