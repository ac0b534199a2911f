import {
  Bookmark as BookmarkIcon,
  BookmarkX,
  Eye,
  EyeOff,
  GitFork,
  Link2,
  Pencil,
  Pin,
  PinOff,
  RefreshCw,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { textOf } from "thoughtline";
import { useLocation } from "wouter";
import { serverUrl } from "../../api/urls";
import { useViewer } from "../../api/viewer";
import { messagePath } from "../../conversations/context";
import { IconButton } from "../../ui/Button";
import { copyToClipboard, CopyButton } from "../../ui/CopyButton";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../../ui/Menu";
import { toast } from "../../ui/toasts";
import type { Bookmark } from "../bookmarks";
import { useChat } from "../context";
import { useReplyOptions } from "../replyOptions";
import { isInProgress, type Message, type Version } from "../thread/path";
import { DeleteDialog, TextDialog } from "./dialogs";
import { RatingButtons } from "./Feedback";
import styles from "./Message.module.css";
import { startEditing } from "./MessageEditor";
import { Picker } from "./Picker";
import { describeUsage } from "./usage";

interface Props {
  message: Message;
  version: Version;
  bookmark?: Bookmark;
}

export function Toolbar(props: Props) {
  const { message, version } = props;
  const { thread, navigation, canWrite } = useChat();
  const usage = describeUsage(version.usage);

  async function copyLink() {
    const link = serverUrl(messagePath(thread.id, message.id, version.id).slice(1));
    if (await copyToClipboard(link)) toast("The link is copied.");
  }

  return (
    <div className={styles.toolbar}>
      <Picker
        noun="Branch"
        ids={message.siblingIds}
        current={message.id}
        onPick={(id) => navigation.stepToBranch(id)}
      />
      <Picker
        noun="Version"
        ids={message.versions.map(({ id }) => id)}
        current={version.id}
        onPick={(id) => navigation.stepToVersion(message.id, id)}
      />
      <div className={styles.tools}>
        <CopyButton label="Copy message" getText={() => textOf(version)} />
        {canWrite ? (
          <WritingTools {...props} onCopyLink={() => void copyLink()} />
        ) : (
          <IconButton small icon={Link2} label="Copy link" onClick={() => void copyLink()} />
        )}
      </div>
      {usage && <span className={styles.usage}>{usage}</span>}
    </div>
  );
}

function WritingTools({ message, version, bookmark, onCopyLink }: Props & { onCopyLink: () => void }) {
  const { thread, actions } = useChat();
  const { models } = useViewer();
  const options = useReplyOptions();
  const [, navigate] = useLocation();
  // The dialog keeps its own reference to the message, because another tab may switch this row to another branch while
  // the dialog is open.
  const [dialog, setDialog] = useState<{ kind: "bookmark" | "delete"; message: Message; version: Version }>();
  const close = () => setDialog(undefined);
  const { id: nodeId, role, pinned } = message;
  // The model is given a pinned message even if it is hidden.
  const hidden = message.hidden && !pinned;
  const marksThisVersion = (bookmark?.versionId ?? version.id) === version.id;
  return (
    <>
      {!isInProgress(version) && role !== "TOOL" && (
        <IconButton small icon={Pencil} label="Edit" onClick={() => startEditing(thread.id, message, version)} />
      )}
      {role === "ASSISTANT" && options && (
        <Menu small icon={RefreshCw} label="Regenerate">
          <MenuHeading>Regenerate with</MenuHeading>
          {models.map(({ name }) => (
            <MenuItem key={name} onSelect={() => actions.regenerate(nodeId, { ...options, model: name })}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      )}
      {role === "ASSISTANT" && !isInProgress(version) && <RatingButtons version={version} />}
      <Menu small label="Message actions">
        <MenuItem icon={BookmarkIcon} onSelect={() => setDialog({ kind: "bookmark", message, version })}>
          {!bookmark ? "Bookmark" : marksThisVersion ? "Rename bookmark" : "Move the bookmark to this version"}
        </MenuItem>
        {bookmark && marksThisVersion && (
          <MenuItem icon={BookmarkX} onSelect={() => actions.run({ kind: "removeBookmark", nodeId })}>
            Remove bookmark
          </MenuItem>
        )}
        <MenuItem icon={pinned ? PinOff : Pin} onSelect={() => actions.run({ kind: pinned ? "unpin" : "pin", nodeId })}>
          {pinned ? "Unpin from context" : "Pin to context"}
        </MenuItem>
        <MenuItem icon={hidden ? Eye : EyeOff} onSelect={() => actions.run({ kind: hidden ? "show" : "hide", nodeId })}>
          {hidden ? "Show to the model" : "Hide from the model"}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Link2} onSelect={onCopyLink}>
          Copy link
        </MenuItem>
        <MenuItem
          icon={GitFork}
          onSelect={() => actions.fork(nodeId, (forkId) => navigate(`/conversations/${forkId}`))}
        >
          Fork into a new conversation
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={() => setDialog({ kind: "delete", message, version })}>
          Delete
        </MenuItem>
      </Menu>
      {dialog?.kind === "bookmark" && (
        <TextDialog
          title="Bookmark this message"
          label="Label (optional)"
          initialText={bookmark?.label ?? ""}
          onSave={(label) =>
            actions.run({
              kind: "bookmark",
              nodeId: dialog.message.id,
              versionId: dialog.version.id,
              label: label.trim() || null,
            })
          }
          onClose={close}
        />
      )}
      {dialog?.kind === "delete" && <DeleteDialog message={dialog.message} version={dialog.version} onClose={close} />}
    </>
  );
}
