import {
  Card,
  Deck,
  HIDDEN,
  Hand,
  Pile,
  sampleCards,
  showCards,
  type Random,
  type Reader,
  type ShownCard,
  type Suit,
} from '../../../index.js';
import { allSeats, emptyRound } from './deal.js';
import { bottomSuit, makeLikely, unlikelyCards } from '../bot/inference.js';
import type { MauMauMatchEvent } from '../match-types.js';
import { isWild, type Pack } from './pack.js';
import { copyAllButCards, toPosition } from './position.js';
import { endingOf, handOf, putOut, type Round } from './round.js';
import type { MauMauView } from '../types.js';

export function view(round: Round, reader: Reader): MauMauView {
  const position = toPosition(round);
  // A spread that gains fields gets a shape of its own in V8 each time, which makes all that follows slow.
  return Object.assign(position, {
    stock: showCards(round.stock, false),
    hands: round.hands.map((hand, seat) => showCards(hand, seat === reader)),
    drawn: position.drawn && reader !== round.turn ? HIDDEN : position.drawn,
    seat: reader,
    options: round.options,
  });
}

/** A round that agrees with the view. The unseen cards lie at random, as the events make likely; or else in order. */
export function sample(
  seen: MauMauView,
  random?: Random,
  events?: readonly MauMauMatchEvent[],
): Round {
  const players = seen.hands.length;
  const { out } = seen;
  const seated = allSeats(players).filter(
    (seat) => seen.hands[seat]?.length || out?.includes(seat),
  );
  const round = emptyRound(seen.options, players, seated);
  copyAllButCards(round, seen);
  out?.forEach((seat) => putOut(round, seat));

  const hands = seen.calls.includes('mau-mau')
    ? withCalledCards(seen, round.pack, random)
    : seen.hands;
  const placed = ([] as ShownCard[]).concat(seen.pile, ...hands);
  const suit = events && bottomSuit(events, seen);
  const bottom = suit && unplacedCardOf(suit, placed, round.pack, random);
  if (bottom) placed.push(bottom.code);
  const fill = sampleCards(round.pack.cards, placed, random);
  const stock = fill(bottom ? seen.stock.slice(1) : seen.stock);
  round.pile = new Pile(fill(seen.pile));
  round.hands = hands.map((hand, seat) => {
    const cards = fill(hand);
    const unlikely = events && hand[0] === HIDDEN && unlikelyCards(events, seen, round.pack)[seat];
    if (unlikely && random) makeLikely(cards, stock, unlikely, random);
    return new Hand(cards);
  });
  round.stock = new Deck(bottom ? [bottom, ...stock] : stock);
  if (seen.drawn === HIDDEN) round.drawn = handOf(round, round.turn).topCard() ?? null;
  else round.drawn = seen.drawn && Card.of(seen.drawn);
  return round;
}

/** There may be none, if the guess at a called hand took the last. */
function unplacedCardOf(
  suit: Suit,
  placed: readonly ShownCard[],
  pack: Pack,
  random?: Random,
): Card | undefined {
  const cards = pack.cards.filter((card) => card.suit === suit);
  for (const code of placed) {
    const at = cards.findIndex((card) => card.code === code);
    if (at >= 0) cards.splice(at, 1);
  }
  return random && cards.length > 0 ? random.pick(cards) : cards[0];
}

/** The hands, with wild cards for each seat that called mau-mau, since it holds nothing else. */
function withCalledCards(
  { hands, pile, calls }: MauMauView,
  pack: Pack,
  random?: Random,
): ShownCard[][] {
  const isWildCode = (code: ShownCard): boolean => code !== HIDDEN && isWild(pack, Card.of(code));
  const wilds = pack.cards.filter((card) => isWild(pack, card));
  const fill = sampleCards(wilds, [...pile, ...hands.flat()].filter(isWildCode), random);
  return hands.map((hand, seat) =>
    calls[seat] === 'mau-mau' ? showCards(fill(hand), true) : hand,
  );
}

export const allCards = ({ stock, pile, hands }: Round): Card[] =>
  [stock, pile, ...hands].flatMap((place) => place.cards);

export function hiddenCards(round: Round, reader: Reader): Card[] {
  const areHandsShown = round.options.showHands && endingOf(round) !== null;
  const hands = round.hands.filter((_, seat) => seat !== reader && !areHandsShown);
  return [round.stock, ...hands].flatMap((place) => place.cards);
}
