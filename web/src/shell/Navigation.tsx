import { Braces, MessagesSquare, Users, Waypoints } from "lucide-react";
import { Link, useLocation } from "wouter";
import { useStore } from "../api/store";
import { serverUrl } from "../api/urls";
import { useViewer } from "../api/viewer";
import { conversationPath, useConversations } from "../conversations/context";
import styles from "./Navigation.module.css";

export function Navigation({ compact = false }: { compact?: boolean }) {
  const [path] = useLocation();
  const { viewer } = useViewer();
  const lastOpenId = useStore(useConversations().conversationStore.lastOpenId);
  const section = /^\/(thinking|team)/.exec(path)?.[1] ?? "chat";
  const label = compact ? "visually-hidden" : undefined;
  return (
    <nav className={styles.navigation} data-compact={compact} aria-label="Main">
      <Link href={lastOpenId ? conversationPath(lastOpenId) : "/"} title="Chat" aria-current={section === "chat"}>
        <MessagesSquare />
        <span className={label}>Chat</span>
      </Link>
      <Link href="/thinking" title="Thinking" aria-current={section === "thinking"}>
        <Waypoints />
        <span className={label}>Thinking</span>
      </Link>
      {viewer.role !== "MEMBER" && (
        <Link href="/team" title="Team" aria-current={section === "team"}>
          <Users />
          <span className={label}>Team</span>
        </Link>
      )}
      <a href={serverUrl("playground")} title="Playground">
        <Braces />
        <span className={label}>Playground</span>
      </a>
    </nav>
  );
}
