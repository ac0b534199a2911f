import { useEffect, useState } from "react";
import type { LiveState, LiveView } from "thoughtline";
import { query, thoughtline } from "../../api/client";
import { WallDocument, WallEventsDocument, type WallEventsSubscription } from "../../api/generated/graphql";
import { audienceOf } from "../shared/address";
import { applyEvent, initialCards, maxCards, type Card } from "./cards";

export type WallView = LiveView<{ cards: Card[] }>;

/** The view's data is a new object after every event, also one that changes no card, because the counts follow it. */
export function wallView(userId: string | undefined): WallView {
  const audience = audienceOf(userId);
  return thoughtline().live<{ cards: Card[] }, WallEventsSubscription>({
    async load(options) {
      const result = await query(WallDocument, { ...audience, first: maxCards }, options);
      return { cursor: result.cursor, data: { cards: initialCards(result) } };
    },
    events: (after, options) => thoughtline().subscribe(WallEventsDocument, { ...audience, after }, options),
    apply(data, { events: event }) {
      const cards = applyEvent(data.cards, event);
      return cards && { cards };
    },
  });
}

/** Follows a view, but renders at most once in each interval. A change after a quiet interval shows at once. */
export function useThrottled<Data>(view: LiveView<Data>, intervalMs: number): LiveState<Data> {
  const [state, setState] = useState(view.getState);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown: LiveState<Data> | undefined;
    function show() {
      timer = undefined;
      if (shown === view.getState()) return;
      setState((shown = view.getState()));
      timer = setTimeout(show, intervalMs);
    }
    const unsubscribe = view.subscribe(() => timer ?? show());
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [view, intervalMs]);
  return state;
}
