import { CircleAlert, Clock, Wrench } from "lucide-react";
import { useMemo } from "react";
import { Markdown } from "../../ui/Markdown";
import type { Part } from "../thread/path";
import { Fold } from "./Fold";
import styles from "./Parts.module.css";
import { ResultTable } from "./ResultTable";
import { isRecord, tableOf } from "./table";
import { Value } from "./Value";

type ToolCall = Extract<Part, { __typename: "ToolCall" }>;

const icons = { PENDING: Clock, SUCCEEDED: Wrench, FAILED: CircleAlert };

export function ToolCallView({ call }: { call: ToolCall }) {
  const { id, name, status, input, output, error, metadata } = call;
  const table = useMemo(() => tableOf(output), [output]);
  const fields = isRecord(input) ? input : {};

  if (isRecord(metadata) && metadata.thinking === true && typeof fields.thought === "string" && status !== "FAILED") {
    return (
      <Fold id={id} label="Thought" hint={fields.thought.slice(0, 200)}>
        <Markdown text={fields.thought} />
      </Fold>
    );
  }

  const Icon = icons[status];
  const rows = table && `${table.rows.length.toLocaleString("en")} ${table.rows.length === 1 ? "row" : "rows"}`;
  const sql = sqlOf(fields);
  return (
    <Fold
      id={id}
      openByDefault={Boolean(table)}
      hint={{ PENDING: "waiting for its result", FAILED: "failed", SUCCEEDED: rows ?? undefined }[status]}
      label={
        <span className={styles.tool} data-status={status}>
          <Icon /> <code>{name.slice(0, 200)}</code>
        </span>
      }
    >
      {input != null && <Value name="Input" value={sql ?? input} language={sql && "sql"} />}
      {status === "FAILED" && <Value name="Error" value={error} />}
      {status === "SUCCEEDED" && (table ? <ResultTable table={table} output={output} /> : <Value name="Output" value={output} />)}
    </Fold>
  );
}

/** The statement, where that is all the input there is. */
function sqlOf(fields: Record<string, unknown>) {
  const [only, ...others] = Object.values(fields);
  const statement = /^\s*(select|with|insert|update|delete|explain|create|alter|drop)\s/i;
  return others.length === 0 && typeof only === "string" && statement.test(only) ? only : undefined;
}
