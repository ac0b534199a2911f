import { expect, test } from "@playwright/test";
import { layOutThoughts, thoughtsIn } from "../src/thinking/layOutThoughts";
import { ThoughtLog } from "../src/thinking/thoughts";

type Step = { branch?: string; from?: number; revises?: number };

function layOut(steps: Step[], columns: number) {
  const log = new ThoughtLog();
  for (const [index, { branch, from, revises }] of steps.entries()) {
    const thought = { id: "", content: "", createdAt: "2027-01-01T00:00:00Z", metadata: {} };
    log.append({ ...thought, thoughtNumber: index + 1, branch, revisesThoughtNumber: revises }, from);
  }
  return layOutThoughts(log.snapshot().thoughts, columns);
}

const draw = (steps: Step[], columns: number) =>
  layOut(steps, columns).map((row) =>
    Array.isArray(row) ? row.map(({ thought }) => thought?.thoughtNumber ?? "-").join(" ") : row.thoughtNumber,
  );

test("rival lines stand side by side from where they part, as far as they fit", () => {
  const rivals = [{}, {}, { branch: "a", from: 1 }, { branch: "a" }, { branch: "b", from: 1 }, {}];
  expect(draw(rivals, 3)).toEqual([1, "2 3 5", "- 4 -", 6]);
  expect(draw(rivals, 2)).toEqual([1, "2 3", "- 4", "5", 6]);
  expect(draw(rivals, 1)).toEqual([1, "2", "3", "4", "5", 6]);

  const nested = [{}, { branch: "a", from: 1 }, { branch: "b", from: 2 }];
  expect(draw(nested, 3)).toEqual([1, "2 -", "- 3"]);
  expect(layOut(nested, 3).slice(1)).toMatchObject([
    [{ fork: "main", rail: "through" }, {}],
    [{}, { fork: 1 }],
  ]);

  const resumed = [{}, { branch: "a", from: 1 }, {}, {}, { branch: "a" }];
  expect(draw(resumed, 3)).toEqual([1, "- 2", "3 -", "4 5"]);
});

test("any session shows each thought once, in its line's own column and order", () => {
  let seed = 7;
  const random = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let run = 0; run < 300; run++) {
    const steps = Array.from({ length: 1 + random(40) }, (_, index) => ({
      branch: random(3) ? `b${random(1 + (run % 9))}` : undefined,
      from: random(index + 1),
      revises: random(4) ? undefined : random(index + 1),
    }));
    const columns = 1 + random(4);
    const rows = layOut(steps, columns);
    const shown = rows.flatMap(thoughtsIn);
    const numbersByLine = (list: { branch?: string | null; thoughtNumber: number }[]) => {
      const lines: Record<string, number[]> = {};
      for (const { branch, thoughtNumber } of list) (lines[branch ?? ""] ??= []).push(thoughtNumber);
      return lines;
    };
    expect(numbersByLine(shown)).toEqual(numbersByLine(steps.map((step, i) => ({ ...step, thoughtNumber: i + 1 }))));
    const rowOf = (number: number) => rows.findIndex((row) => thoughtsIn(row).some((t) => t.thoughtNumber === number));
    expect(
      shown.filter(({ origin, thoughtNumber }) => origin && rowOf(origin.thoughtNumber) >= rowOf(thoughtNumber)),
    ).toEqual([]);
    const cells = rows.filter((row) => Array.isArray(row));
    expect(cells.filter((row) => row.length > columns)).toEqual([]);
    expect(cells.flat().filter(({ branch, thought }) => thought && (thought.branch ?? null) !== branch)).toEqual([]);
  }
});
