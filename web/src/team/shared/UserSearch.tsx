import { useEffect, useEffectEvent, useState } from "react";
import styles from "./UserFilter.module.css";

const debounceMs = 200;

/** A field for the start of a subject. It reports its text when the typing pauses. */
export function UserSearch({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const [draft, setDraft] = useState<string>();
  const commit = useEffectEvent((text: string) => {
    onChange(text);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), debounceMs);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <input
      data-autofocus
      type="search"
      dir="auto"
      className={styles.search}
      aria-label="Search users"
      placeholder="The start of a subject"
      autoCapitalize="off"
      autoComplete="off"
      spellCheck={false}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
    />
  );
}
