import { preference } from "../api/storage";
import "./theme.css";

export type Theme = "system" | "light" | "dark";

export const theme = preference<Theme>("theme", "system");

const apply = () => void (document.documentElement.dataset.theme = theme.get());
apply();
theme.subscribe(apply);
