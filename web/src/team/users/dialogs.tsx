import { useState } from "react";
import { useLocation } from "wouter";
import { mutate } from "../../api/client";
import {
  TeamAddUserDocument,
  TeamEraseUserDocument,
  TeamRevokeTokensDocument,
  TeamUpdateUserDocument,
  type TeamUserFragment,
  type UserRole,
} from "../../api/generated/graphql";
import { formatBytes } from "../../conversations/format";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { roleNames, useAccess } from "../shared/access";
import { ActionDialog, Choice, TextField } from "../shared/ActionDialog";
import { teamPath } from "../shared/address";
import { Hint, Name } from "../shared/pieces";
import { isSameName } from "../shared/text";

export interface UserDialogProps {
  user: TeamUserFragment;
  onClose: () => void;
}

const Subject = ({ user }: Pick<UserDialogProps, "user">) => (
  <strong>
    <Name whole text={user.subject} />
  </strong>
);

export function AddUserDialog({ onClose }: { onClose: () => void }) {
  const [subject, setSubject] = useState("");
  const [, navigate] = useLocation();
  async function add() {
    const { ensureUser } = await mutate(TeamAddUserDocument, { subject });
    navigate(teamPath("users", ensureUser.id));
  }
  return (
    <ActionDialog title="Add a user" submitLabel="Add user" disabled={!subject.trim()} action={add} onClose={onClose}>
      <TextField autoFocus label="Subject" value={subject} onChange={setSubject} />
      <Hint>
        The subject is the <code>sub</code> claim of the user's tokens. Add a user to give them a role before they first
        sign in, or to start an empty account after an erasure.
      </Hint>
    </ActionDialog>
  );
}

/** The roles, from the lowest to the highest. */
const roles: [UserRole, string][] = [
  ["MEMBER", "Reaches only their own data."],
  ["VIEWER", "Also reads every user's data."],
  ["ADMIN", "Also acts for any user, and manages users and keys."],
];
const rank = (role: UserRole) => roles.findIndex(([name]) => name === role);

export function RoleDialog({ user, onClose }: UserDialogProps) {
  const [role, setRole] = useState(user.role);
  return (
    <ActionDialog
      title="Change role"
      submitLabel="Change role"
      disabled={role === user.role}
      action={() => mutate(TeamUpdateUserDocument, { id: user.id, input: { role } })}
      onClose={onClose}
    >
      <p>
        Choose the role of <Subject user={user} />.
      </p>
      {roles.map(([name, meaning]) => (
        <Choice key={name} group="role" label={roleNames[name]} checked={name === role} onChange={() => setRole(name)}>
          {meaning}
        </Choice>
      ))}
      {rank(role) > rank(user.role) && (
        <Notice>Raising the role revokes the keys that others made for this user.</Notice>
      )}
    </ActionDialog>
  );
}

export function DisableDialog({ user, onClose }: UserDialogProps) {
  const verb = user.disabled ? "Enable" : "Disable";
  return (
    <ActionDialog
      title={`${verb} this user?`}
      submitLabel={verb}
      danger={!user.disabled}
      action={() => mutate(TeamUpdateUserDocument, { id: user.id, input: { disabled: !user.disabled } })}
      onClose={onClose}
    >
      <p>
        The tokens and keys of <Subject user={user} />{" "}
        {user.disabled ? "will work again." : "will be refused until you enable the user again. Their data stays."}
      </p>
    </ActionDialog>
  );
}

export function RevokeTokensDialog({ user, onClose }: UserDialogProps) {
  const isSelf = useAccess().viewerId === user.id;
  async function revoke() {
    await mutate(TeamRevokeTokensDocument, { id: user.id });
    toast("The user's tokens are revoked.");
  }
  return (
    <ActionDialog danger title="Revoke tokens?" submitLabel="Revoke tokens" action={revoke} onClose={onClose}>
      <p>
        Every token that <Subject user={user} /> has been given so far will be refused, so they must sign in with a new
        one. Their API keys keep working.
      </p>
      {isSelf && (
        <Notice tone="warning">These are your own tokens. If you signed in with one, you will be signed out.</Notice>
      )}
    </ActionDialog>
  );
}

export function EraseDialog({ user, onClose }: UserDialogProps) {
  const [typed, setTyped] = useState("");
  async function erase() {
    await mutate(TeamEraseUserDocument, { id: user.id });
    toast("The user is erased. The server removes their data in the background.");
  }
  return (
    <ActionDialog
      danger
      title="Erase this user?"
      submitLabel="Erase for good"
      disabled={!isSameName(typed, user.subject)}
      action={erase}
      onClose={onClose}
    >
      <p>
        This erases <Subject user={user} /> with their conversations, sessions, files and keys, which take up{" "}
        {formatBytes(user.storage.usedBytes)}. It cannot be undone. Their usage stays in the totals, without their name.
      </p>
      <TextField autoFocus label="Type the subject to confirm" value={typed} onChange={setTyped} />
    </ActionDialog>
  );
}
