// Decides which sessions have a card on the wall.
import type { WallCardFragment, WallEventsSubscription, WallQuery } from "../../api/generated/graphql";

export const maxCards = 60;
/** A card keeps its place for this long after its last sign of life. Otherwise a full wall would do nothing but churn. */
const quietMs = 60_000;

export type Card = Omit<WallCardFragment, "problemStatement"> & { problemStatement?: string | null };
export type WallEvent = WallEventsSubscription["events"];

export const lastSignOfLife = (card: Card) => card.currentThought?.createdAt ?? card.createdAt;

const isActive = (card: Card) => card.status === "ACTIVE";

export const initialCards = ({ active, newest }: WallQuery): Card[] =>
  [...new Map([...active.nodes, ...newest.nodes].map((card) => [card.id, card])).values()].slice(0, maxCards);

/** Active sessions come first. A thought does not move its card, so that the card can be read and clicked. */
export const inWallOrder = (cards: Card[]) =>
  cards.toSorted(
    (a, b) => Number(isActive(b)) - Number(isActive(a)) || Date.parse(b.createdAt) - Date.parse(a.createdAt),
  );

/** Returns the cards after an event that they may already include, or undefined if they must be loaded again. */
export function applyEvent(cards: Card[], event: WallEvent): Card[] | undefined {
  const find = (id: string) => cards.find((card) => card.id === id);
  const change = (card: Card, changes: Partial<Card>) => cards.with(cards.indexOf(card), { ...card, ...changes });
  switch (event.__typename) {
    case "SessionCreated":
      return find(event.session.id) ? cards : admit(cards, { ...event.session, currentThought: null });
    case "ThoughtAdded": {
      const { session, ...currentThought } = event.thought;
      const card = find(session.id);
      if (!card) return admit(cards, { ...session, currentThought });
      const isNew = currentThought.thoughtNumber > (card.currentThought?.thoughtNumber ?? 0);
      return isNew ? change(card, { currentThought }) : cards;
    }
    case "SessionClosed": {
      const card = find(event.session.id);
      return card ? change(card, { status: event.session.status }) : cards;
    }
    case "SessionDeleted":
      return find(event.sessionId) ? undefined : cards;
    case "UserDeleted":
      return cards.some(({ user }) => user.id === event.userId) ? undefined : cards;
    default:
      return cards;
  }
}

/** On a full wall, a newcomer replaces the oldest closed session, or else one that has gone quiet. */
function admit(cards: Card[], newcomer: Card) {
  if (cards.length < maxCards) return [...cards, newcomer];
  const timeOf = (card: Card) => Date.parse(lastSignOfLife(card));
  const closed = cards.filter((card) => !isActive(card));
  const oldest = (closed.length > 0 ? closed : cards).reduce((a, b) => (timeOf(b) < timeOf(a) ? b : a));
  const givesWay = !isActive(oldest) || (isActive(newcomer) && timeOf(oldest) < timeOf(newcomer) - quietMs);
  return givesWay ? cards.with(cards.indexOf(oldest), newcomer) : cards;
}
