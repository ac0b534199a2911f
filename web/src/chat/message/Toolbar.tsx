import { Bookmark, BookmarkX, Eye, EyeOff, GitFork, Link2, Pencil, Pin, PinOff, RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { serverUrl } from "../../api/urls";
import { useViewer } from "../../api/viewer";
import { textOf } from "thoughtline";
import { writeDraft } from "../../outbox/drafts";
import { IconButton } from "../../ui/Button";
import { copyToClipboard, CopyButton } from "../../ui/CopyButton";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../../ui/Menu";
import { toast } from "../../ui/toasts";
import { useChat } from "../context";
import { useReplyOptions } from "../replyOptions";
import { isInProgress, type Message, type Version } from "../thread/path";
import { BookmarkDialog, DeleteDialog } from "./dialogs";
import styles from "./Message.module.css";
import { Picker } from "./Picker";

interface Props {
  message: Message;
  version: Version;
  bookmark?: string;
}

export function Toolbar({ message, version, bookmark }: Props) {
  const { actions } = useChat();
  const { models } = useViewer();
  const options = useReplyOptions();
  // The dialog keeps its own reference to the message, because another tab may switch this row to another branch while
  // the dialog is open.
  const [dialog, setDialog] = useState<{ kind: "bookmark" | "delete"; message: Message }>();
  const close = () => setDialog(undefined);
  return (
    <div className={styles.toolbar}>
      <Picker noun="Branch" ids={message.siblingIds} current={message.id} onPick={(id) => actions.switchBranch(id)} />
      <Picker
        noun="Version"
        ids={message.versions.map(({ id }) => id)}
        current={version.id}
        onPick={(id) => actions.switchVersion(id)}
      />
      <div className={styles.tools}>
        <CopyButton label="Copy message" getText={() => textOf(version)} />
        {!isInProgress(version) && message.role !== "TOOL" && (
          <IconButton small icon={Pencil} label="Edit" onClick={() => writeDraft(message.id, textOf(version))} />
        )}
        {message.role === "ASSISTANT" && options && (
          <Menu small icon={RefreshCw} label="Regenerate">
            <MenuHeading>Regenerate with</MenuHeading>
            {models.map(({ name }) => (
              <MenuItem key={name} onSelect={() => actions.regenerate(message.id, { ...options, model: name })}>
                {name}
              </MenuItem>
            ))}
          </Menu>
        )}
        <Menu small label="Message actions">
          <MoreActions
            message={message}
            bookmarked={bookmark !== undefined}
            openDialog={(kind) => setDialog({ kind, message })}
          />
        </Menu>
      </div>
      {dialog?.kind === "bookmark" && (
        <BookmarkDialog nodeId={dialog.message.id} label={bookmark ?? ""} onClose={close} />
      )}
      {dialog?.kind === "delete" && <DeleteDialog message={dialog.message} onClose={close} />}
    </div>
  );
}

function MoreActions({
  message,
  bookmarked,
  openDialog,
}: {
  message: Message;
  bookmarked: boolean;
  openDialog: (kind: "bookmark" | "delete") => void;
}) {
  const { thread, actions } = useChat();
  const [, navigate] = useLocation();
  const { id, pinned, hidden } = message;
  const link = serverUrl(`conversations/${thread.id}?node=${id}&version=${message.currentVersion?.id}`);
  return (
    <>
      <MenuItem icon={Bookmark} onSelect={() => openDialog("bookmark")}>
        {bookmarked ? "Rename bookmark" : "Bookmark"}
      </MenuItem>
      {bookmarked && (
        <MenuItem icon={BookmarkX} onSelect={() => actions.removeBookmark(id)}>
          Remove bookmark
        </MenuItem>
      )}
      <MenuItem icon={pinned ? PinOff : Pin} onSelect={() => actions.updateMessage(id, { pinned: !pinned })}>
        {pinned ? "Unpin from context" : "Pin to context"}
      </MenuItem>
      <MenuItem icon={hidden ? Eye : EyeOff} onSelect={() => actions.updateMessage(id, { hidden: !hidden })}>
        {hidden ? "Show to the model" : "Hide from the model"}
      </MenuItem>
      <MenuSeparator />
      <MenuItem
        icon={Link2}
        onSelect={() => void copyToClipboard(link).then((copied) => copied && toast("The link is copied."))}
      >
        Copy link
      </MenuItem>
      <MenuItem icon={GitFork} onSelect={() => actions.fork(id, (forkId) => navigate(`/conversations/${forkId}`))}>
        Fork into a new conversation
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onSelect={() => openDialog("delete")}>
        Delete
      </MenuItem>
    </>
  );
}
