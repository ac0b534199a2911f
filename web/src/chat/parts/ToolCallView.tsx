import { Ban, CircleAlert, CircleDashed, Clock, Hand, Wrench } from "lucide-react";
import { useMemo } from "react";
import type { VersionStatus } from "../../api/generated/graphql";
import { isRecord } from "../../api/json";
import { Markdown } from "../../ui/Markdown";
import { stateOf, type ToolCall } from "./adapters";
import { Collapsible } from "./Collapsible";
import { JsonValue } from "./JsonValue";
import { divideOutput, summarizeOutput } from "./output";
import styles from "./Parts.module.css";
import { ToolOutput } from "./ToolOutput";
import { useKeyOrder } from "./useKeyOrder";

const icons = {
  running: Clock,
  paused: Hand,
  unanswered: CircleDashed,
  denied: Ban,
  failed: CircleAlert,
  succeeded: Wrench,
};

interface Props {
  call: ToolCall;
  versionId?: string;
  status?: VersionStatus;
  overlay: unknown;
}

export function ToolCallView(props: Props) {
  const { id, status, input, metadata } = props.call;
  const thought = isRecord(metadata) && metadata.thinking === true && isRecord(input) && input.thought;
  if (typeof thought !== "string" || status === "FAILED") return <CallDetails {...props} foldId={id} />;
  return (
    <Collapsible id={id} label="Thought" hint={thought.slice(0, 200)}>
      <Markdown text={thought} />
      <CallDetails {...props} foldId={`${id}/call`} />
    </Collapsible>
  );
}

function CallDetails({ call, versionId, status, overlay, foldId }: Props & { foldId: string }) {
  const { input, output } = useKeyOrder(call, versionId);
  const pieces = useMemo(() => divideOutput(output), [output]);
  const { kind, label } = stateOf(call, status, overlay);
  const Icon = icons[kind];
  const sql = extractSql(input);
  return (
    <Collapsible
      id={foldId}
      // Whoever has to approve a call needs to see its input.
      openByDefault={kind === "paused" || pieces.some((piece) => piece.kind === "table")}
      hint={[label, summarizeOutput(pieces)].filter(Boolean).join(" · ")}
      label={
        <span className={styles.tool} data-state={kind}>
          <Icon /> <code>{call.name.slice(0, 200)}</code>
        </span>
      }
    >
      {input != null && <JsonValue name="Input" value={sql ?? input} language={sql && "sql"} />}
      {call.status === "FAILED" && <JsonValue name={kind === "denied" ? "Answer" : "Error"} value={call.error} />}
      {(call.status === "SUCCEEDED" || output != null) && <ToolOutput output={output} pieces={pieces} />}
    </Collapsible>
  );
}

/** Returns the SQL statement if it is the tool's only input. */
function extractSql(input: unknown) {
  const [only, ...others] = isRecord(input) ? Object.values(input) : [];
  const statement = /^\s*(select|with|insert|update|delete|explain|create|alter|drop)\s/i;
  return others.length === 0 && typeof only === "string" && statement.test(only) ? only : undefined;
}
