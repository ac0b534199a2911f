import { createContext, use } from "react";
import type { Role } from "../api/generated/graphql";
import type { ChatActions } from "./actions";
import type { Navigation } from "./navigation";
import type { Thread } from "./thread/thread";

interface ChatContextValue {
  thread: Thread;
  navigation: Navigation;
  actions: ChatActions;
  /** Whether the conversation is the signed-in user's. */
  isOwn: boolean;
  canWrite: boolean;
  /** Moves the focus to the message box. */
  focusComposer(): void;
}

export const ChatContext = createContext<ChatContextValue | null>(null);

export const useChat = () => use(ChatContext)!;

export function useRoleName(role: Role | null | undefined) {
  const names = { USER: useChat().isOwn ? "You" : "User", ASSISTANT: "Assistant", SYSTEM: "System", TOOL: "Tool" };
  return role ? names[role] : "Separator";
}
