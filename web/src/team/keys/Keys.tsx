import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { RelativeTime } from "../../ui/RelativeTime";
import { useAccess } from "../shared/access";
import { useChosenUserId } from "../shared/address";
import { Loaded } from "../shared/Loaded";
import { Sliced } from "../shared/paging";
import { Absent, Badge, Hint, Name, Toolbar, UserLink } from "../shared/pieces";
import { Table } from "../shared/Table";
import { formatDate } from "../shared/text";
import { visibleName } from "../../ui/visibleName";
import { useLoad } from "../shared/useLoad";
import { UserFilter } from "../shared/UserFilter";
import { useUser } from "../shared/useUser";
import { CreateKeyDialog, RevokeKeyDialog, SecretDialog, type CreatedKey } from "./dialogs";
import styles from "./Keys.module.css";
import { loadKeys, type Key } from "./loadKeys";

/** Everyone's API keys for an administrator, and their own for a viewer. */
export function Keys() {
  const { viewerId, role, canWrite, canManage } = useAccess();
  const chosenId = useChosenUserId();
  const userId = role === "ADMIN" ? chosenId : viewerId;
  const { data: chosenUser } = useUser(canManage ? chosenId : undefined);
  const keys = useLoad((options) => loadKeys(userId, options), [userId]);
  const [isCreating, setCreating] = useState(false);
  // This state is the only place that holds a secret.
  const [created, setCreated] = useState<CreatedKey>();
  const [revoking, setRevoking] = useState<Key>();
  return (
    <>
      <Toolbar>
        {role === "ADMIN" ? (
          <UserFilter />
        ) : (
          <Hint>These are your own keys. Only an administrator can create one.</Hint>
        )}
        {canManage && (
          <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
            New key
          </Button>
        )}
      </Toolbar>
      <Loaded load={keys.outdated ? {} : keys}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState icon={KeyRound} title="No API keys">
              A key lets a backend or an agent sign in until the key expires or is revoked.
            </EmptyState>
          ) : (
            <Sliced noun="keys" items={all}>
              {(shown) => <KeyTable keys={shown} onRevoke={canWrite ? setRevoking : undefined} />}
            </Sliced>
          )
        }
      </Loaded>
      {canManage && isCreating && (
        <CreateKeyDialog
          initialSubject={chosenUser?.subject}
          onCreated={(key) => {
            setCreating(false);
            setCreated(key);
          }}
          onClose={() => setCreating(false)}
        />
      )}
      {created && <SecretDialog created={created} onClose={() => setCreated(undefined)} />}
      {revoking && <RevokeKeyDialog apiKey={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}

function KeyTable({ keys, onRevoke }: { keys: Key[]; onRevoke?: (key: Key) => void }) {
  return (
    <Table
      label="API keys"
      rows={keys}
      columns={[
        { title: "Key", width: "24%", cell: (key) => <KeyName apiKey={key} /> },
        {
          title: "User",
          kind: "wide",
          width: "22%",
          cell: ({ user }) => (
            <>
              <UserLink user={user} /> {user.disabled && <Badge tone="danger">Disabled</Badge>}
            </>
          ),
        },
        {
          title: "Created",
          cell: ({ createdAt, createdBy }) => (
            <>
              {formatDate(createdAt)}
              <div className={styles.creator}>
                by {createdBy ? <Name text={createdBy.subject} /> : <Absent>an erased user</Absent>}
              </div>
            </>
          ),
        },
        {
          title: "Last used",
          cell: ({ lastUsedAt }) => (lastUsedAt ? <RelativeTime time={lastUsedAt} /> : <Absent>Never</Absent>),
        },
        { title: "Expires", cell: ({ expiresAt }) => <Expiry time={expiresAt} /> },
        onRevoke !== undefined && {
          title: "Actions",
          kind: "actions",
          width: "6rem",
          cell: (key) => (
            <Button small aria-label={`Revoke ${visibleName(key.name)}`} onClick={() => onRevoke(key)}>
              Revoke
            </Button>
          ),
        },
      ]}
    />
  );
}

function KeyName({ apiKey: { name, prefix, readOnly, actingOnly } }: { apiKey: Key }) {
  return (
    <>
      <Name text={name} />
      <div className={styles.details}>
        <code>{prefix}…</code>
        {readOnly && <Badge>Read-only</Badge>}
        {actingOnly && <Badge>Acting only</Badge>}
      </div>
    </>
  );
}

function Expiry({ time }: { time?: string | null }) {
  if (!time) return <Absent>Never</Absent>;
  return (
    <>
      <time dateTime={time} title={new Date(time).toLocaleString()}>
        {formatDate(time)}
      </time>{" "}
      {Date.parse(time) <= Date.now() && <Badge tone="danger">Expired</Badge>}
    </>
  );
}
