import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, totalmem } from "node:os";
import { stripVTControlCharacters } from "node:util";
import type { Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";
import { launchOptions } from "../e2e/support/chromium";

/** Prints what the benchmarks recorded as one Markdown table, and progress and failures to standard error. */
export default class TableReporter implements Reporter {
  #rows: string[] = [];

  printsToStdio = () => true;

  onTestBegin(test: TestCase) {
    console.error(`Measuring: ${test.title}`);
  }

  onTestEnd(test: TestCase, result: TestResult) {
    result.errors.forEach((error) => this.onError(error));
    if (result.status !== "passed") return void this.#rows.push(`| ${test.title} | FAILED | | | |`);
    const figures = result.annotations.filter(({ type }) => type === "figure");
    this.#rows.push(
      ...figures.map(({ description }, index) => `| ${index === 0 ? test.title : ""} | ${description} |`),
    );
  }

  onError(error: TestError) {
    console.error(stripVTControlCharacters(error.stack ?? error.message ?? ""));
  }

  onEnd() {
    const browser = /^\D+[\d.]+/.exec(
      execFileSync(launchOptions.executablePath, ["--version"], { stdio: "pipe" }).toString(),
    )?.[0];
    const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
    console.log(`\n${machine}; ${browser}, headless and without a GPU, 1280 by 800.\n`);
    console.log(["| Case | Measure | Result | Target | Met |", "|---|---|--:|--:|--:|", ...this.#rows].join("\n"));
  }
}
