import { Bookmark, EyeOff, Pin, Waypoints } from "lucide-react";
import { memo } from "react";
import { Link } from "wouter";
import { useHasDraft } from "../../outbox/drafts";
import { ErrorBoundary } from "../../shell/ErrorBoundary";
import { Notice } from "../../ui/Notice";
import { RelativeTime } from "../../ui/RelativeTime";
import { Parts } from "../parts/Parts";
import { isInProgress, type Message, type Version } from "../thread/path";
import { MessageEditor } from "./MessageEditor";
import styles from "./Message.module.css";
import { Toolbar } from "./Toolbar";

interface Props {
  message: Message;
  inContext: boolean;
  /** The label of the message's bookmark, which may be empty. It is undefined if there is no bookmark. */
  bookmark?: string;
  isLinked: boolean;
  isLast: boolean;
}

export const roleNames = { USER: "You", ASSISTANT: "Assistant", SYSTEM: "System", TOOL: "Tool" };

export const MessageView = memo(function MessageView({ message, inContext, bookmark, isLinked, isLast }: Props) {
  const editing = useHasDraft(message.id);
  const version = message.currentVersion;
  if (!version || !message.role) return null;
  const { inputTokens, outputTokens } = version.usage ?? {};
  return (
    <article
      tabIndex={0}
      aria-label={roleNames[message.role]}
      aria-busy={version.status === "STREAMING"}
      aria-current={isLinked ? "location" : undefined}
      aria-description={inContext ? "In the context window" : "Outside the context window"}
      className={styles.message}
      data-role={message.role}
      data-in-context={inContext}
      data-hidden={message.hidden}
      data-last={isLast}
    >
      <div className={styles.byline}>
        <strong title={outputTokens == null ? undefined : `${inputTokens ?? "?"} tokens in, ${outputTokens} out`}>
          {version.author ?? roleNames[message.role]}
        </strong>
        <RelativeTime time={version.createdAt} />
        {message.pinned && (
          <span className={styles.badge}>
            <Pin /> Pinned
          </span>
        )}
        {message.hidden && (
          <span className={styles.badge}>
            <EyeOff /> Hidden
          </span>
        )}
        {bookmark !== undefined && (
          <span className={styles.badge}>
            <Bookmark /> <span>{bookmark || "Bookmarked"}</span>
          </span>
        )}
        {version.thinkingSessions.slice(0, 10).map(({ id }, index) => (
          <Link key={id} href={`/thinking/${id}`} className={styles.session}>
            <Waypoints /> Thinking session {version.thinkingSessions.length > 1 && index + 1}
          </Link>
        ))}
      </div>
      {editing ? (
        <MessageEditor message={message} />
      ) : (
        <>
          <div key={version.id} className={styles.body}>
            <ErrorBoundary
              resetKey={version}
              fallback={<Notice tone="warning">This message could not be shown.</Notice>}
            >
              <Parts
                parts={version.parts}
                versionId={version.id}
                status={version.status}
                metadata={version.metadata}
                verbatim={message.role === "USER" || message.role === "SYSTEM"}
                streaming={version.status === "STREAMING"}
              />
            </ErrorBoundary>
            <VersionStatus version={version} />
          </div>
          <Toolbar message={message} version={version} bookmark={bookmark} />
        </>
      )}
    </article>
  );
});

/** Says that a version is still being written, or why it ended early. */
function VersionStatus({ version }: { version: Version }) {
  if (version.status === "FAILED")
    return <Notice tone="danger">The reply failed: {version.error?.slice(0, 1_000) ?? "no reason was given"}</Notice>;
  if (version.status === "STREAMING") return <span role="img" aria-label="Writing" className={styles.writing} />;
  if (isInProgress(version)) return <p className={styles.ending}>Waiting for the tools' results</p>;
  if (version.status === "CANCELLED") return <p className={styles.ending}>Stopped</p>;
  const hitTokenLimit = (version.metadata as { finish_reason?: unknown }).finish_reason === "length";
  return hitTokenLimit && <p className={styles.ending}>The model ran out of tokens here</p>;
}
