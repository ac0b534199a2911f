// Arranges a session's thoughts in rows, with rival lines of thought side by side from where they part.
import type { Thought } from "./thoughts";

/** One column of a row in which lines of thought run side by side. */
export interface Cell {
  /** The name of the column's branch, or null for the main line. */
  branch: string | null;
  tone?: number;
  thought?: Thought;
  /** Whether the branch's line runs through the cell, or ends at its thought. */
  rail?: "through" | "ends";
  /** Where a branch begins, the number of columns back to the line that it leaves, or "main" if that has no column. */
  fork?: number | "main";
}

/** A thought of the main line that has no rival, or the cells of a row that has branches. */
export type Row = Thought | Cell[];

export const thoughtsIn = (row: Row) => (Array.isArray(row) ? row.flatMap(({ thought }) => thought ?? []) : [row]);

interface Line {
  first: Thought;
  lastLevel: number;
  byLevel: Map<number, Thought>;
}

/** Lines that do not fit in `maxColumns` follow below the others, so one column gives one branch after another. */
export function layOutThoughts(thoughts: Thought[], maxColumns: number): Row[] {
  if (thoughts.every(({ branch }) => branch == null)) return thoughts;
  const { levelOf, levels, reach } = assignLevels(thoughts);
  const rows: Row[] = [];
  for (let level = 1; level < levels.length; level++) {
    let end = reach.get(level);
    if (end === undefined) {
      rows.push(levels[level]![0]!);
      continue;
    }
    for (let inner = level; inner <= end; inner++) end = Math.max(end, reach.get(inner) ?? 0);
    const lines = groupIntoLines(levels.slice(level, end + 1).flat(), levelOf);
    const mainIndex = lines.findIndex(({ first }) => first.branch == null);
    for (let start = 0; start < lines.length; start += maxColumns) {
      // Below the main line's later thoughts, a fork would seem to leave from the last of them.
      const mayLeaveMain = mainIndex < 0 || mainIndex >= start;
      for (const row of sideBySide(lines.slice(start, start + maxColumns), mayLeaveMain)) rows.push(row);
    }
    level = end;
  }
  return rows;
}

/**
 * Gives each thought a level. A branch begins right below its origin, whenever it was written. A thought on the main
 * line comes below everything that was written before it, because it may weigh the branches against each other.
 */
function assignLevels(thoughts: Thought[]) {
  const levelOf = [0];
  const levels: Thought[][] = [[]];
  /** For each level at which branches begin, the last level that they reach. */
  const reach = new Map<number, number>();
  const branches = new Map<string, { start: number; latest: number }>();
  let latestOnMain = 0;
  for (const thought of thoughts) {
    const { thoughtNumber, branch: name, origin, revises } = thought;
    let level = levels.length;
    if (name == null) {
      latestOnMain = thoughtNumber;
    } else {
      const branch = branches.get(name);
      level = branch
        ? Math.max(
            levelOf[branch.latest]! + 1,
            latestOnMain > branch.latest ? levelOf[latestOnMain]! : 0,
            levelOf[revises?.thoughtNumber ?? 0]! + 1,
          )
        : levelOf[origin?.thoughtNumber ?? 0]! + 1;
      // A branch of a branch overlaps its origin, so that the two get a column each.
      const start = branch?.start ?? (origin?.branch == null ? level : level - 1);
      branches.set(name, { start, latest: thoughtNumber });
      reach.set(start, Math.max(reach.get(start) ?? 0, level));
    }
    levelOf[thoughtNumber] = level;
    (levels[level] ??= []).push(thought);
  }
  return { levelOf, levels, reach };
}

/** Returns the lines in the order in which they began. The thoughts must be sorted by level. */
function groupIntoLines(thoughts: Thought[], levelOf: number[]): Line[] {
  const lines = new Map<string | null, Line>();
  for (const thought of thoughts) {
    const line = lines.get(thought.branch ?? null) ?? { first: thought, lastLevel: 0, byLevel: new Map() };
    line.lastLevel = levelOf[thought.thoughtNumber]!;
    line.byLevel.set(line.lastLevel, thought);
    lines.set(thought.branch ?? null, line);
  }
  return [...lines.values()].sort((a, b) => a.first.thoughtNumber - b.first.thoughtNumber);
}

function sideBySide(lines: Line[], mayLeaveMain: boolean): Cell[][] {
  lines.sort((a, b) => Number(a.first.branch != null) - Number(b.first.branch != null));
  const origins = new Set(lines.map(({ first }) => first.origin?.thoughtNumber));
  const levels = [...new Set(lines.flatMap(({ byLevel }) => [...byLevel.keys()]))].sort((a, b) => a - b);

  function forkOf({ origin }: Thought, column: number): Cell["fork"] {
    if (origin === undefined) return undefined;
    const originColumn = lines.findIndex(({ first }) => (first.branch ?? null) === (origin?.branch ?? null));
    if (originColumn >= 0) return column - originColumn;
    return origin?.branch == null && mayLeaveMain ? "main" : undefined;
  }

  return levels.map((level) =>
    lines.map(({ first, lastLevel, byLevel }, column) => {
      const thought = byLevel.get(level);
      const cell: Cell = { branch: first.branch ?? null, tone: first.tone, thought };
      if (cell.branch === null || level < byLevel.keys().next().value! || level > lastLevel) return cell;
      cell.rail = level < lastLevel || origins.has(thought!.thoughtNumber) ? "through" : "ends";
      cell.fork = thought && forkOf(thought, column);
      return cell;
    }),
  );
}
