import { Paperclip } from "lucide-react";
import { memo, useState } from "react";
import type { VersionStatus } from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { Markdown } from "../../ui/Markdown";
import { isInlineImage, SafeImage, SafeLink } from "../../ui/markdown/links";
import { Notice } from "../../ui/Notice";
import { PlainText } from "../../ui/PlainText";
import { toast } from "../../ui/toasts";
import type { Part } from "../thread/path";
import { Collapsible } from "./Collapsible";
import styles from "./Parts.module.css";
import { ToolCallView } from "./ToolCallView";
import { JsonValue } from "./JsonValue";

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
  /** Opens the folds that hold reasoning, for example because a search matched there. */
  revealReasoning?: boolean;
}

export function Parts({ parts, streaming, verbatim, revealReasoning = false }: Props) {
  const [budget, setBudget] = useState(budgetStep);
  let totalCost = 0;
  const firstHiddenIndex = parts.findIndex((part) => (totalCost += estimateRenderCost(part)) > budget);
  return (
    <>
      {(firstHiddenIndex < 0 ? parts : parts.slice(0, firstHiddenIndex)).map((part, index) => (
        <PartView
          key={index}
          part={part}
          verbatim={verbatim}
          revealReasoning={revealReasoning}
          isStreaming={streaming && index === parts.length - 1}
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

const PartView = memo(function PartView({
  part,
  verbatim,
  revealReasoning,
  isStreaming,
}: {
  part: Part;
  verbatim: boolean;
  revealReasoning: boolean;
  isStreaming: boolean;
}) {
  switch (part.__typename) {
    case "TextPart":
      return verbatim ? <PlainText text={part.text} /> : <Markdown text={part.text} />;
    case "ReasoningPart":
      return (
        <Collapsible
          id={part.id}
          label="Reasoning"
          reveal={revealReasoning}
          hint={isStreaming ? part.text.slice(-200).trimEnd().split("\n").at(-1) : undefined}
        >
          <div className={styles.reasoning}>
            <Markdown text={part.text} />
          </div>
        </Collapsible>
      );
    case "ToolCall":
      return <ToolCallView call={part} />;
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

function AttachmentView({ filename, mediaType, url }: Extract<Part, { __typename: "Attachment" }>) {
  const name = filename?.slice(0, 200) || "Attachment";
  if (url && isInlineImage(url)) return <SafeImage url={url} description={name} />;
  const inline = url && /^data:/i.test(url);
  return (
    <div className={styles.attachment}>
      <Paperclip />
      {inline ? name : <SafeLink url={url ?? ""}>{name}</SafeLink>}
      <span className={styles.hint}>{mediaType?.slice(0, 100)}</span>
      {inline && (
        <Button small onClick={() => saveDataUrl(name, url)}>
          Download
        </Button>
      )}
    </div>
  );
}

/** Downloads a `data:` URL. It is never opened, because it could be a page with scripts. */
function saveDataUrl(name: string, url: string) {
  const comma = url.indexOf(",");
  try {
    const data = decodeURIComponent(url.slice(comma + 1));
    download(
      name,
      /;base64$/i.test(url.slice(0, comma)) ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : data,
    );
  } catch {
    toast("This attachment's data is malformed.");
  }
}
