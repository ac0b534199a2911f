import { createContext, use } from "react";
import type { ChatActions } from "./actions";
import type { Thread } from "./thread/thread";

interface ChatContextValue {
  thread: Thread;
  actions: ChatActions;
  /** Moves the focus to the message box. */
  focusComposer(): void;
}

export const ChatContext = createContext<ChatContextValue | null>(null);

export const useChat = () => use(ChatContext)!;
