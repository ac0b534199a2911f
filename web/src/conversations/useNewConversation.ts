import { useRef } from "react";
import { v7 as uuid } from "uuid";
import { useLocation } from "wouter";
import { isTransient } from "../api/errors";
import { conversationPath, useConversations } from "./context";
import { useAsyncAction } from "./useAsyncAction";

/** Returns an action that creates a conversation in the selected data source and opens it. */
export function useNewConversation() {
  const { conversationStore } = useConversations();
  const [, navigate] = useLocation();
  // A request that got no response may still have been stored, so a retry reuses its id.
  const unconfirmedRequest = useRef<{ id: string; source: string }>(undefined);
  return useAsyncAction(async () => {
    const { source } = conversationStore.filter.get();
    if (unconfirmedRequest.current?.source !== source) unconfirmedRequest.current = { id: uuid(), source };
    const { id } = unconfirmedRequest.current;
    try {
      await conversationStore.create(id, source);
    } catch (error) {
      if (!isTransient(error)) unconfirmedRequest.current = undefined;
      throw error;
    }
    unconfirmedRequest.current = undefined;
    // The home page may have redirected to the new conversation already.
    if (!location.pathname.endsWith(id)) navigate(conversationPath(id));
  });
}
