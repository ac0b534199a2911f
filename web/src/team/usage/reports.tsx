// Each report is a chart, with its figures in a table below it.
import { useMemo } from "react";
import type { TeamUsageByUserQuery, TeamUsageOverTimeQuery } from "../../api/generated/graphql";
import { Sliced } from "../shared/paging";
import { Absent, Figures, Hint, Name, Section, UserLink } from "../shared/pieces";
import { Table, type Column } from "../shared/Table";
import { formatDate, formatInteger } from "../shared/text";
import { BarChart, colourCount, ColumnChart, type Line } from "./charts";
import { toDay, type Period } from "./period";
import { addUp, amountOf, formatCost, groupBy, rank, type Measure, type Totals } from "./totals";
import styles from "./Usage.module.css";

type Rows = TeamUsageOverTimeQuery["usage"];

const maxBars = 10;
const monthFormat = new Intl.DateTimeFormat(undefined, { year: "numeric", month: "short" });

const figures: Record<string, (totals: Totals) => string> = {
  Tokens: (totals) => formatInteger(amountOf(totals, "tokens")),
  Input: (totals) => formatInteger(totals.inputTokens),
  "Cached input": (totals) => formatInteger(totals.cachedInputTokens),
  Output: (totals) => formatInteger(totals.outputTokens),
  "Reasoning output": (totals) => formatInteger(totals.reasoningTokens),
  Cost: formatCost,
};

export function Summary({ rows }: { rows: Rows }) {
  const totals = addUp(rows);
  return (
    <Figures figures={Object.fromEntries(Object.entries(figures).map(([name, format]) => [name, format(totals)]))} />
  );
}

const modelOf = (row: Rows[number]) => row.model ?? "";

const rankModels = (rows: Rows, measure: Measure): Line[] =>
  rank(rows, modelOf, measure).map(({ id, totals }) => ({
    id,
    totals,
    name: id ? <Name text={id} /> : <Absent>No model named</Absent>,
  }));

export function OverTime({ rows, period, measure }: { rows: Rows; period: Period; measure: Measure }) {
  const unit = period.interval === "DAY" ? "day" : "month";
  const models = rankModels(rows, measure);
  const series = models.slice(0, colourCount).map(({ name }) => name);
  if (models.length > colourCount) series[colourCount - 1] = <Absent>Other models</Absent>;
  const colours = new Map(models.map(({ id }, index) => [id, Math.min(index, colourCount - 1)]));

  const rowsByDay = groupBy(rows, ({ start }) => toDay(new Date(start!)));
  const columns = period.starts.map((start) => {
    const own = rowsByDay.get(toDay(start)) ?? [];
    const rowsByColour = groupBy(own, (row) => colours.get(modelOf(row)));
    return {
      id: toDay(start),
      name: unit === "day" ? formatDate(start) : monthFormat.format(start),
      totals: addUp(own),
      parts: series.map((_, colour) => amountOf(addUp(rowsByColour.get(colour) ?? []), measure)),
    };
  });
  return (
    <Section title={`By ${unit}`}>
      <ColumnChart columns={columns} series={series} measure={measure} />
      <FigureTable unit={unit} lines={columns.filter(({ id }) => rowsByDay.has(id))} />
    </Section>
  );
}

export function ByModel({ rows, measure }: { rows: Rows; measure: Measure }) {
  return (
    <Section title="By model">
      <Ranking coloured unit="model" lines={rankModels(rows, measure)} measure={measure} />
    </Section>
  );
}

export function ByUser({ rows, measure }: { rows: TeamUsageByUserQuery["usage"]; measure: Measure }) {
  const lines = useMemo(
    () =>
      rank(rows, ({ user }) => user?.id ?? "", measure).map(({ id, totals, sample: { user } }) => ({
        id,
        totals,
        name: user ? <UserLink user={user} /> : <Absent>Erased users</Absent>,
      })),
    [rows, measure],
  );
  return lines.length > 0 && <Ranking unit="user" lines={lines} measure={measure} />;
}

function Ranking({ unit, lines, ...chart }: { unit: string; lines: Line[]; measure: Measure; coloured?: boolean }) {
  return (
    <>
      <BarChart lines={lines.slice(0, maxBars)} {...chart} />
      {lines.length > maxBars && (
        <Hint>
          The chart shows the largest {maxBars} of {formatInteger(lines.length)}. The table has them all.
        </Hint>
      )}
      <FigureTable unit={unit} lines={lines} />
    </>
  );
}

function FigureTable({ unit, lines }: { unit: string; lines: Line[] }) {
  const columns: Column<Line>[] = [
    { title: unit.charAt(0).toUpperCase() + unit.slice(1), width: "22%", cell: ({ name }) => name },
    ...Object.entries(figures).map(([title, format]): Column<Line> => ({
      title,
      kind: "number",
      cell: ({ totals }) => format(totals),
    })),
  ];
  return (
    <details className={styles.table}>
      <summary>Table by {unit}</summary>
      <Sliced noun={`${unit}s`} items={lines}>
        {(shown) => <Table label={`Usage by ${unit}`} columns={columns} rows={shown} />}
      </Sliced>
    </details>
  );
}
