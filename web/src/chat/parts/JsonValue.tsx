import { useMemo } from "react";
import { TruncatedText } from "../../ui/TruncatedText";
import { CodeBlock } from "../../ui/markdown/CodeBlock";

/** Shows a JSON value with indentation. A string is shown as it is, without quotes. */
export function JsonValue({ name, value, language }: { name: string; value: unknown; language?: string }) {
  const text = useMemo(() => (typeof value === "string" ? value : JSON.stringify(value ?? null, null, 2)), [value]);
  return (
    <TruncatedText text={text} pageLength={10_000}>
      {(visibleText) => (
        <CodeBlock
          caption={name}
          code={visibleText}
          copyText={text}
          language={typeof value === "string" ? language : "json"}
        />
      )}
    </TruncatedText>
  );
}
