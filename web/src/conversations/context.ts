import { createContext, use, type ReactElement } from "react";
import { useRoute } from "wouter";
import type { Store } from "../api/store";
import type { ConversationStore } from "./conversationStore";
import type { Importer } from "./import/importer";

export interface ConversationsContextValue {
  conversationStore: ConversationStore;
  importer: Importer;
  dialog: Store<ReactElement | undefined>;
  /**
   * Shows a dialog independently of the component that opened it, which may be a row that scrolls out of view or a
   * sidebar that closes.
   */
  showDialog: (dialog: ReactElement) => void;
  closeDialog: () => void;
}

export const ConversationsContext = createContext<ConversationsContextValue | null>(null);

export function useConversations() {
  const conversations = use(ConversationsContext);
  if (!conversations) throw new Error("useConversations must be called inside <ConversationsProvider>");
  return conversations;
}

export const conversationPath = (id: string) => `/conversations/${id}`;

export const messagePath = (conversationId: string, nodeId: string, versionId?: string) =>
  `${conversationPath(conversationId)}?node=${nodeId}${versionId ? `&version=${versionId}` : ""}`;

export const useOpenConversationId = () => useRoute("/conversations/:id")[1]?.id;
