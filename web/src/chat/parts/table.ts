import { isJsonNumber, parseJson } from "../../api/json";

export interface Table {
  columns: string[];
  /** Each is a list of cells, or an object by column name. */
  rows: (unknown[] | Record<string, unknown>)[];
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isJsonNumber(value);

/**
 * Finds rows in a tool's output: a list of objects, or an object with `rows` and perhaps `columns` or `fields`.
 * Either may come as JSON in a string.
 */
export function tableOf(output: unknown): Table | null {
  const value = typeof output === "string" ? parsed(output) : output;
  const rows: unknown = isRecord(value) ? (value.rows ?? value.data) : value;
  if (!Array.isArray(rows)) return null;
  const named = isRecord(value) ? namesOf(value.columns ?? value.fields) : [];
  if (named.length > 0 && rows.every(Array.isArray)) return { columns: named, rows };
  if (rows.length === 0 || !rows.every(isRecord)) return null;
  const columns = new Set(named);
  for (const row of rows) for (const name in row) columns.add(name);
  return columns.size > 0 ? { columns: [...columns], rows } : null;
}

function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : null;
  } catch {
    return null;
  }
}

function namesOf(columns: unknown): string[] {
  if (!Array.isArray(columns)) return [];
  const names: unknown[] = columns.map((column) => (isRecord(column) ? column.name : column));
  return names.every((name) => typeof name === "string") ? names : [];
}

export function cellOf(row: Table["rows"][number], column: string, index: number): unknown {
  if (Array.isArray(row)) return row[index];
  return Object.hasOwn(row, column) ? row[column] : undefined;
}
