// What a card does once it is on the pile, whether a seat played it or the dealer turned it.
import { HIDDEN, drawWithRecycling, showCards, type Card, type Seat } from '../../../index.js';
import { penaltyOf } from './pack.js';
import type { MauMauEffect } from '../presets.js';
import { handOf, seatAfter, seatBefore, type Context, type Round } from './round.js';

/** The seat draws `count` cards, or as many as there are, and owes nothing more. */
export function drawCards(
  round: Round,
  seat: Seat,
  count: number,
  cause: 'draw' | 'penalty',
  context: Context,
): Card[] {
  const { stock } = round;
  const cards = count <= stock.size ? stock.draw(count) : drawPastTheStock(round, count, context);
  if (cards.length === 0) return cards;
  const hand = handOf(round, seat);
  for (const card of cards) hand.addCard(card);
  round.calls[seat] = null;
  context.emit((reader) => ({
    type: 'cards',
    cause,
    from: { zone: 'stock' },
    to: { zone: 'hand', seat },
    cards: showCards(cards, reader === seat),
  }));
  return cards;
}

function drawPastTheStock(
  { stock, pile, pack }: Round,
  count: number,
  { random, emit }: Context,
): Card[] {
  return drawWithRecycling(stock, pile, count, {
    random,
    shuffler: pack.shuffler,
    onRecycle: (size) =>
      emit(() => ({
        type: 'cards',
        cause: 'recycle',
        from: { zone: 'pile' },
        to: { zone: 'stock' },
        cards: Array(size).fill(HIDDEN),
      })),
  });
}

export function takePenalty(round: Round, seat: Seat, context: Context): void {
  drawCards(round, seat, round.penalty, 'penalty', context);
  round.penalty = 0;
}

/** The effects that act even if the card wins. */
export function applyEffect(
  round: Round,
  seat: Seat,
  effect: MauMauEffect | null,
  context: Context,
): void {
  if (effect === null) return;
  if (penaltyOf(effect) > 0) {
    round.penalty += penaltyOf(effect);
    context.emit({ type: 'penalty', count: round.penalty });
  } else if (effect === 'reverse') {
    round.direction = round.direction === 1 ? -1 : 1;
    context.emit({ type: 'reverse', direction: round.direction });
  } else if (effect === 'previous-draws-four') {
    drawCards(round, seatBefore(round, seat), 4, 'penalty', context);
  }
}

/** Decides who moves after the seat's card. */
export function passTurn(
  round: Round,
  seat: Seat,
  effect: MauMauEffect | null,
  { emit }: Context,
): void {
  round.turn = effect === 'play-again' ? seat : seatAfter(round, seat);
  if (effect !== 'skip') return;
  if (round.options.skipDefence) {
    round.skip = true;
  } else {
    emit({ type: 'skip', seat: round.turn });
    round.turn = seatAfter(round, round.turn);
  }
}
