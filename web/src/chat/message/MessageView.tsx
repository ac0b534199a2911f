import { Bookmark as BookmarkIcon, EyeOff, Pin, Waypoints } from "lucide-react";
import { memo, useState } from "react";
import { Link } from "wouter";
import { readDraft, useDrafts } from "../../outbox/drafts";
import { ErrorBoundary } from "../../shell/ErrorBoundary";
import { Notice } from "../../ui/Notice";
import { RelativeTime } from "../../ui/RelativeTime";
import type { Bookmark } from "../bookmarks";
import { useChat, useRoleName } from "../context";
import type { MessageLink } from "../navigation";
import { Parts } from "../parts/Parts";
import type { Message, Version } from "../thread/path";
import { FeedbackView } from "./Feedback";
import styles from "./Message.module.css";
import { MessageEditor } from "./MessageEditor";
import { Toolbar } from "./Toolbar";
import { VersionStatus } from "./VersionStatus";

interface Props {
  message: Message;
  /** The version that is shown, which need not be the current one. */
  version: Version;
  /** Whether the model will be given the message. It is undefined if that is not known. */
  inContext?: boolean;
  bookmark?: Bookmark;
  /** The link in the address, if it points to this version. */
  link?: MessageLink;
  isLast: boolean;
}

export const MessageView = memo(function MessageView({ message, version, inContext, bookmark, link, isLast }: Props) {
  const { canWrite } = useChat();
  const editing = useDrafts(() => readDraft(message.id) !== null) && canWrite;
  const roleName = useRoleName(message.role);
  const revealCount = useRevealCount(link);
  const marksThisVersion = bookmark && (bookmark.versionId ?? version.id) === version.id;
  return (
    <article
      tabIndex={0}
      aria-label={roleName}
      aria-busy={version.status === "STREAMING"}
      aria-current={link ? "location" : undefined}
      aria-description={inContext === undefined ? undefined : `${inContext ? "In" : "Outside"} the context window`}
      className={styles.message}
      data-role={message.role}
      data-in-context={inContext}
      data-hidden={message.hidden && !message.pinned}
      data-last={isLast}
    >
      <div className={styles.byline}>
        <strong>{version.author ?? roleName}</strong>
        <RelativeTime time={version.createdAt} />
        {message.pinned && (
          <span className={styles.badge}>
            <Pin /> Pinned
          </span>
        )}
        {message.hidden && !message.pinned && (
          <span className={styles.badge}>
            <EyeOff /> Hidden
          </span>
        )}
        {marksThisVersion && (
          <span className={styles.badge}>
            <BookmarkIcon /> <span>{bookmark.label ?? "Bookmarked"}</span>
          </span>
        )}
        {version.thinkingSessions.slice(0, 10).map(({ id }, index) => (
          <Link key={id} href={`/thinking/${id}`} className={styles.session}>
            <Waypoints /> Thinking session {version.thinkingSessions.length > 1 && index + 1}
          </Link>
        ))}
      </div>
      {editing ? (
        <MessageEditor message={message} version={version} />
      ) : (
        <>
          <div key={`${version.id} ${revealCount}`} className={styles.body}>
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
                revealReasoning={link?.inReasoning}
              />
            </ErrorBoundary>
            <VersionStatus message={message} version={version} />
          </div>
          <Toolbar message={message} version={version} bookmark={bookmark} />
          <FeedbackView version={version} />
        </>
      )}
    </article>
  );
});

/** Counts the visits to a link into the reasoning, since each one must open a fold that the user may have shut again. */
function useRevealCount(link?: MessageLink) {
  const [last, setLast] = useState({ link, count: 0 });
  if (link?.inReasoning && link !== last.link) setLast({ link, count: last.count + 1 });
  return last.count;
}
