import { ReactFlow, useReactFlow } from "@xyflow/react";
import { LocateFixed, Maximize, Minus, Plus } from "lucide-react";
import { useEffect, useEffectEvent, useId, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { useChat } from "../chat/context";
import { PreviewStore } from "../chat/previews";
import { IconButton } from "../ui/Button";
import { layOutCards, findNeighbour, type Card } from "./cards";
import { CardContext, CardView, cardElementId } from "./CardView";
import { toFlowElements, type CardNode } from "./flow";
import styles from "./TreeMap.module.css";
import type { Tree } from "./treeStore";
import { useMapViewport } from "./useMapViewport";

const nodeTypes = { card: CardView };
const edgeOptions = { type: "smoothstep", interactionWidth: 0, pathOptions: { offset: 6, borderRadius: 8 } };
const nodesPerExpansion = 20;
const navigationKeys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

/**
 * Draws the conversation tree. Only the visible cards are rendered, so the canvas is a single tab stop and the arrow
 * keys move the active card.
 */
export function Canvas({ tree }: { tree: Tree }) {
  const [expandedIds, setExpandedIds] = useState<ReadonlySet<string>>(new Set());
  const cards = useMemo(() => layOutCards(tree, expandedIds), [tree, expandedIds]);
  const { nodes, edges } = useMemo(() => toFlowElements(cards), [cards]);
  const [previews] = useState(() => new PreviewStore());
  const { thread, navigation } = useChat();
  useEffect(() => thread.listen(previews), [thread, previews]);

  const container = useRef<HTMLDivElement>(null);
  const flow = useReactFlow();
  const viewport = useMapViewport(container);
  const hintId = useId();
  const [ready, setReady] = useState(false);
  const [focused, setFocused] = useState(false);
  const [activeCardId, setActiveCardId] = useState<string>();
  const leaf = cards.get(tree.leafId ?? "") ?? cards.values().next().value!;
  const activeCard = cards.get(activeCardId ?? "") ?? leaf;
  const context = useMemo(() => ({ previews, activeCardId: activeCard.id }), [previews, activeCard.id]);

  // The viewport follows the end of the worldLine, except when the user has just selected a branch on the map.
  const selectedBranchId = useRef<string>(undefined);
  const followLeaf = useEffectEvent(() => {
    const selectedBranch = cards.get(selectedBranchId.current ?? "");
    selectedBranchId.current = undefined;
    if (selectedBranch?.onWorldLine) return;
    setActiveCardId(undefined);
    viewport.panIntoView(leaf);
  });
  useEffect(() => followLeaf(), [leaf.id]);

  function selectCard(card: Card) {
    setActiveCardId(card.id);
    if (card.collapsedIds)
      return setExpandedIds(new Set([...expandedIds, ...card.collapsedIds.slice(0, nodesPerExpansion)]));
    if (card.onWorldLine) return thread.showMessage(card.id);
    selectedBranchId.current = card.id;
    navigation.stepToBranch(card.id, { scroll: true });
  }

  function moveTo(card: Card) {
    setActiveCardId(card.id);
    viewport.panIntoView(card);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== container.current || event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "Enter" || event.key === " ") selectCard(activeCard);
    else if (navigationKeys.includes(event.key)) moveTo(findNeighbour(activeCard, event.key, cards) ?? activeCard);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div className={styles.toolbar}>
        <IconButton
          small
          icon={LocateFixed}
          label="Show the end of this branch"
          onClick={() => viewport.fitAround(leaf, cards)}
        />
        <IconButton small icon={Maximize} label="Fit the tree" onClick={() => void flow.fitView({ maxZoom: 1 })} />
        <IconButton small icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton small icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
      </div>
      <div
        ref={container}
        role="application"
        tabIndex={0}
        aria-label="Tree of messages"
        aria-describedby={hintId}
        aria-activedescendant={focused ? cardElementId(activeCard) : undefined}
        className={styles.frame}
        data-ready={ready}
        onKeyDown={onKeyDown}
        onBlur={() => setFocused(false)}
        onFocus={({ target }) => {
          setFocused(true);
          if (target === container.current && target.matches(":focus-visible")) viewport.panIntoView(activeCard);
        }}
      >
        <CardContext value={context}>
          <ReactFlow<CardNode>
            nodes={nodes}
            edges={edges}
            nodeTypes={nodeTypes}
            defaultEdgeOptions={edgeOptions}
            onInit={() => {
              viewport.fitAround(leaf, cards);
              setReady(true);
            }}
            onNodeClick={(_, { data }) => selectCard(data.card)}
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
        The arrow keys move, and Enter opens that branch.
      </p>
    </>
  );
}
