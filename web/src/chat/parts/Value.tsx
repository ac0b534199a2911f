import { useMemo } from "react";
import { Clipped } from "../../ui/Clipped";
import { CodeBlock } from "../../ui/markdown/CodeBlock";

/** A JSON value, indented; a string is shown as it is. */
export function Value({ name, value, language }: { name: string; value: unknown; language?: string }) {
  const text = useMemo(() => (typeof value === "string" ? value : JSON.stringify(value ?? null, null, 2)), [value]);
  return (
    <Clipped text={text} step={10_000}>
      {(shown) => <CodeBlock caption={name} code={shown} whole={text} language={typeof value === "string" ? language : "json"} />}
    </Clipped>
  );
}
