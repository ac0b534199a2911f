import { CircleUser, LogOut, Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { account, signOut } from "../api/account";
import { useStore } from "../api/store";
import { hasUnsentWork } from "../outbox/unsent";
import { ConfirmDialog } from "../ui/Dialog";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/Menu";
import { visibleName } from "../ui/visibleName";
import { theme } from "./theme";

const themes = [
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
  { value: "system", label: "System", icon: Monitor },
] as const;

export function AccountMenu() {
  const { subject } = useStore(account);
  const selectedTheme = useStore(theme);
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <Menu label="Account and theme" icon={CircleUser}>
        <MenuHeading>
          Signed in as <bdi>{visibleName(subject)}</bdi>
        </MenuHeading>
        {themes.map(({ value, label, icon }) => (
          <MenuItem key={value} icon={icon} checked={value === selectedTheme} onSelect={() => theme.set(value)}>
            {label}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={LogOut} onSelect={() => (hasUnsentWork() ? setConfirming(true) : signOut())}>
          Sign out
        </MenuItem>
      </Menu>
      {confirming && (
        <ConfirmDialog
          title="Sign out and discard what you have not sent?"
          confirmLabel="Discard and sign out"
          onConfirm={signOut}
          onClose={() => setConfirming(false)}
        >
          Signing out removes your drafts and unsent messages from this browser.
        </ConfirmDialog>
      )}
    </>
  );
}
