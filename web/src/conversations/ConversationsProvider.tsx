import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from "react";
import { useLocation } from "wouter";
import { feed } from "../api/feed";
import { readStorage, writeStorage } from "../api/storage";
import { Store, useStore } from "../api/store";
import { useViewer } from "../api/viewer";
import { discardUnsent, hasUnsentText } from "../outbox/unsent";
import { toast } from "../ui/toasts";
import { ConversationsContext, useOpenConversationId, type ConversationsContextValue } from "./context";
import { ConversationStore } from "./conversationStore";
import { DropZone } from "./import/DropZone";
import { Importer } from "./import/importer";
import { SearchShortcut } from "./search/SearchShortcut";

/**
 * Provides the state that the sidebar, the home page and the menus share. It also renders what must keep working while
 * the sidebar is closed: dialogs, the search shortcut and the drop zone.
 */
export function ConversationsProvider({ children }: { children: ReactNode }) {
  const { viewer, canWrite } = useViewer();
  const sourceKey = `source:${viewer.id}`;
  const [contextValue] = useState<ConversationsContextValue>(() => {
    const defaultSource = viewer.defaultDataSource.id;
    const dialog = new Store<ReactElement | undefined>(undefined);
    let dialogCount = 0;
    const conversationStore = new ConversationStore(viewer.id, defaultSource, readStorage(sourceKey) ?? defaultSource);
    return {
      conversationStore,
      // After an import, reloading one page is faster than waiting for thousands of events.
      importer: new Importer(() => conversationStore.onReset()),
      dialog,
      showDialog: (content) => dialog.set(<Fragment key={++dialogCount}>{content}</Fragment>),
      closeDialog: () => dialog.set(undefined),
    };
  });
  const { conversationStore, importer } = contextValue;
  const dialog = useStore(contextValue.dialog);

  useEffect(() => {
    conversationStore.onReset();
    return feed.listen(conversationStore);
  }, [conversationStore]);
  // The saved data source only applies to tabs that open later, so that open tabs can show different data sources.
  useEffect(
    () => conversationStore.filter.subscribe(() => writeStorage(sourceKey, conversationStore.filter.get().source)),
    [conversationStore, sourceKey],
  );
  useEffect(() => () => importer.stop(), [importer]);

  return (
    <ConversationsContext value={contextValue}>
      {children}
      {dialog}
      <SyncWithRoute conversationStore={conversationStore} />
      <SearchShortcut />
      {canWrite && <DropZone />}
    </ConversationsContext>
  );
}

/** Tells the store which conversation the URL names, and goes to the home page when that conversation is deleted. */
function SyncWithRoute({ conversationStore }: { conversationStore: ConversationStore }) {
  const openId = useOpenConversationId();
  const [, navigate] = useLocation();
  useEffect(() => {
    const unsubscribe = conversationStore.openConversation.subscribe(() => {
      if (conversationStore.openConversation.get() !== "deleted") return;
      // If there is unsent text, the page stays so that the user can copy it.
      if (openId && hasUnsentText(openId)) return;
      if (openId) discardUnsent(openId);
      toast("The conversation was deleted.");
      navigate("/", { replace: true });
    });
    void conversationStore.setOpenConversation(openId);
    return unsubscribe;
  }, [conversationStore, openId, navigate]);
  return null;
}
