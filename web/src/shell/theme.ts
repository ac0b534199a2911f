import { createPreferenceStore } from "../api/storage";
import "./theme.css";

export type Theme = "system" | "light" | "dark";

export const theme = createPreferenceStore<Theme>("theme", "system");

const applyTheme = () => void (document.documentElement.dataset.theme = theme.get());
applyTheme();
theme.subscribe(applyTheme);
