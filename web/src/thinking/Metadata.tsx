import { useState } from "react";
import { TruncatedText } from "../ui/TruncatedText";
import styles from "./Metadata.module.css";

/** Shows an object's metadata in a collapsed section. It renders nothing if the metadata is empty. */
export function Metadata({ value }: { value: unknown }) {
  const [open, setOpen] = useState(false);
  if (Object.keys(value ?? {}).length === 0) return null;
  return (
    <details className={styles.metadata} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Metadata</summary>
      {open && (
        <TruncatedText text={JSON.stringify(value, null, 2)} pageLength={5_000}>
          {(visibleText) => <pre>{visibleText}</pre>}
        </TruncatedText>
      )}
    </details>
  );
}
