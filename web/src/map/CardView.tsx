import { Handle, Position, type NodeProps } from "@xyflow/react";
import { Bookmark, ChevronsUpDown, SeparatorHorizontal } from "lucide-react";
import { createContext, use } from "react";
import type { Role } from "../api/generated/graphql";
import { useRoleName } from "../chat/context";
import { usePreview, type PreviewStore } from "../chat/previews";
import type { Card } from "./cards";
import type { CardNode } from "./flow";
import styles from "./TreeMap.module.css";

export const CardContext = createContext<{ previews: PreviewStore; activeCardId?: string } | null>(null);

export const cardElementId = (card: Card) => `map-${card.id}`;

export function CardView({ data: { card } }: NodeProps<CardNode>) {
  const { activeCardId } = use(CardContext)!;
  const { node, collapsedIds, bookmark, onWorldLine, isLeaf } = card;
  return (
    <div
      id={cardElementId(card)}
      role="button"
      aria-current={onWorldLine}
      className={styles.card}
      data-kind={collapsedIds ? "collapsed" : (node.role ?? "separator")}
      data-leaf={isLeaf}
      data-active={card.id === activeCardId}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} className={styles.handle} />
      {collapsedIds ? (
        <span className={styles.compact}>
          <ChevronsUpDown /> {collapsedIds.length.toLocaleString("en")} messages
        </span>
      ) : node.role ? (
        <MessageText id={card.id} role={node.role} bookmark={bookmark} />
      ) : (
        <>
          {bookmark && <BookmarkLabel label={bookmark} />}
          <span className={styles.compact}>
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
  const roleName = useRoleName(role);
  return (
    <>
      {bookmark ? (
        <BookmarkLabel label={bookmark} />
      ) : (
        <span className={styles.role}>
          {roleName}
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
