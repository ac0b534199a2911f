import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { account } from "../../api/account";
import { mutate, query } from "../../api/client";
import {
  TeamCreateKeyDocument,
  TeamRevokeKeyDocument,
  TeamRoleOfSubjectDocument,
  type TeamCreateKeyMutation,
} from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { oncePerDoubleClick } from "../../ui/clicks";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { roleNames, useAccess } from "../shared/access";
import { ActionDialog, Choice, TextField } from "../shared/ActionDialog";
import formStyles from "../shared/ActionDialog.module.css";
import { Hint, Name } from "../shared/pieces";
import { useLoad } from "../shared/useLoad";
import styles from "./Keys.module.css";
import type { Key } from "./loadKeys";

export type CreatedKey = TeamCreateKeyMutation["createApiKey"];

const dayMs = 86_400_000;
const lifetimes = { "In a day": 1, "In 7 days": 7, "In 30 days": 30, "In 90 days": 90, "In a year": 365, Never: 0 };

interface CreateProps {
  initialSubject?: string;
  onCreated: (key: CreatedKey) => void;
  onClose: () => void;
}

export function CreateKeyDialog({ initialSubject = "", onCreated, onClose }: CreateProps) {
  const [name, setName] = useState("");
  const [subject, setSubject] = useState(initialSubject);
  const [readOnly, setReadOnly] = useState(false);
  const [actingOnly, setActingOnly] = useState(false);
  const [days, setDays] = useState(90);
  const holder = useHolder(subject);

  async function create() {
    const expiresAt = days > 0 ? new Date(Date.now() + days * dayMs).toISOString() : null;
    const input = { name: name.trim(), subject: subject || null, readOnly, actingOnly, expiresAt };
    onCreated((await mutate(TeamCreateKeyDocument, { input })).createApiKey);
  }
  return (
    <ActionDialog
      title="New API key"
      submitLabel="Create key"
      disabled={!name.trim() || holder.isRefused}
      action={create}
      onClose={onClose}
      whenUncertain={
        <Notice>The key may have been created all the same. If it appears in the list, revoke it there.</Notice>
      }
    >
      <TextField autoFocus label="Name" value={name} onChange={setName} />
      <TextField label="Subject of its user" placeholder="Yourself" value={subject} onChange={setSubject} />
      <div role="status">
        <Hint>{holder.description ?? "\u00a0"}</Hint>
      </div>
      <label className={formStyles.field}>
        Expires
        <select value={days} onChange={(event) => setDays(Number(event.target.value))}>
          {Object.entries(lifetimes).map(([label, value]) => (
            <option key={label} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Choice label="Read-only" checked={readOnly} onChange={setReadOnly}>
        The key cannot change anything.
      </Choice>
      <Choice label="Acting only" checked={actingOnly} onChange={setActingOnly}>
        The key is for a backend, which must name a user in each request. A member cannot have one.
      </Choice>
    </ActionDialog>
  );
}

/** Says whose key it would be, because a mistyped subject would otherwise create a user unnoticed. */
function useHolder(subject: string): { description?: string; isRefused?: boolean } {
  const { viewerId } = useAccess();
  const { data: user, outdated } = useLoad(
    async (options) => (subject ? (await query(TeamRoleOfSubjectDocument, { subject }, options)).user : undefined),
    [subject],
  );
  if (!subject) return { description: "The key has your role, Administrator." };
  if (outdated || user === undefined) return {};
  if (!user) return { description: "No user has this subject yet, so one will be created." };
  if (user.role === "ADMIN" && user.id !== viewerId)
    return { description: "This user is an administrator, and only they can make their keys.", isRefused: true };
  return { description: `The key has this user's role, ${roleNames[user.role]}.` };
}

export function SecretDialog({ created, onClose }: { created: CreatedKey; onClose: () => void }) {
  // The browser may keep a page that is left, and show it again on Back.
  useEffect(() => {
    const closeNow = () => flushSync(onClose);
    addEventListener("pagehide", closeNow);
    return () => removeEventListener("pagehide", closeNow);
  }, [onClose]);
  return (
    <Dialog title="Copy the key now" onClose={onClose}>
      <p>
        This is the key “<Name whole text={created.apiKey.name} />” of{" "}
        <strong>
          <Name whole text={created.user.subject} />
        </strong>
        .
      </p>
      {/* With the focus on a button, a second Enter would close the dialog before the secret was read. */}
      <div data-autofocus tabIndex={-1} className={styles.secret}>
        <code translate="no">{created.secret}</code>
        <CopyButton label="Copy the key" getText={() => created.secret} />
      </div>
      <Hint>Neither the server nor this browser keeps it, so it cannot be shown again.</Hint>
      <DialogActions>
        {/* The second half of a double click on "Create key" may land here. */}
        <Button variant="primary" onClick={oncePerDoubleClick(onClose)}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function RevokeKeyDialog({ apiKey: { id, name, prefix, user }, onClose }: { apiKey: Key; onClose: () => void }) {
  return (
    <ActionDialog
      danger
      title="Revoke this key?"
      submitLabel="Revoke key"
      action={() => mutate(TeamRevokeKeyDocument, { id })}
      onClose={onClose}
    >
      <p>
        The key{" "}
        <strong>
          <Name whole text={name} />
        </strong>{" "}
        (<code>{prefix}…</code>) of <Name whole text={user.subject} /> will be refused from now on. Any keys that were
        made with it keep working.
      </p>
      {account.get().token.startsWith(prefix) && (
        <Notice tone="warning">You signed in with this key, so you will be signed out.</Notice>
      )}
    </ActionDialog>
  );
}
