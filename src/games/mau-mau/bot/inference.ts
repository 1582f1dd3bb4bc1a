// What the play so far suggests about the others' hands. A seat that draws or passes probably holds nothing that
// matches the pile, so search guesses such cards less often there. It is only a likelihood: a seat may draw by choice,
// and players do to save a wild card.
import { Card, type CardCode, type Random, type Seat, type Suit } from '../../../index.js';
import type { MauMauMatchEvent } from '../match-types.js';
import { isWild, type Pack } from '../play/pack.js';
import type { MauMauView } from '../types.js';

/** For each card of a hand, the oldest first: the cards that it probably is not. */
export type Unlikely = Set<Card>[];

/** How often a guess draws again for a card that is unlikely, before it settles for that. */
const MAX_REDRAWS = 20;

/** How many cards the seat had before these events: none before a deal, but some in a game from a position. */
function sizeBefore(events: readonly MauMauMatchEvent[], seat: Seat, sizeNow: number): number {
  return events.reduce((size, event) => {
    if (event.type !== 'cards') return size;
    if (event.from.seat === seat) return size + event.cards.length;
    return event.to.seat === seat ? size - event.cards.length : size;
  }, sizeNow);
}

const unknownCards = (length: number): Unlikely => Array.from({ length }, () => new Set());

function readEvents(events: readonly MauMauMatchEvent[], seen: MauMauView, pack: Pack): Unlikely[] {
  const { openingWild, voluntaryDraw } = seen.options;
  const hands = seen.hands.map(({ length }, seat) =>
    unknownCards(sizeBefore(events, seat, length)),
  );
  let top: Card | undefined;
  let wish: Suit | undefined;

  const handOf = (seat: Seat): Unlikely => hands[seat] ?? [];
  const matches = ({ suit, rank }: Card): boolean =>
    wish ? suit === wish : suit === top?.suit || rank === top?.rank;

  function hadNoMatch(seat: Seat): void {
    const anySuitFits = openingWild === 'any-suit' && !wish && top && isWild(pack, top);
    // Hardly any hand is all wild cards, so such a draw was by choice, if the rules give one.
    if (anySuitFits && voluntaryDraw) return;
    const matching = pack.cards.filter(
      (card) => (anySuitFits || matches(card)) && !isWild(pack, card),
    );
    for (const unlikely of handOf(seat)) for (const card of matching) unlikely.add(card);
  }

  function played(seat: Seat, card: Card): void {
    const hand = handOf(seat);
    const place = hand.findIndex((unlikely) => !unlikely.has(card));
    // A seat that plays a card which it seemed to lack drew by choice, so its draws told nothing.
    if (place < 0) for (const unlikely of hand) unlikely.clear();
    hand.splice(Math.max(0, place), 1);
  }

  for (const event of events) {
    if (event.type === 'wish') wish = event.suit;
    if (event.type === 'pass') hadNoMatch(event.seat);
    if (event.type !== 'cards') continue;

    const { cause, from, to, cards } = event;
    if (to.seat !== undefined) {
      if (cause === 'draw') hadNoMatch(to.seat);
      handOf(to.seat).push(...unknownCards(cards.length));
    } else if (to.zone === 'pile') {
      [top, wish] = [Card.of(cards.at(-1) as CardCode), undefined];
      if (from.seat !== undefined) played(from.seat, top);
    }
  }
  return hands;
}

/** Search samples with one list of events again and again. */
const alreadyRead = /* @__PURE__ */ new WeakMap<object, Unlikely[]>();

/** By seat, from the events of the round in play. */
export function unlikelyCards(
  events: readonly MauMauMatchEvent[],
  seen: MauMauView,
  pack: Pack,
): Unlikely[] {
  let hands = alreadyRead.get(events);
  if (!hands) {
    const roundStart = events.findLastIndex(({ type }) => type === 'round');
    alreadyRead.set(events, (hands = readEvents(events.slice(roundStart + 1), seen, pack)));
  }
  return hands;
}

/** The suit of the stock's bottom card, if an opening wild card has told it and the card still lies there. */
export function bottomSuit(
  events: readonly MauMauMatchEvent[],
  { options, stock }: MauMauView,
): Suit | undefined {
  if (options.openingWild !== 'bottom-card' || stock.length === 0) return undefined;
  const at = events.findLastIndex(
    (event) => event.type === 'cards' && (event.cause === 'open' || event.cause === 'recycle'),
  );
  const [start, next] = [events[at], events[at + 1]];
  const isFirstStock = start?.type === 'cards' && start.cause === 'open';
  return isFirstStock && next?.type === 'wish' ? next.suit : undefined;
}

/** Exchanges a guessed hand's unlikely cards with cards of the guessed stock. */
export function makeLikely(hand: Card[], stock: Card[], unlikely: Unlikely, random: Random): void {
  if (unlikely.length !== hand.length || stock.length === 0) return;
  unlikely.forEach((cards, place) => {
    for (let redraws = 0; redraws < MAX_REDRAWS && cards.has(hand[place] as Card); redraws++) {
      const other = random.int(stock.length);
      [hand[place], stock[other]] = [stock[other] as Card, hand[place] as Card];
    }
  });
}
