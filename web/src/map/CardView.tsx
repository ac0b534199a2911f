import { Handle, Position, type NodeProps } from "@xyflow/react";
import { Bookmark, ChevronsUpDown, SeparatorHorizontal } from "lucide-react";
import { createContext, use } from "react";
import type { Role } from "../api/generated/graphql";
import type { Card } from "./cards";
import type { CardNode } from "./flow";
import { usePreview, type Previews } from "./previews";
import styles from "./TreeMap.module.css";

export const CardContext = createContext<{ previews: Previews; cursorId?: string } | null>(null);

export const elementIdOf = (card: Card) => `map-${card.id}`;

const roleNames: Record<Role, string> = { USER: "You", ASSISTANT: "Assistant", SYSTEM: "System", TOOL: "Tool" };

export function CardView({ data: { card } }: NodeProps<CardNode>) {
  const { cursorId } = use(CardContext)!;
  const { node, folded, bookmark, onWorldLine, isLeaf } = card;
  return (
    <div
      id={elementIdOf(card)}
      role="button"
      aria-current={onWorldLine}
      className={styles.card}
      data-kind={folded ? "fold" : (node.role ?? "separator")}
      data-leaf={isLeaf}
      data-cursor={card.id === cursorId}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} className={styles.handle} />
      {folded ? (
        <span className={styles.slim}>
          <ChevronsUpDown /> {folded.length.toLocaleString("en")} messages
        </span>
      ) : node.role ? (
        <MessageText id={card.id} role={node.role} bookmark={bookmark} />
      ) : (
        <>
          {bookmark && <BookmarkLabel label={bookmark} />}
          <span className={styles.slim}>
            <SeparatorHorizontal /> New context
          </span>
        </>
      )}
      <Handle type="source" position={Position.Bottom} isConnectable={false} className={styles.handle} />
    </div>
  );
}

function MessageText({ id, role, bookmark }: { id: string; role: Role; bookmark?: string }) {
  const preview = usePreview(use(CardContext)!.previews, id);
  return (
    <>
      {bookmark ? (
        <BookmarkLabel label={bookmark} />
      ) : (
        <span className={styles.role}>
          {roleNames[role]}
          {preview && preview.versionCount > 1 && ` · ${preview.versionCount} versions`}
        </span>
      )}
      <span dir="auto" className={styles.text} title={preview?.text}>
        {preview?.text}
      </span>
    </>
  );
}

function BookmarkLabel({ label }: { label: string }) {
  return (
    <span className={styles.bookmark} title={label}>
      <Bookmark role="img" aria-label="Bookmark" />
      <bdi>{label}</bdi>
    </span>
  );
}
