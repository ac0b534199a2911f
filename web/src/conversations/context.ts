import { createContext, use, type ReactElement } from "react";
import { useRoute } from "wouter";
import type { Store } from "../api/store";
import type { Directory } from "./directory";
import type { Importer } from "./import/importer";

export interface Conversations {
  directory: Directory;
  importer: Importer;
  dialog: Store<ReactElement | undefined>;
  /** Shows a dialog apart from its opener, which may be a row that scrolls away or a sidebar that is shut. */
  showDialog: (dialog: ReactElement) => void;
  closeDialog: () => void;
}

export const ConversationsContext = createContext<Conversations | null>(null);

export function useConversations() {
  const conversations = use(ConversationsContext);
  if (!conversations) throw new Error("useConversations needs a ConversationsProvider above it");
  return conversations;
}

export const conversationPath = (id: string) => `/conversations/${id}`;

export const useOpenConversationId = () => useRoute("/conversations/:id")[1]?.id;
