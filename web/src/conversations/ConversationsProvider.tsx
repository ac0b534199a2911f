import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from "react";
import { useLocation } from "wouter";
import { feed } from "../api/feed";
import { recall, remember } from "../api/storage";
import { Store, useStore } from "../api/store";
import { useViewer } from "../api/viewer";
import { readDraft } from "../outbox/drafts";
import { queuedIn } from "../outbox/queue";
import { toast } from "../ui/toasts";
import { ConversationsContext, useOpenConversationId, type Conversations } from "./context";
import { Directory } from "./directory";
import { DropZone } from "./import/DropZone";
import { Importer } from "./import/importer";
import { SearchShortcut } from "./search/SearchShortcut";

/** Holds what the sidebar, the home page and the menus share, and what must work while the sidebar is shut. */
export function ConversationsProvider({ children }: { children: ReactNode }) {
  const { viewer } = useViewer();
  const sourceKey = `source:${viewer.id}`;
  const [shared] = useState<Conversations>(() => {
    const defaultSource = viewer.defaultDataSource.id;
    const dialog = new Store<ReactElement | undefined>(undefined);
    let opened = 0;
    const directory = new Directory(defaultSource, recall(sourceKey) ?? defaultSource);
    return {
      directory,
      // Reading one page again is sooner done than waiting for an event about each of thousands.
      importer: new Importer(() => directory.onReset()),
      dialog,
      showDialog: (content) => dialog.set(<Fragment key={++opened}>{content}</Fragment>),
      closeDialog: () => dialog.set(undefined),
    };
  });
  const { directory, importer } = shared;
  const dialog = useStore(shared.dialog);

  useEffect(() => {
    directory.onReset();
    return feed.listen(directory);
  }, [directory]);
  // Only the next tab to open starts from it: two open tabs may show different data sources.
  useEffect(() => directory.view.subscribe(() => remember(sourceKey, directory.view.get().source)), [directory, sourceKey]);
  useEffect(() => () => importer.stop(), [importer]);

  return (
    <ConversationsContext value={shared}>
      {children}
      {dialog}
      <FollowAddress directory={directory} />
      <SearchShortcut />
      <DropZone />
    </ConversationsContext>
  );
}

function FollowAddress({ directory }: { directory: Directory }) {
  const openId = useOpenConversationId();
  const [, navigate] = useLocation();
  useEffect(() => {
    const stop = directory.open.subscribe(() => {
      if (directory.open.get() !== "deleted") return;
      // The chat stays to hand back what was typed.
      if (openId && (readDraft(openId) || queuedIn(openId).length > 0)) return;
      toast("The conversation was deleted.");
      navigate("/", { replace: true });
    });
    void directory.setOpen(openId);
    return stop;
  }, [directory, openId, navigate]);
  return null;
}
