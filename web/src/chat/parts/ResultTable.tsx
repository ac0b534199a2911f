import { useState } from "react";
import { isJsonNumber } from "../../api/json";
import { Button } from "../../ui/Button";
import { TruncatedText } from "../../ui/TruncatedText";
import styles from "./Parts.module.css";
import { getCell, type Table } from "./table";

const initialRowCount = 10;
const rowsPerPage = 100;
const columnsPerPage = 40;
const shortCellLength = 200;

/** Shows the first rows and columns of a tool's result, and more on request. */
export function ResultTable({ table: { columns, rows } }: { table: Table }) {
  const [rowLimit, setRowLimit] = useState(initialRowCount);
  const [columnLimit, setColumnLimit] = useState(columnsPerPage);
  const visibleColumns = columns.slice(0, columnLimit);
  const visibleRows = rows.slice(0, rowLimit).map((row) => visibleColumns.map((name, at) => getCell(row, name, at)));
  const numeric = visibleColumns.map((_, index) =>
    isJsonNumber(visibleRows.find((row) => row[index] != null)?.[index]),
  );
  return (
    <>
      <div role="group" aria-label="Output" tabIndex={0} className={styles.table}>
        <table>
          <thead>
            <tr>
              {visibleColumns.map((column, index) => (
                <th key={index} scope="col" data-numeric={numeric[index]}>
                  <Cell value={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {visibleRows.map((row, rowIndex) => (
              <tr key={rowIndex}>
                {row.map((cell, index) => (
                  <td key={index} data-numeric={numeric[index]} data-null={cell === null}>
                    {cell === null ? "NULL" : <Cell value={cell} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <More noun="rows" shown={rowLimit} total={rows.length} onClick={() => setRowLimit(rowLimit + rowsPerPage)} />
      <More
        noun="columns"
        shown={columnLimit}
        total={columns.length}
        onClick={() => setColumnLimit(columnLimit + columnsPerPage)}
      />
    </>
  );
}

function More({ noun, shown, total, onClick }: { noun: string; shown: number; total: number; onClick: () => void }) {
  if (total <= shown) return null;
  return (
    <div className={styles.tableFoot}>
      <span>{`${shown.toLocaleString("en")} of ${total.toLocaleString("en")} ${noun}`}</span>
      <Button small onClick={onClick}>
        Show more {noun}
      </Button>
    </div>
  );
}

function Cell({ value }: { value: unknown }) {
  const [expanded, setExpanded] = useState(false);
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  if (text.length <= shortCellLength) return text;
  return (
    <div className={styles.longCell}>
      {expanded ? (
        <TruncatedText text={text} pageLength={10_000}>
          {(visibleText) => visibleText}
        </TruncatedText>
      ) : (
        <>
          {text.slice(0, shortCellLength).toWellFormed()}…{" "}
          <Button small variant="quiet" onClick={() => setExpanded(true)}>
            Show all
          </Button>
        </>
      )}
    </div>
  );
}
