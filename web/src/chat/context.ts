import { createContext, use } from "react";
import type { Actions } from "./actions";
import type { Thread } from "./thread/thread";

interface OpenChat {
  thread: Thread;
  actions: Actions;
  /** Puts the caret in the message box. */
  focusComposer(): void;
}

export const ChatContext = createContext<OpenChat | null>(null);

export const useChat = () => use(ChatContext)!;
