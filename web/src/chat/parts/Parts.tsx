import { memo, useState } from "react";
import type { PartFragment as Part, VersionStatus } from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { Markdown } from "../../ui/Markdown";
import { Notice } from "../../ui/Notice";
import { PlainText } from "../../ui/PlainText";
import { isBookkeeping, overlayOf } from "./adapters";
import { AttachmentView } from "./AttachmentView";
import { Collapsible } from "./Collapsible";
import { JsonValue } from "./JsonValue";
import styles from "./Parts.module.css";
import { ToolCallView } from "./ToolCallView";

/** A message can have tens of thousands of parts, so only about this many characters are rendered at a time. */
const budgetStep = 120_000;
const estimateRenderCost = (part: Part) =>
  600 + (part.__typename === "TextPart" ? Math.min(part.text.length, 60_000) : 0);

interface Props {
  parts: Part[];
  streaming: boolean;
  /** Whether a person typed the text, so that it must not be read as Markdown. */
  verbatim: boolean;
  /** The version's status and metadata, which tell whether a tool call waits for an approval. */
  status?: VersionStatus;
  metadata?: unknown;
  /** It lets a tool call be read again when parsing has changed the order of its keys. */
  versionId?: string;
  /** Opens the folds that hold reasoning, for example because a search matched there. */
  revealReasoning?: boolean;
}

export function Parts({ parts: storedParts, streaming, metadata, ...shared }: Props) {
  const [budget, setBudget] = useState(budgetStep);
  const parts = storedParts.filter((part) => !isBookkeeping(part, metadata));
  let totalCost = 0;
  const firstHiddenIndex = parts.findIndex((part) => (totalCost += estimateRenderCost(part)) > budget);
  return (
    <>
      {(firstHiddenIndex < 0 ? parts : parts.slice(0, firstHiddenIndex)).map((part) => (
        <PartView
          key={part.index}
          {...shared}
          part={part}
          overlay={overlayOf(metadata, part)}
          isStreaming={streaming && part === storedParts.at(-1)}
        />
      ))}
      {firstHiddenIndex >= 0 && (
        <Button small data-expands className={styles.more} onClick={() => setBudget(budget + budgetStep)}>
          Show more ({(parts.length - firstHiddenIndex).toLocaleString("en")} parts left)
        </Button>
      )}
    </>
  );
}

interface PartProps extends Omit<Props, "parts" | "streaming" | "metadata"> {
  part: Part;
  overlay: unknown;
  isStreaming: boolean;
}

const PartView = memo(function PartView(props: PartProps) {
  const { part, verbatim, revealReasoning, isStreaming, versionId, status, overlay } = props;
  switch (part.__typename) {
    case "TextPart":
      return verbatim ? <PlainText text={part.text} /> : <Markdown text={part.text} streaming={isStreaming} />;
    case "ReasoningPart":
      return (
        <Collapsible
          id={part.id}
          label="Reasoning"
          reveal={revealReasoning}
          hint={isStreaming ? part.text.slice(-200).trimEnd().split("\n").at(-1) : undefined}
        >
          <div className={styles.reasoning}>
            <Markdown text={part.text} streaming={isStreaming} />
          </div>
        </Collapsible>
      );
    case "ToolCall":
      return <ToolCallView call={part} versionId={versionId} status={status} overlay={overlay} />;
    case "Attachment":
      return (
        <>
          <AttachmentView {...part} />
          {part.fileText && (
            <Collapsible id={part.id} label="Attached text" hint={part.fileText.slice(0, 200)}>
              <JsonValue name="Text" value={part.fileText} />
            </Collapsible>
          )}
        </>
      );
    case "DataPart":
      if (part.type === "omitted_context" && hasText(part.data)) return <Notice>{part.data.text}</Notice>;
      return (
        <Collapsible id={part.id} label="Data" hint={part.type.slice(0, 200)}>
          <JsonValue name="Data" value={part.data} />
        </Collapsible>
      );
  }
});

/** A client can store any JSON under the type of the server's note on what a model was not given. */
function hasText(data: unknown): data is { text: string } {
  return typeof data === "object" && data !== null && "text" in data && typeof data.text === "string";
}
