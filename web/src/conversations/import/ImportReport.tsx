import { Link } from "wouter";
import { conversationPath } from "../context";
import { formatCount } from "../format";
import styles from "./Import.module.css";
import type { ImportResult } from "./upload";

function summarizeReport(report: ImportResult): string {
  const sentence = (count: number, noun: string, verb: string) =>
    count > 0 ? [`${formatCount(count, noun)} ${verb}.`] : [];
  const sentences = [
    ...sentence(report.created, "conversation", "imported"),
    ...sentence(report.updated, "conversation", "brought up to date"),
    ...sentence(report.unchanged, "conversation", "here already"),
    ...sentence(report.dataSourcesCreated, "data source", "added"),
    ...sentence(report.sessionsCreated, "thinking session", "imported"),
  ];
  return sentences.join(" ") || "Nothing was imported.";
}

/** Shows the result of an import. `onNavigate` is called when the user follows a link in it. */
export function ImportReport({ report, onNavigate }: { report: ImportResult; onNavigate: () => void }) {
  const groups = [
    {
      tone: "danger",
      count: report.failed,
      label: "could not be imported",
      entries: report.problems.filter(({ error }) => error),
    },
    {
      tone: "warning",
      count: report.warned,
      label: "had something repaired or left out",
      entries: report.problems.filter(({ error }) => !error),
    },
  ].filter(({ count }) => count > 0);
  return (
    <>
      <p role="status">{summarizeReport(report)}</p>
      {groups.map(({ tone, count, label, entries }) => (
        <details key={tone} className={styles.problems} data-tone={tone} open={count <= 20}>
          <summary>
            {count.toLocaleString("en")} {label}
          </summary>
          <dl>
            {entries.map(({ title, conversation, error, warnings }, index) => (
              <div key={index}>
                <dt dir="auto">
                  {conversation ? (
                    <Link href={conversationPath(conversation.id)} onClick={onNavigate}>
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
