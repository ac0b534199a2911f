import { isJsonNumber, parseJson } from "../../api/json";

export interface Table {
  columns: string[];
  /** Each row is either a list of cells or an object keyed by column name. */
  rows: (unknown[] | Record<string, unknown>)[];
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isJsonNumber(value);

/**
 * Finds a table in a tool's output. The output can be a list of objects, or an object with `rows` (or `data`) and
 * optionally `columns` (or `fields`). Both forms can also be JSON inside a string.
 */
export function extractTable(output: unknown): Table | null {
  const value = typeof output === "string" ? tryParseJson(output) : output;
  const rows: unknown = isRecord(value) ? (value.rows ?? value.data) : value;
  if (!Array.isArray(rows)) return null;
  const declaredColumns = isRecord(value) ? getColumnNames(value.columns ?? value.fields) : [];
  if (declaredColumns.length > 0 && rows.every(Array.isArray)) return { columns: declaredColumns, rows };
  if (rows.length === 0 || !rows.every(isRecord)) return null;
  const columns = new Set(declaredColumns);
  for (const row of rows) for (const name in row) columns.add(name);
  return columns.size > 0 ? { columns: [...columns], rows } : null;
}

function tryParseJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : null;
  } catch {
    return null;
  }
}

function getColumnNames(columns: unknown): string[] {
  if (!Array.isArray(columns)) return [];
  const names: unknown[] = columns.map((column) => (isRecord(column) ? column.name : column));
  return names.every((name) => typeof name === "string") ? names : [];
}

export function getCell(row: Table["rows"][number], column: string, index: number): unknown {
  if (Array.isArray(row)) return row[index];
  return Object.hasOwn(row, column) ? row[column] : undefined;
}
