import { memo, useEffect, useMemo } from "react";
import { Store, useStore } from "../../api/store";
import { CopyButton } from "../CopyButton";
import styles from "./CodeBlock.module.css";

const highlighter = new Store<typeof import("./highlight") | null>(null);

// Some grammars take quadratic time over a line, so long code and long lines stay plain.
const worthHighlighting = (code: string) => code.length <= 20_000 && code.split("\n").every((line) => line.length <= 1_000);

interface Props {
  code: string;
  language?: string;
  /** Shown above it, in place of the language. */
  caption?: string;
  /** What the button copies, where `code` is only its start. */
  whole?: string;
}

export const CodeBlock = memo(function CodeBlock({ code, language = "", caption = language, whole = code }: Props) {
  const loaded = useStore(highlighter);
  const wanted = language !== "" && worthHighlighting(code);
  useEffect(() => {
    // Where it cannot be fetched, the code stays plain.
    if (wanted && !loaded) import("./highlight").then((module) => highlighter.set(module)).catch(() => {});
  }, [wanted, loaded]);
  const content = useMemo(() => (wanted && loaded ? loaded.highlight(code, language) : code), [wanted, loaded, code, language]);
  return (
    <div className={styles.block}>
      <div className={styles.bar}>
        <span>{caption.slice(0, 30)}</span>
        <CopyButton label="Copy code" text={() => whole} />
      </div>
      <pre tabIndex={0}>
        <code>{content}</code>
      </pre>
    </div>
  );
});
