import { MessageSquare, MessagesSquare, Waypoints } from "lucide-react";
import type { HitFragment } from "../../api/generated/graphql";
import { RelativeTime } from "../../ui/RelativeTime";
import styles from "./SearchDialog.module.css";
import { withoutMarkdown } from "./snippet";

function locationLabels({ conversation, version, session, thought }: HitFragment) {
  if (session) return [thought ? `Thought ${thought.thoughtNumber}` : "Thinking session"];
  return [
    version?.node.onWorldLine === false && "Another branch",
    version?.isCurrent === false && "Another version",
    conversation?.archived && "Archived",
  ];
}

export function SearchHit({ hit, sourceName }: { hit: HitFragment; sourceName?: string }) {
  const { conversation, version, session } = hit;
  const inTitle = !version && !session;
  const Icon = session ? Waypoints : inTitle ? MessagesSquare : MessageSquare;
  // Titles, thoughts and what a person typed are shown as plain text, so their marks are part of them.
  const isMarkdown = session ? !hit.thought : version?.node.role === "ASSISTANT";
  const spans = isMarkdown ? withoutMarkdown(hit.snippet) : hit.snippet;
  const snippet = spans.map(({ text, matched }, index) => (matched ? <mark key={index}>{text}</mark> : text));
  return (
    <>
      <Icon />
      <div className={styles.text}>
        <div className={styles.line}>
          <bdi className={styles.title}>
            {inTitle ? snippet : (session?.name ?? conversation?.title ?? "Unnamed session")}
          </bdi>
          <span className={styles.place}>{[...locationLabels(hit), sourceName].filter(Boolean).join(" · ")}</span>
          <RelativeTime
            className={styles.time}
            time={session?.lastActivityAt ?? version?.createdAt ?? conversation!.lastActivityAt}
          />
        </div>
        {!inTitle && (
          <div dir="auto" className={styles.snippet}>
            {snippet}
          </div>
        )}
      </div>
    </>
  );
}
