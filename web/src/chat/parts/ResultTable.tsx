import { Braces, Table2 } from "lucide-react";
import { useState } from "react";
import { isJsonNumber } from "../../api/json";
import { Button } from "../../ui/Button";
import styles from "./Parts.module.css";
import { getCell, type Table } from "./table";
import { JsonValue } from "./JsonValue";

const initialRowCount = 10;
const rowsPerPage = 100;
const maxColumns = 40;
const maxCellLength = 200;

function formatCell(value: unknown) {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > maxCellLength ? `${text.slice(0, maxCellLength)}…` : text;
}

/** Shows the first rows of a tool's result as a table. A button switches to the complete JSON. */
export function ResultTable({ table: { columns, rows }, output }: { table: Table; output: unknown }) {
  const [limit, setLimit] = useState(initialRowCount);
  const [showJson, setShowJson] = useState(false);
  const visibleColumns = columns.slice(0, maxColumns);
  const numeric = visibleColumns.map((column, index) => rows[0] && isJsonNumber(getCell(rows[0], column, index)));
  return (
    <>
      {showJson ? (
        <JsonValue name="Output" value={output} />
      ) : (
        <div role="group" aria-label="Output" tabIndex={0} className={styles.table}>
          <table>
            <thead>
              <tr>
                {visibleColumns.map((column, index) => (
                  <th key={index} scope="col" data-numeric={numeric[index]}>
                    {formatCell(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, limit).map((row, rowIndex) => (
                <tr key={rowIndex}>
                  {visibleColumns.map((column, index) => {
                    const cell = getCell(row, column, index);
                    return (
                      <td key={index} data-numeric={numeric[index]} data-null={cell === null}>
                        {cell === null ? "NULL" : formatCell(cell)}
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
        <Button small variant="quiet" icon={showJson ? Table2 : Braces} onClick={() => setShowJson(!showJson)}>
          {showJson ? "Show as a table" : "Show as JSON"}
        </Button>
        {!showJson && columns.length > maxColumns && (
          <span>{`${maxColumns} of ${columns.length.toLocaleString("en")} columns`}</span>
        )}
        {!showJson && rows.length > limit && (
          <>
            <span>{`${limit.toLocaleString("en")} of ${rows.length.toLocaleString("en")} rows`}</span>
            <Button small onClick={() => setLimit(limit + rowsPerPage)}>
              Show more rows
            </Button>
          </>
        )}
      </div>
    </>
  );
}
