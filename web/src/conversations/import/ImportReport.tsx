import { Link } from "wouter";
import { conversationPath } from "../context";
import { counted } from "../words";
import styles from "./Import.module.css";
import type { Report } from "./upload";

function summaryOf(report: Report): string {
  const said = (count: number, noun: string, verb: string) => (count > 0 ? [`${counted(count, noun)} ${verb}.`] : []);
  const sentences = [
    ...said(report.created, "conversation", "imported"),
    ...said(report.updated, "conversation", "brought up to date"),
    ...said(report.unchanged, "conversation", "here already"),
    ...said(report.dataSourcesCreated, "data source", "added"),
    ...said(report.sessionsCreated, "thinking session", "imported"),
  ];
  return sentences.join(" ") || "Nothing was imported.";
}

/** `onLeave` is called when a link in it is followed. */
export function ImportReport({ report, onLeave }: { report: Report; onLeave: () => void }) {
  const groups = [
    { tone: "danger", count: report.failed, words: "could not be imported", entries: report.problems.filter(({ error }) => error) },
    { tone: "warning", count: report.warned, words: "had something repaired or left out", entries: report.problems.filter(({ error }) => !error) },
  ].filter(({ count }) => count > 0);
  return (
    <>
      <p role="status">{summaryOf(report)}</p>
      {groups.map(({ tone, count, words, entries }) => (
        <details key={tone} className={styles.problems} data-tone={tone} open={count <= 20}>
          <summary>
            {count.toLocaleString("en")} {words}
          </summary>
          <dl>
            {entries.map(({ title, conversation, error, warnings }, index) => (
              <div key={index}>
                <dt dir="auto">
                  {conversation ? (
                    <Link href={conversationPath(conversation.id)} onClick={onLeave}>
                      {title || "Untitled"}
                    </Link>
                  ) : (
                    title || "An entry without a title"
                  )}
                </dt>
                {(error ? [error] : warnings).map((text, line) => (
                  <dd key={line}>{text}</dd>
                ))}
              </div>
            ))}
          </dl>
          {entries.length < count && <p>Only the first {entries.length.toLocaleString("en")} are listed.</p>}
        </details>
      ))}
    </>
  );
}
