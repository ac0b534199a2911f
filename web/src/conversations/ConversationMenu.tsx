import { Archive, ArchiveRestore, Download, Pencil, Pin, PinOff, ScrollText, Sparkles, Trash2 } from "lucide-react";
import { useStore } from "../api/store";
import { useCanWrite, useViewer } from "../api/viewer";
import { Button } from "../ui/Button";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/Menu";
import { runWithErrorToast, toast } from "../ui/toasts";
import { useConversations } from "./context";
import { DeleteDialog, RenameDialog, SystemPromptDialog } from "./dialogs/conversationDialogs";
import type { ConversationSummary } from "./conversationStore";
import { exportConversation, exportFormats } from "./exports";

/** The menu of the open conversation, shown in the chat's header. */
export function ConversationMenu({ conversationId }: { conversationId: string }) {
  const { conversationStore } = useConversations();
  const open = useStore(conversationStore.openConversation);
  const conversation = typeof open === "object" && open.id === conversationId ? open : undefined;
  const canWrite = useCanWrite();
  return (
    <>
      {canWrite && conversation?.archived && (
        <Button
          small
          icon={ArchiveRestore}
          onClick={() => runWithErrorToast(() => conversationStore.update(conversationId, { archived: false }))}
        >
          Unarchive
        </Button>
      )}
      <Menu label="Conversation menu" disabled={!conversation}>
        {conversation && <ConversationMenuItems conversation={conversation} />}
      </Menu>
    </>
  );
}

/** The items of a conversation's menu. If `onRename` is omitted, Rename opens a dialog. */
export function ConversationMenuItems({
  conversation,
  onRename,
}: {
  conversation: ConversationSummary;
  onRename?: () => void;
}) {
  const { conversationStore, showDialog } = useConversations();
  const { models, canWrite } = useViewer();
  const { id, pinned, archived } = conversation;

  async function toggleArchived() {
    await conversationStore.update(id, { archived: !archived });
    toast(archived ? "Moved back to your conversations." : "Moved to Archived.");
  }

  const exportItems = (
    <>
      <MenuHeading>Export</MenuHeading>
      {exportFormats.map((choice) => (
        <MenuItem
          key={choice.format}
          icon={Download}
          onSelect={() => runWithErrorToast(() => exportConversation(conversation, choice))}
        >
          {choice.label}
        </MenuItem>
      ))}
    </>
  );
  if (!canWrite) return exportItems;
  return (
    <>
      <MenuItem icon={Pencil} onSelect={onRename ?? (() => showDialog(<RenameDialog conversation={conversation} />))}>
        Rename
      </MenuItem>
      <MenuItem
        icon={Sparkles}
        disabled={models.length === 0}
        onSelect={() => runWithErrorToast(() => conversationStore.regenerateTitle(id))}
      >
        Regenerate title
      </MenuItem>
      <MenuItem icon={ScrollText} onSelect={() => showDialog(<SystemPromptDialog id={id} />)}>
        System prompt
      </MenuItem>
      <MenuItem
        icon={pinned ? PinOff : Pin}
        onSelect={() => runWithErrorToast(() => conversationStore.update(id, { pinned: !pinned }))}
      >
        {pinned ? "Unpin" : "Pin"}
      </MenuItem>
      <MenuItem icon={archived ? ArchiveRestore : Archive} onSelect={() => runWithErrorToast(toggleArchived)}>
        {archived ? "Unarchive" : "Archive"}
      </MenuItem>
      <MenuSeparator />
      {exportItems}
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onSelect={() => showDialog(<DeleteDialog conversation={conversation} />)}>
        Delete
      </MenuItem>
    </>
  );
}
