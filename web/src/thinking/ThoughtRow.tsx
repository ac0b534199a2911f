import { GitBranch, PencilLine } from "lucide-react";
import { memo, useMemo, type CSSProperties } from "react";
import { CopyButton } from "../ui/CopyButton";
import { Confidence } from "./badges";
import { diffWords } from "./diffWords";
import type { StepName } from "./filter";
import { formatDuration } from "./format";
import type { Row } from "./layOutThoughts";
import { Metadata } from "./Metadata";
import { StepLink } from "./StepLink";
import { Step, Text } from "./steps";
import styles from "./steps.module.css";
import { nameThought, type Thought } from "./thoughts";
import tones from "./tones.module.css";

interface SharedProps {
  startedAt: string;
  /** Whether a revision marks the words that it changed. */
  showChanges: boolean;
}

interface RowProps extends SharedProps {
  row: Row;
  followsBranches: boolean;
  linked?: StepName;
}

/** One row of the timeline: a thought, or the thoughts of rival lines side by side. */
export const ThoughtRow = memo(function ThoughtRow({ row, followsBranches, linked, ...shared }: RowProps) {
  const draw = (thought: Thought, namesLine: boolean) => (
    <ThoughtStep thought={thought} namesLine={namesLine} isLinked={thought.thoughtNumber === linked} {...shared} />
  );
  if (!Array.isArray(row)) return <div className={styles.row}>{draw(row, followsBranches)}</div>;
  return (
    <div className={styles.row} data-columns={row.length} data-indented={row[0]!.branch !== null}>
      {row.map(({ branch, tone, thought, rail, fork }, column) => (
        <div
          key={branch ?? ""}
          className={`${styles.cell} ${tones.tinted}`}
          data-tone={tone}
          data-rail={rail}
          data-begins={thought?.origin !== undefined}
          data-fork={fork}
          style={{ "--span": fork === "main" ? column : fork, zIndex: row.length - column } as CSSProperties}
        >
          {thought && draw(thought, true)}
        </div>
      ))}
    </div>
  );
});

interface ThoughtProps extends SharedProps {
  thought: Thought;
  /** Whether to say which line the thought is on. */
  namesLine: boolean;
  isLinked: boolean;
}

const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const maxRevisionLinks = 5;

const ThoughtStep = memo(function ThoughtStep({ thought, namesLine, startedAt, showChanges, isLinked }: ThoughtProps) {
  const { thoughtNumber, ownNumber, branch, origin, revises, revisedBy, content, createdAt } = thought;
  const name = branch == null ? `${ownNumber}` : `${ownNumber} of ${branch}`;
  const linkTo = (other: Thought, label: string, text = label) => (
    <StepLink key={other.thoughtNumber} to={other.thoughtNumber} from={thoughtNumber} aria-label={label}>
      {text}
    </StepLink>
  );
  return (
    <Step
      step={thoughtNumber}
      kind={revises ? "revision" : "thought"}
      label={`Thought ${name}`}
      marker={ownNumber}
      isLinked={isLinked}
    >
      {namesLine && (
        <div className={styles.line}>
          <strong>
            {branch != null && <GitBranch />}
            <bdi title={branch ?? undefined}>{branch ?? "Main line"}</bdi>
          </strong>
          {origin && linkTo(origin, `from ${nameThought(origin, null)}`)}
        </div>
      )}
      <div className={styles.about}>
        <StepLink to={thoughtNumber} className={styles.permalink} aria-label={`Link to thought ${name}`}>
          <time dateTime={createdAt} title={dateTimeFormat.format(new Date(createdAt))}>
            +{formatDuration(Date.parse(createdAt) - Date.parse(startedAt))}
          </time>
          {ownNumber !== thoughtNumber && <span title="The server’s number for this thought"> · #{thoughtNumber}</span>}
        </StepLink>
        <Confidence value={thought.confidence} />
        {revises && (
          <span className={styles.revises}>
            <PencilLine />
            {linkTo(revises, `Revises ${nameThought(revises, branch)}`)}
          </span>
        )}
        {revisedBy.length > 0 && (
          <span className={styles.revised}>
            Revised by {revisedBy.length > maxRevisionLinks && `${revisedBy.length} thoughts, the last being`}
            {revisedBy.slice(-maxRevisionLinks).map((later) => {
              const laterName = nameThought(later, branch);
              return linkTo(later, `Revised by ${laterName}`, laterName.slice("thought ".length));
            })}
          </span>
        )}
        <Metadata value={thought.metadata} compact />
        {revises && showChanges && <CopyButton label="Copy the new text" getText={() => content} />}
      </div>
      <div data-superseded={revisedBy.length > 0}>
        {revises && showChanges ? <RevisionDiff before={revises.content} after={content} /> : <Text text={content} />}
      </div>
    </Step>
  );
});

function RevisionDiff({ before, after }: { before: string; after: string }) {
  const spans = useMemo(() => diffWords(before, after), [before, after]);
  if (!spans) {
    return (
      <div className={styles.rewrite}>
        <del>
          <Text text={before} />
        </del>
        <ins>
          <Text text={after} />
        </ins>
      </div>
    );
  }
  return (
    <p className={styles.text} dir="auto">
      {spans.map(({ kind, text }, index) =>
        kind === "same" ? text : kind === "added" ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>,
      )}
    </p>
  );
}
