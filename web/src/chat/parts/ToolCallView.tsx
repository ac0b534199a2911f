import { CircleAlert, Clock, Wrench } from "lucide-react";
import { useMemo } from "react";
import { Markdown } from "../../ui/Markdown";
import type { Part } from "../thread/path";
import { Collapsible } from "./Collapsible";
import styles from "./Parts.module.css";
import { ResultTable } from "./ResultTable";
import { isRecord, extractTable } from "./table";
import { JsonValue } from "./JsonValue";

type ToolCall = Extract<Part, { __typename: "ToolCall" }>;

const statusIcons = { PENDING: Clock, SUCCEEDED: Wrench, FAILED: CircleAlert };

export function ToolCallView({ call }: { call: ToolCall }) {
  const { id, name, status, input, output, error, metadata } = call;
  const table = useMemo(() => extractTable(output), [output]);
  const fields = isRecord(input) ? input : {};

  if (isRecord(metadata) && metadata.thinking === true && typeof fields.thought === "string" && status !== "FAILED") {
    return (
      <Collapsible id={id} label="Thought" hint={fields.thought.slice(0, 200)}>
        <Markdown text={fields.thought} />
      </Collapsible>
    );
  }

  const Icon = statusIcons[status];
  const rowCountLabel =
    table && `${table.rows.length.toLocaleString("en")} ${table.rows.length === 1 ? "row" : "rows"}`;
  const sql = extractSql(fields);
  return (
    <Collapsible
      id={id}
      openByDefault={Boolean(table)}
      hint={{ PENDING: "waiting for its result", FAILED: "failed", SUCCEEDED: rowCountLabel ?? undefined }[status]}
      label={
        <span className={styles.tool} data-status={status}>
          <Icon /> <code>{name.slice(0, 200)}</code>
        </span>
      }
    >
      {input != null && <JsonValue name="Input" value={sql ?? input} language={sql && "sql"} />}
      {status === "FAILED" && <JsonValue name="Error" value={error} />}
      {status === "SUCCEEDED" &&
        (table ? <ResultTable table={table} output={output} /> : <JsonValue name="Output" value={output} />)}
    </Collapsible>
  );
}

/** Returns the SQL statement if it is the tool's only input. */
function extractSql(fields: Record<string, unknown>) {
  const [only, ...others] = Object.values(fields);
  const statement = /^\s*(select|with|insert|update|delete|explain|create|alter|drop)\s/i;
  return others.length === 0 && typeof only === "string" && statement.test(only) ? only : undefined;
}
