import type { ReactNode } from "react";
import styles from "./charts.module.css";
import { amountOf, formatAmount, formatMoney, type Measure, type Totals } from "./totals";

/** A chart has this many colours. The last stands for all further series. */
export const colourCount = 6;

export interface Line {
  id: string;
  name: ReactNode;
  totals: Totals;
}

export interface Column extends Line {
  name: string;
  /** The amount of each series. */
  parts: number[];
}

const formatCompact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

const percent = (amount: number, whole: number) => `${whole > 0 ? (100 * amount) / whole : 0}%`;

/** A stacked column for each day or month. */
export function ColumnChart({
  columns,
  series,
  measure,
}: {
  columns: Column[];
  series: ReactNode[];
  measure: Measure;
}) {
  const highest = columns.reduce((a, b) => (amountOf(b.totals, measure) > amountOf(a.totals, measure) ? b : a));
  const peak = amountOf(highest.totals, measure);
  const lacksCost = ({ totals }: Column) => measure === "cost" && totals.costs !== "known";
  return (
    <figure className={styles.columnChart}>
      <div className={styles.scale} aria-hidden>
        <span>{peak > 0 && (measure === "cost" ? formatMoney(peak) : formatCompact(peak))}</span>
        <span>0</span>
      </div>
      <div
        className={styles.columns}
        data-dense={columns.length > 62}
        role="img"
        aria-label={
          peak > 0 ? `The highest is ${highest.name}, with ${formatAmount(highest.totals, measure)}` : "No known cost"
        }
      >
        {columns.map((column) => (
          <div key={column.id} title={`${column.name}: ${formatAmount(column.totals, measure)}`}>
            {column.parts.map(
              (amount, colour) =>
                amount > 0 && <div key={colour} data-colour={colour} style={{ height: percent(amount, peak) }} />,
            )}
            {lacksCost(column) && <div data-colour="unknown" />}
          </div>
        ))}
      </div>
      <div className={styles.times} aria-hidden>
        <span>{columns[0]!.name}</span>
        <span>{columns.length > 1 && columns.at(-1)!.name}</span>
      </div>
      <figcaption>
        {series.map((name, colour) => (
          <span key={colour}>
            <span className={styles.swatch} data-colour={colour} />
            {name}
          </span>
        ))}
        {columns.some(lacksCost) && (
          <span>
            <span className={styles.swatch} data-colour="unknown" />
            Has usage of unknown cost
          </span>
        )}
      </figcaption>
    </figure>
  );
}

/** A bar for each line. The largest line must come first. */
export function BarChart({ lines, measure, coloured }: { lines: Line[]; measure: Measure; coloured?: boolean }) {
  const peak = amountOf(lines[0]!.totals, measure);
  return (
    <ol className={styles.barChart}>
      {lines.map(({ id, name, totals }, index) => (
        <li key={id}>
          <div>{name}</div>
          <div className={styles.track}>
            {amountOf(totals, measure) > 0 && (
              <div
                data-colour={coloured ? Math.min(index, colourCount - 1) : 0}
                style={{ width: percent(amountOf(totals, measure), peak) }}
              />
            )}
          </div>
          <div className={styles.amount}>{formatAmount(totals, measure)}</div>
        </li>
      ))}
    </ol>
  );
}
