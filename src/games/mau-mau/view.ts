import {
  Card,
  Deck,
  HIDDEN,
  showCards,
  type CardCode,
  type Random,
  type Reader,
} from '../../index.js';
import { allSeats, emptyRound } from './deal.js';
import { isWild } from './pack.js';
import { copyMarkers, toPosition } from './position.js';
import { handOf, type Round } from './round.js';
import type { MauMauView } from './types.js';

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

/** A round that agrees with the view. The unseen cards lie at random, or else in order. */
export function sample(seen: MauMauView, random?: Random): Round {
  const sizeOf = (seat: number): number => seen.hands[seat]?.length ?? 0;
  const players = seen.hands.length;
  const round = emptyRound(seen.options, players, allSeats(players).filter(sizeOf));
  copyMarkers(round, seen);

  const unseen = new Deck(round.pack.cards);
  round.pile.addCards(unseen.removeCards(seen.pile));
  if (seen.seat !== null) {
    handOf(round, seen.seat).addCards(unseen.removeCards(seen.hands[seen.seat] as CardCode[]));
  }
  if (random) unseen.shuffle(random);

  // A seat that called mau-mau holds only wild cards, so it is served first.
  for (const seat of round.seated) {
    if (seat === seen.seat || seen.calls[seat] !== 'mau-mau') continue;
    const wilds = unseen.cards.filter((card) => isWild(round.pack, card));
    handOf(round, seat).addCards(unseen.removeCards(wilds.slice(0, sizeOf(seat))));
    // The wild cards that remain lie late in the deck now, so it is mixed again.
    if (random) unseen.shuffle(random);
  }
  round.hands.forEach((hand, seat) => hand.addCards(unseen.draw(sizeOf(seat) - hand.size)));
  round.stock.addCards(unseen.draw(seen.stock.length));

  if (seen.drawn === HIDDEN) round.drawn = handOf(round, round.turn).topCard() ?? null;
  else round.drawn = seen.drawn && Card.of(seen.drawn);
  return round;
}
