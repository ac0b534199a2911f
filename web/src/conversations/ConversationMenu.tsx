import { Archive, ArchiveRestore, Download, Pencil, Pin, PinOff, ScrollText, Sparkles, Trash2 } from "lucide-react";
import { useStore } from "../api/store";
import { useViewer } from "../api/viewer";
import { Button } from "../ui/Button";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/Menu";
import { attempt, toast } from "../ui/toasts";
import { useConversations } from "./context";
import { DeleteDialog, RenameDialog, SystemPromptDialog } from "./dialogs/conversationDialogs";
import type { Summary } from "./directory";
import { exportConversation, exportFormats } from "./exports";

/** The open conversation's menu, at the end of the chat's header. */
export function ConversationMenu({ conversationId }: { conversationId: string }) {
  const { directory } = useConversations();
  const open = useStore(directory.open);
  const conversation = typeof open === "object" && open.id === conversationId ? open : undefined;
  return (
    <>
      {conversation?.archived && (
        <Button small icon={ArchiveRestore} onClick={() => attempt(() => directory.change(conversationId, { archived: false }))}>
          Unarchive
        </Button>
      )}
      <Menu label="Conversation menu" disabled={!conversation}>
        {conversation && <ConversationMenuItems conversation={conversation} />}
      </Menu>
    </>
  );
}

/** Without `onRename`, renaming is done in a dialog. */
export function ConversationMenuItems({ conversation, onRename }: { conversation: Summary; onRename?: () => void }) {
  const { directory, showDialog } = useConversations();
  const { models } = useViewer();
  const { id, pinned, archived } = conversation;

  async function toggleArchived() {
    await directory.change(id, { archived: !archived });
    toast(archived ? "Moved back to your conversations." : "Moved to Archived.");
  }

  return (
    <>
      <MenuItem icon={Pencil} onSelect={onRename ?? (() => showDialog(<RenameDialog conversation={conversation} />))}>
        Rename
      </MenuItem>
      <MenuItem icon={Sparkles} disabled={models.length === 0} onSelect={() => attempt(() => directory.regenerateTitle(id))}>
        Regenerate title
      </MenuItem>
      <MenuItem icon={ScrollText} onSelect={() => showDialog(<SystemPromptDialog id={id} />)}>
        System prompt
      </MenuItem>
      <MenuItem icon={pinned ? PinOff : Pin} onSelect={() => attempt(() => directory.change(id, { pinned: !pinned }))}>
        {pinned ? "Unpin" : "Pin"}
      </MenuItem>
      <MenuItem icon={archived ? ArchiveRestore : Archive} onSelect={() => attempt(toggleArchived)}>
        {archived ? "Unarchive" : "Archive"}
      </MenuItem>
      <MenuSeparator />
      <MenuHeading>Export</MenuHeading>
      {exportFormats.map((choice) => (
        <MenuItem key={choice.format} icon={Download} onSelect={() => attempt(() => exportConversation(conversation, choice))}>
          {choice.label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onSelect={() => showDialog(<DeleteDialog conversation={conversation} />)}>
        Delete
      </MenuItem>
    </>
  );
}
