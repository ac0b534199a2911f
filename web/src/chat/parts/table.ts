import { isRecord } from "../../api/json";

export interface Table {
  columns: string[];
  /** Each row is either a list of cells or an object keyed by column name. */
  rows: (unknown[] | Record<string, unknown>)[];
  /** What the output holds beside the table, such as an error or a sign that rows are missing. */
  otherFields: Record<string, unknown>;
}

/** Finds a table in a list of objects, or in an object with `rows` (or `data`) and optionally `columns` (or `fields`). */
export function extractTable(value: unknown): Table | null {
  const fields = isRecord(value) ? value : { rows: value };
  const rowsKey = fields.rows == null ? "data" : "rows";
  const columnsKey = fields.columns == null ? "fields" : "columns";
  const rows = fields[rowsKey];
  if (!Array.isArray(rows)) return null;
  const declared = getColumnNames(fields[columnsKey]);
  const columns = declared.length > 0 && rows.every(Array.isArray) ? padded(declared, rows) : keysOf(declared, rows);
  if (columns.length === 0) return null;
  // Columns that are objects say more than the table's heading does, such as their types.
  const headingSaysAll = declared.length > 0 && !(fields[columnsKey] as unknown[]).some(hasMoreThanName);
  const others = Object.entries(fields).filter(([key]) => key !== rowsKey && !(key === columnsKey && headingSaysAll));
  return { columns, rows: rows as Table["rows"], otherFields: Object.fromEntries(others) };
}

const hasMoreThanName = (column: unknown) => isRecord(column) && Object.keys(column).length > 1;

function getColumnNames(columns: unknown): string[] {
  if (!Array.isArray(columns)) return [];
  const names: unknown[] = columns.map((column) => (isRecord(column) ? column.name : column));
  return names.every((name) => typeof name === "string") ? names : [];
}

/** Adds a column for each cell that a row has beyond the named ones. */
function padded(names: string[], rows: unknown[][]) {
  const length = rows.reduce((widest, row) => Math.max(widest, row.length), names.length);
  return Array.from({ length }, (_, index) => names[index] ?? `(column ${index + 1})`);
}

function keysOf(declared: string[], rows: unknown[]) {
  if (!rows.every(isRecord)) return [];
  const columns = new Set(declared);
  for (const row of rows) for (const name of Object.keys(row)) columns.add(name);
  return [...columns];
}

export function getCell(row: Table["rows"][number], column: string, index: number): unknown {
  if (Array.isArray(row)) return row[index];
  return Object.hasOwn(row, column) ? row[column] : undefined;
}
