import { Ban, CircleCheck, LogOut, Settings2, Shield, Trash2 } from "lucide-react";
import { useState, type ComponentType } from "react";
import type { TeamUserFragment } from "../../api/generated/graphql";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../../ui/Menu";
import { useAccess } from "../shared/access";
import { visibleName } from "../../ui/visibleName";
import { DisableDialog, EraseDialog, RevokeTokensDialog, RoleDialog, type UserDialogProps } from "./dialogs";

/** An administrator's actions on a user. Those by which they would lock themselves out are not offered. */
export function UserMenu({ user, withText }: { user: TeamUserFragment; withText?: boolean }) {
  const isSelf = useAccess().viewerId === user.id;
  // The dialog keeps the user as they were, so that a refresh cannot turn "Disable" into "Enable" under the pointer.
  const [open, setOpen] = useState<{ Dialog: ComponentType<UserDialogProps>; user: TeamUserFragment }>();
  const opening = (Dialog: ComponentType<UserDialogProps>) => () => setOpen({ Dialog, user });
  return (
    <>
      <Menu label={`Manage ${visibleName(user.subject)}`} {...(withText && { text: "Manage", icon: Settings2 })}>
        {isSelf && <MenuHeading>This is your own account</MenuHeading>}
        {!isSelf && (
          <MenuItem icon={Shield} onSelect={opening(RoleDialog)}>
            Change role
          </MenuItem>
        )}
        <MenuItem icon={LogOut} onSelect={opening(RevokeTokensDialog)}>
          Revoke tokens
        </MenuItem>
        {!isSelf && (
          <>
            <MenuItem icon={user.disabled ? CircleCheck : Ban} onSelect={opening(DisableDialog)}>
              {user.disabled ? "Enable" : "Disable"}
            </MenuItem>
            <MenuSeparator />
            <MenuItem icon={Trash2} danger onSelect={opening(EraseDialog)}>
              Erase
            </MenuItem>
          </>
        )}
      </Menu>
      {open && <open.Dialog user={open.user} onClose={() => setOpen(undefined)} />}
    </>
  );
}
