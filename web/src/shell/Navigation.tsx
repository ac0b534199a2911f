import { Braces, MessagesSquare, Waypoints } from "lucide-react";
import { Link, useLocation } from "wouter";
import { serverUrl } from "../api/urls";
import styles from "./Navigation.module.css";

export function Navigation({ compact = false }: { compact?: boolean }) {
  const [path] = useLocation();
  const thinking = path.startsWith("/thinking");
  const label = compact ? "visually-hidden" : undefined;
  return (
    <nav className={styles.navigation} data-compact={compact} aria-label="Main">
      <Link href="/" title="Chat" aria-current={!thinking}>
        <MessagesSquare />
        <span className={label}>Chat</span>
      </Link>
      <Link href="/thinking" title="Thinking" aria-current={thinking}>
        <Waypoints />
        <span className={label}>Thinking</span>
      </Link>
      <a href={serverUrl("playground")} title="Playground">
        <Braces />
        <span className={label}>Playground</span>
      </a>
    </nav>
  );
}
