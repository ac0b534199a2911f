import { ArrowUpToLine, Bookmark, Pin, Signpost } from "lucide-react";
import { useEffect, useState } from "react";
import { query } from "../api/client";
import { ChatPinnedDocument, type ThreadHeadingFragment } from "../api/generated/graphql";
import { useStore } from "../api/store";
import { describeError } from "../ui/ErrorNotice";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/Menu";
import { RelativeTime } from "../ui/RelativeTime";
import { bookmarksOf } from "./bookmarks";
import { useChat } from "./context";
import styles from "./Header.module.css";
import { PreviewStore, usePreview } from "./previews";
import { useOpenMessage } from "./useLinkedMessage";

interface Props {
  conversation: ThreadHeadingFragment;
  onGo: () => void;
}

/** The menu that leads to the start of the conversation, its bookmarks and its pinned messages. */
export function GoToMenu(props: Props) {
  return (
    <Menu label="Go to" icon={Signpost}>
      <Places {...props} />
    </Menu>
  );
}

function Places({ conversation, onGo }: Props) {
  const { thread } = useChat();
  const openMessage = useOpenMessage(thread.id);
  const [previews] = useState(() => new PreviewStore());
  const bookmarks = bookmarksOf(conversation);
  const { pinnedIds, error } = usePinnedIds();

  const go = (move: () => void) => () => {
    onGo();
    move();
  };

  return (
    <div className={styles.places}>
      <MenuItem icon={ArrowUpToLine} onSelect={go(() => thread.showStart())}>
        The start
      </MenuItem>
      <MenuSeparator />
      <MenuHeading>{bookmarks.length > 0 ? "Bookmarks" : "No bookmarks"}</MenuHeading>
      {bookmarks.map(({ nodeId, versionId, label, createdAt }) => (
        <MenuItem key={nodeId} icon={Bookmark} onSelect={go(() => openMessage(nodeId, versionId))}>
          {label ? <bdi>{label}</bdi> : <Excerpt previews={previews} id={versionId ?? nodeId} />}{" "}
          <small>
            {label ? <Excerpt previews={previews} id={versionId ?? nodeId} /> : <RelativeTime time={createdAt} />}
          </small>
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuHeading>{pinnedIds.length > 0 ? "Pinned messages" : (error ?? "No pinned messages")}</MenuHeading>
      {pinnedIds.map((id) => (
        <MenuItem key={id} icon={Pin} onSelect={go(() => openMessage(id))}>
          <Excerpt previews={previews} id={id} />
        </MenuItem>
      ))}
    </div>
  );
}

/** The reply's context leaves out a pinned message that has nothing to send, so it serves only until the query answers. */
function usePinnedIds() {
  const { thread } = useChat();
  const { context = [] } = useStore(thread.state);
  const [result, setResult] = useState<{ nodes?: { id: string }[]; error?: string }>({});
  useEffect(() => {
    query(ChatPinnedDocument, { id: thread.id }).then(
      ({ conversation }) => setResult({ nodes: conversation?.context.nodes }),
      (error: unknown) => setResult({ error: describeError(error) }),
    );
  }, [thread]);
  return {
    pinnedIds: (result.nodes ?? context.filter(({ pinned }) => pinned)).map(({ id }) => id),
    error: result.error,
  };
}

function Excerpt({ previews, id }: { previews: PreviewStore; id: string }) {
  return <bdi>{usePreview(previews, id)?.text ?? "…"}</bdi>;
}
