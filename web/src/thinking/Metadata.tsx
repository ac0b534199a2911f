import { Braces } from "lucide-react";
import { useState } from "react";
import { TruncatedText } from "../ui/TruncatedText";
import styles from "./Metadata.module.css";

/** Shows an object's metadata in a collapsed section. It renders nothing if the metadata is empty. */
export function Metadata({ value, compact }: { value: unknown; compact?: boolean }) {
  const [open, setOpen] = useState(false);
  if (Object.keys(value ?? {}).length === 0) return null;
  return (
    <details className={styles.metadata} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {compact ? (
        <summary className={styles.compact} aria-label="Metadata" title="Metadata">
          <Braces />
        </summary>
      ) : (
        <summary>Metadata</summary>
      )}
      {open && (
        <TruncatedText text={JSON.stringify(value, null, 2)} pageLength={5_000}>
          {(visibleText) => <pre>{visibleText}</pre>}
        </TruncatedText>
      )}
    </details>
  );
}
