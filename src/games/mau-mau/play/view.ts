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
} from '../../../index.js';
import { allSeats, emptyRound } from './deal.js';
import { makeLikely, unlikelyCards } from '../bot/inference.js';
import type { MauMauMatchEvent } from '../match-types.js';
import { isWild, type Pack } from './pack.js';
import { copyAllButCards, toPosition } from './position.js';
import { endingOf, handOf, type Round } from './round.js';
import type { MauMauView } from '../types.js';

export function view(round: Round, reader: Reader): MauMauView {
  const position = toPosition(round);
  return {
    ...position,
    stock: showCards(round.stock, false),
    hands: round.hands.map((hand, seat) => showCards(hand, seat === reader)),
    drawn: position.drawn && reader !== round.turn ? HIDDEN : position.drawn,
    seat: reader,
    options: round.options,
  };
}

/** A round that agrees with the view. The unseen cards lie at random, as the events make likely; or else in order. */
export function sample(
  seen: MauMauView,
  random?: Random,
  events?: readonly MauMauMatchEvent[],
): Round {
  const players = seen.hands.length;
  const seated = allSeats(players).filter((seat) => seen.hands[seat]?.length);
  const round = emptyRound(seen.options, players, seated);
  copyAllButCards(round, seen);

  const hands = seen.calls.includes('mau-mau')
    ? withCalledCards(seen, round.pack, random)
    : seen.hands;
  const fill = sampleCards(
    round.pack.cards,
    ([] as ShownCard[]).concat(seen.pile, ...hands),
    random,
  );
  const stock = fill(seen.stock);
  round.pile = new Pile(fill(seen.pile));
  round.hands = hands.map((hand, seat) => {
    const cards = fill(hand);
    const unlikely = events && hand[0] === HIDDEN && unlikelyCards(events, seen, round.pack)[seat];
    if (unlikely && random) makeLikely(cards, stock, unlikely, random);
    return new Hand(cards);
  });
  round.stock = new Deck(stock);
  if (seen.drawn === HIDDEN) round.drawn = handOf(round, round.turn).topCard() ?? null;
  else round.drawn = seen.drawn && Card.of(seen.drawn);
  return round;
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
