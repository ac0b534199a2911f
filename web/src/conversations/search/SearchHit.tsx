import { MessageSquare, MessagesSquare, Waypoints } from "lucide-react";
import type { HitFragment } from "../../api/generated/graphql";
import { RelativeTime } from "../../ui/RelativeTime";
import { conversationPath } from "../context";
import styles from "./SearchDialog.module.css";

export function hitPath({ conversation, version, session, thought }: HitFragment): string {
  if (session) return `/thinking/${session.id}${thought ? `?thought=${thought.thoughtNumber}` : ""}`;
  return conversationPath(conversation!.id) + (version ? `?node=${version.node.id}&version=${version.id}` : "");
}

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
  const snippet = hit.snippet.map(({ text, matched }, index) => (matched ? <mark key={index}>{text}</mark> : text));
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
