import { Braces, Table2 } from "lucide-react";
import { useState } from "react";
import { isJsonNumber } from "../../api/json";
import { Button } from "../../ui/Button";
import styles from "./Parts.module.css";
import { cellOf, type Table } from "./table";
import { Value } from "./Value";

const firstRows = 10;
const moreRows = 100;
const mostColumns = 40;
const longestCell = 200;

function clip(value: unknown) {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > longestCell ? `${text.slice(0, longestCell)}…` : text;
}

/** The start of a result as a table. Its JSON, a click away, has whatever the table leaves out. */
export function ResultTable({ table: { columns, rows }, output }: { table: Table; output: unknown }) {
  const [limit, setLimit] = useState(firstRows);
  const [raw, setRaw] = useState(false);
  const shown = columns.slice(0, mostColumns);
  const numeric = shown.map((column, index) => rows[0] && isJsonNumber(cellOf(rows[0], column, index)));
  return (
    <>
      {raw ? (
        <Value name="Output" value={output} />
      ) : (
        <div role="group" aria-label="Output" tabIndex={0} className={styles.table}>
          <table>
            <thead>
              <tr>
                {shown.map((column, index) => (
                  <th key={index} scope="col" data-numeric={numeric[index]}>
                    {clip(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, limit).map((row, rowIndex) => (
                <tr key={rowIndex}>
                  {shown.map((column, index) => {
                    const cell = cellOf(row, column, index);
                    return (
                      <td key={index} data-numeric={numeric[index]} data-null={cell === null}>
                        {cell === null ? "NULL" : clip(cell)}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div className={styles.tableFoot}>
        <Button small variant="quiet" icon={raw ? Table2 : Braces} onClick={() => setRaw(!raw)}>
          {raw ? "Show as a table" : "Show as JSON"}
        </Button>
        {!raw && columns.length > mostColumns && <span>{`${mostColumns} of ${columns.length.toLocaleString("en")} columns`}</span>}
        {!raw && rows.length > limit && (
          <>
            <span>{`${limit.toLocaleString("en")} of ${rows.length.toLocaleString("en")} rows`}</span>
            <Button small onClick={() => setLimit(limit + moreRows)}>
              Show more rows
            </Button>
          </>
        )}
      </div>
    </>
  );
}
