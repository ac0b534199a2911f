import { MessagesSquare, ThumbsDown } from "lucide-react";
import { Link } from "wouter";
import { query } from "../../api/client";
import { TeamRatedDownDocument, type TeamRatingFragment } from "../../api/generated/graphql";
import { messagePath } from "../../conversations/context";
import { excerpt } from "../../thinking/format";
import { EmptyState } from "../../ui/EmptyState";
import { RelativeTime } from "../../ui/RelativeTime";
import { TruncatedText } from "../../ui/TruncatedText";
import { audienceOf, useChosenUserId } from "../shared/address";
import { Paged } from "../shared/paging";
import { Absent, Name, Section, Toolbar, UserLink } from "../shared/pieces";
import { UserFilter } from "../shared/UserFilter";
import styles from "./RatedDown.module.css";

/** The replies that users rated down, newest rating first. */
export function RatedDown() {
  const userId = useChosenUserId();
  return (
    <>
      <Toolbar>
        <UserFilter />
      </Toolbar>
      <Section title="Replies rated down">
        <Paged
          key={userId}
          noun="replies"
          load={async (page, options) =>
            (await query(TeamRatedDownDocument, { ...page, ...audienceOf(userId) }, options)).feedback
          }
          empty={
            <EmptyState icon={ThumbsDown} title="No reply has been rated down">
              When a user rates a reply down, it is listed here with their comment.
            </EmptyState>
          }
        >
          {(ratings) => (
            <ul className={styles.ratings}>
              {ratings.map((rating) => (
                <Rating key={rating.version.id} rating={rating} />
              ))}
            </ul>
          )}
        </Paged>
      </Section>
    </>
  );
}

function Rating({ rating: { comment, createdAt, version } }: { rating: TeamRatingFragment }) {
  const { conversation } = version.node;
  const start = excerpt(version.content);
  return (
    <li>
      <div className={styles.heading}>
        <ThumbsDown />
        <UserLink user={conversation.user} />
        <RelativeTime time={createdAt} />
      </div>
      {comment ? (
        <TruncatedText text={comment} pageLength={1_000}>
          {(text) => (
            <p dir="auto" className={styles.comment}>
              {text}
            </p>
          )}
        </TruncatedText>
      ) : (
        <Absent>No comment</Absent>
      )}
      <blockquote>
        {version.author && (
          <div className={styles.author}>
            <Name text={version.author} />
          </div>
        )}
        <p dir="auto">
          {start.trim() ? start : <Absent>The reply has no text.</Absent>}
          {start.length < version.content.length && "…"}
        </p>
      </blockquote>
      <Link href={messagePath(conversation.id, version.node.id, version.id)} className={styles.open}>
        <MessagesSquare />
        <span>Open in</span> <Name text={conversation.title} />
      </Link>
    </li>
  );
}
