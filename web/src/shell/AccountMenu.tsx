import { CircleUser, LogOut, Monitor, Moon, Sun } from "lucide-react";
import { account, signOut } from "../api/account";
import { useStore } from "../api/store";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/Menu";
import { theme } from "./theme";

const themes = [
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
  { value: "system", label: "System", icon: Monitor },
] as const;

export function AccountMenu() {
  const { subject } = useStore(account);
  const selectedTheme = useStore(theme);
  return (
    <Menu label="Account and theme" icon={CircleUser}>
      <MenuHeading>Signed in as {subject}</MenuHeading>
      {themes.map(({ value, label, icon }) => (
        <MenuItem key={value} icon={icon} checked={value === selectedTheme} onSelect={() => theme.set(value)}>
          {label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={signOut}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
