import { memo, useEffect, useMemo } from "react";
import { importWhenOnline } from "../../api/connection";
import { Store, useStore } from "../../api/store";
import { CopyButton } from "../CopyButton";
import styles from "./CodeBlock.module.css";

const highlighter = new Store<typeof import("./highlight") | null>(null);

// Some grammars take quadratic time on a line, so long code and long lines are not highlighted.
const isSmallEnoughToHighlight = (code: string) =>
  code.length <= 20_000 && code.split("\n").every((line) => line.length <= 1_000);

interface Props {
  code: string;
  language?: string;
  /** The caption above the code. It defaults to the language. */
  caption?: string;
  /** The text that the Copy button copies. Pass it when `code` is truncated. */
  copyText?: string;
}

export const CodeBlock = memo(function CodeBlock({ code, language = "", caption = language, copyText = code }: Props) {
  const highlightModule = useStore(highlighter);
  const shouldHighlight = language !== "" && isSmallEnoughToHighlight(code);
  useEffect(() => {
    // If the highlighter cannot be loaded, the code is shown without highlighting.
    if (shouldHighlight && !highlightModule)
      importWhenOnline(() => import("./highlight"))
        .then((module) => highlighter.set(module))
        .catch(() => {});
  }, [shouldHighlight, highlightModule]);
  const content = useMemo(
    () => (shouldHighlight && highlightModule ? highlightModule.highlight(code, language) : code),
    [shouldHighlight, highlightModule, code, language],
  );
  return (
    <div className={styles.block}>
      <div className={styles.bar}>
        <span>{caption.slice(0, 30)}</span>
        <CopyButton label="Copy code" getText={() => copyText} />
      </div>
      <pre tabIndex={0}>
        <code>{content}</code>
      </pre>
    </div>
  );
});
