import { ReactFlow, useReactFlow } from "@xyflow/react";
import { LocateFixed, Maximize, Minus, Plus } from "lucide-react";
import { useEffect, useEffectEvent, useId, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { feed } from "../api/feed";
import { useChat } from "../chat/context";
import { IconButton } from "../ui/Button";
import { cardsOf, neighbourOf, type Card } from "./cards";
import { CardContext, CardView, elementIdOf } from "./CardView";
import { flowOf, type CardNode } from "./flow";
import { Previews } from "./previews";
import styles from "./TreeMap.module.css";
import type { Tree } from "./treeSource";
import { useCamera } from "./useCamera";

const nodeTypes = { card: CardView };
const edgeOptions = { type: "smoothstep", interactionWidth: 0, pathOptions: { offset: 6, borderRadius: 8 } };
const unfoldedAtOnce = 20;
const movingKeys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

/** One tab stop, as only the cards in sight are in the page. The arrow keys move a cursor over them. */
export function Canvas({ tree }: { tree: Tree }) {
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());
  const cards = useMemo(() => cardsOf(tree, unfolded), [tree, unfolded]);
  const { nodes, edges } = useMemo(() => flowOf(cards), [cards]);
  const [previews] = useState(() => new Previews());
  useEffect(() => feed.listen(previews), [previews]);

  const frame = useRef<HTMLDivElement>(null);
  const flow = useReactFlow();
  const camera = useCamera(frame);
  const { actions } = useChat();
  const hintId = useId();
  const [ready, setReady] = useState(false);
  const [focused, setFocused] = useState(false);
  const [cursorId, setCursorId] = useState<string>();
  const leaf = cards.get(tree.leafId ?? "") ?? cards.values().next().value!;
  const cursor = cards.get(cursorId ?? "") ?? leaf;
  const context = useMemo(() => ({ previews, cursorId: cursor.id }), [previews, cursor.id]);

  // The view follows the worldLine's end, but stays where the user has just chosen a branch.
  const chosenId = useRef<string>(undefined);
  const followLeaf = useEffectEvent(() => {
    const chosen = cards.get(chosenId.current ?? "");
    chosenId.current = undefined;
    if (chosen?.onWorldLine) return;
    setCursorId(undefined);
    camera.reveal(leaf);
  });
  useEffect(() => followLeaf(), [leaf.id]);

  function choose(card: Card) {
    setCursorId(card.id);
    if (card.folded) return setUnfolded(new Set([...unfolded, ...card.folded.slice(0, unfoldedAtOnce)]));
    if (!card.onWorldLine) chosenId.current = card.id;
    void actions.open(card.id);
  }

  function moveTo(card: Card) {
    setCursorId(card.id);
    camera.reveal(card);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== frame.current || event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "Enter" || event.key === " ") choose(cursor);
    else if (movingKeys.includes(event.key)) moveTo(neighbourOf(cursor, event.key, cards) ?? cursor);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div className={styles.toolbar}>
        <IconButton small icon={LocateFixed} label="Show the end of this branch" onClick={() => camera.frameAround(leaf, cards)} />
        <IconButton small icon={Maximize} label="Fit the tree" onClick={() => void flow.fitView({ maxZoom: 1 })} />
        <IconButton small icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton small icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
      </div>
      <div
        ref={frame}
        role="application"
        tabIndex={0}
        aria-label="Tree of messages"
        aria-describedby={hintId}
        aria-activedescendant={focused ? elementIdOf(cursor) : undefined}
        className={styles.frame}
        data-ready={ready}
        onKeyDown={onKeyDown}
        onBlur={() => setFocused(false)}
        onFocus={({ target }) => {
          setFocused(true);
          if (target === frame.current && target.matches(":focus-visible")) camera.reveal(cursor);
        }}
      >
        <CardContext value={context}>
          <ReactFlow<CardNode>
            nodes={nodes}
            edges={edges}
            nodeTypes={nodeTypes}
            defaultEdgeOptions={edgeOptions}
            onInit={() => {
              camera.frameAround(leaf, cards);
              setReady(true);
            }}
            onNodeClick={(_, { data }) => choose(data.card)}
            onlyRenderVisibleElements
            minZoom={0.3}
            maxZoom={1.5}
            panOnScroll
            paneDragThreshold={4}
            zoomOnDoubleClick={false}
            nodesDraggable={false}
            nodesConnectable={false}
            nodesFocusable={false}
            edgesFocusable={false}
            elementsSelectable={false}
            disableKeyboardA11y
            deleteKeyCode={null}
            selectionKeyCode={null}
            panActivationKeyCode={null}
          />
        </CardContext>
      </div>
      <p id={hintId} className={styles.hint}>
        The arrow keys move, and Enter switches to that branch.
      </p>
    </>
  );
}
