import styles from "./PlainText.module.css";
import { TruncatedText } from "./TruncatedText";

/** Shows a person's text exactly as it was typed. */
export function PlainText({ text }: { text: string }) {
  return (
    <TruncatedText text={text} pageLength={60_000}>
      {(visibleText) => (
        <p dir="auto" className={styles.text}>
          {visibleText}
        </p>
      )}
    </TruncatedText>
  );
}
