import { useRef } from "react";
import { v7 as uuid } from "uuid";
import { useLocation } from "wouter";
import { isTransient } from "../api/errors";
import { conversationPath, useConversations } from "./context";
import { useAction } from "./useAction";

export function useNewConversation() {
  const { directory } = useConversations();
  const [, navigate] = useLocation();
  // A request that got no answer may have been stored all the same, so its id is kept for the retry.
  const unanswered = useRef<{ id: string; source: string }>(undefined);
  return useAction(async () => {
    const { source } = directory.view.get();
    if (unanswered.current?.source !== source) unanswered.current = { id: uuid(), source };
    const { id } = unanswered.current;
    try {
      await directory.create(id, source);
    } catch (error) {
      if (!isTransient(error)) unanswered.current = undefined;
      throw error;
    }
    unanswered.current = undefined;
    // The home page may have gone on to it already.
    if (!location.pathname.endsWith(id)) navigate(conversationPath(id));
  });
}
