import { useDebouncedText } from "../../ui/useDebouncedText";
import styles from "./UserFilter.module.css";

const debounceMs = 200;

/** A field for the start of a subject. It reports its text when the typing pauses. */
export function UserSearch({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const [text, setText] = useDebouncedText(value, onChange, debounceMs);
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
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}
