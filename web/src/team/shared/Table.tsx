import type { ReactNode } from "react";
import styles from "./Table.module.css";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** A column of actions has no visible title. On a narrow screen, a wide one has a line to itself. */
  kind?: "number" | "actions" | "wide";
  width?: string;
}

interface Props<Row> {
  label: string;
  /** The first column names the row. */
  columns: (Column<Row> | false)[];
  rows: Row[];
}

/** A table whose rows become cards on a narrow screen. No cell's text can widen its column. */
export function Table<Row extends { id: string }>({ label, columns: given, rows }: Props<Row>) {
  const columns = given.filter((column) => column !== false);
  return (
    <div className={styles.frame}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, kind, width }) => (
              <th key={title} scope="col" data-kind={kind} style={{ width }}>
                <span className={kind === "actions" ? "visually-hidden" : undefined}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ title, kind, cell }, index) =>
                index === 0 ? (
                  <th key={title} scope="row">
                    {cell(row)}
                  </th>
                ) : (
                  <td key={title} data-kind={kind} data-title={title}>
                    {cell(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
