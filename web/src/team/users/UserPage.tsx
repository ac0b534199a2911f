import { ArrowLeft, UserRoundX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { query } from "../../api/client";
import {
  TeamUserConversationsDocument,
  TeamUserSessionsDocument,
  type TeamUserFragment,
} from "../../api/generated/graphql";
import { StatusBadge } from "../../thinking/badges";
import { excerpt } from "../../thinking/format";
import { EmptyState } from "../../ui/EmptyState";
import { Notice } from "../../ui/Notice";
import { RelativeTime } from "../../ui/RelativeTime";
import { roleNames, useAccess } from "../shared/access";
import { teamPath } from "../shared/address";
import { Loaded } from "../shared/Loaded";
import { Paged } from "../shared/paging";
import { Badge, Figures, Hint, Name, Section } from "../shared/pieces";
import { formatDate } from "../shared/text";
import { useUser } from "../shared/useUser";
import { formatStorage } from "./formatStorage";
import { UserMenu } from "./UserMenu";
import styles from "./UserPage.module.css";

/** One user, with their conversations and sessions. */
export function UserPage({ id }: { id: string }) {
  return (
    <>
      <Link href={teamPath("users")} className={styles.back}>
        <ArrowLeft />
        All users
      </Link>
      <Loaded load={useUser(id)}>
        {(user) =>
          user ? (
            <Account user={user} />
          ) : (
            <EmptyState icon={UserRoundX} title="There is no such user">
              The user has been erased, or the address is wrong.
            </EmptyState>
          )
        }
      </Loaded>
    </>
  );
}

function Account({ user }: { user: TeamUserFragment }) {
  const { viewerId, role, canManage } = useAccess();
  const isSelf = user.id === viewerId;
  return (
    <>
      <div className={styles.heading}>
        <h2>
          <Name text={user.subject} />
        </h2>
        {isSelf && <Badge tone="accent">You</Badge>}
        {user.disabled && <Badge tone="danger">Disabled</Badge>}
        {canManage && <UserMenu withText user={user} />}
      </div>
      <Figures
        figures={{
          Role: roleNames[user.role],
          Storage: formatStorage(user.storage),
          Created: formatDate(user.createdAt),
        }}
      />
      <nav className={styles.links} aria-label="More about this user">
        <Link href={teamPath("agents", user.id)}>Live agents</Link>
        {(isSelf || role === "ADMIN") && <Link href={teamPath("keys", user.id)}>API keys</Link>}
        <Link href={teamPath("usage", user.id)}>Tokens and cost</Link>
        <Link href={teamPath("feedback", user.id)}>Replies rated down</Link>
      </nav>
      {!isSelf && (
        <Notice>
          These conversations and sessions belong to{" "}
          <strong>
            <Name whole text={user.subject} />
          </strong>
          . They open read-only.
        </Notice>
      )}
      <div className={styles.lists}>
        <Conversations userId={user.id} />
        <Sessions userId={user.id} />
      </div>
    </>
  );
}

function Conversations({ userId }: { userId: string }) {
  return (
    <Section title="Conversations">
      <Paged
        noun="conversations"
        load={async (page, options) =>
          (await query(TeamUserConversationsDocument, { ...page, userId }, options)).conversations
        }
        empty={<Hint>This user has no conversations.</Hint>}
      >
        {(conversations) => (
          <ul className={styles.list}>
            {conversations.map(({ id, title, archived, lastActivityAt }) => (
              <Row key={id} href={`/conversations/${id}`} title={title} time={lastActivityAt}>
                {archived && <Badge>Archived</Badge>}
              </Row>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Sessions({ userId }: { userId: string }) {
  return (
    <Section title="Thinking sessions">
      <Paged
        noun="sessions"
        load={async (page, options) => (await query(TeamUserSessionsDocument, { ...page, userId }, options)).sessions}
        empty={<Hint>This user has no thinking sessions.</Hint>}
      >
        {(sessions) => (
          <ul className={styles.list}>
            {sessions.map(({ id, name, problemStatement, agent, status, lastActivityAt }) => (
              <Row
                key={id}
                href={`/thinking/${id}`}
                title={name?.trim() || problemStatement?.trim() || agent || "Untitled session"}
                time={lastActivityAt}
              >
                <StatusBadge status={status} />
              </Row>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Row({ href, title, time, children }: { href: string; title: string; time: string; children: ReactNode }) {
  return (
    <li>
      <Link href={href}>
        <bdi>{excerpt(title)}</bdi>
        {children}
        <RelativeTime time={time} />
      </Link>
    </li>
  );
}
