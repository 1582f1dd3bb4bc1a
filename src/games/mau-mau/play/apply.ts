import { showCards, type Card, type Seat } from '../../../index.js';
import { applyEffect, drawCards, passTurn, takePenalty } from './effects.js';
import { fits } from './moves.js';
import { effectOf } from './pack.js';
import {
  endingOf,
  handOf,
  isFinished,
  putOut,
  seatAfter,
  shownHands,
  type Context,
  type Round,
} from './round.js';
import type { MauMauMove } from '../types.js';

export function apply(round: Round, seat: Seat, move: MauMauMove, context: Context): undefined {
  switch (move.type) {
    case 'play':
      play(round, seat, move, context);
      break;
    case 'draw':
      draw(round, seat, context);
      break;
    case 'pass':
      pass(round, seat, context);
      break;
    case 'layDown':
      layDown(round, seat, context);
  }
  round.moveCount++;
  const reason = endingOf(round);
  if (!reason) return;
  // A stalemate may come between a draw and the play that would follow it.
  round.drawn = null;
  context.emit({ type: 'end', reason, ...shownHands(round) });
}

function play(
  round: Round,
  seat: Seat,
  move: MauMauMove & { type: 'play' },
  context: Context,
): void {
  const { options } = round;
  const { suit } = move;
  const hand = handOf(round, seat);
  const card = hand.removeCard(move.card);
  const effect = effectOf(round.pack, card);
  const hadForgotten = round.calls[seat] === 'forgotten';
  const call = move.call ?? (options.lastCardCall && hand.size === 1 ? 'forgotten' : null);
  const goesOut = hand.size === 0 && !hadForgotten && effect !== 'play-again';

  // After a jump-in, play goes on as if it had been that seat's turn.
  round.turn = seat;
  round.pile.addCard(card);
  round.wish = suit ?? null;
  round.drawn = null;
  round.skip = false;
  round.passes = 0;
  round.calls[seat] = call;
  context.emit(() => ({
    type: 'cards',
    cause: 'play',
    from: { zone: 'hand', seat },
    to: { zone: 'pile' },
    cards: [card.code],
    ...(goesOut && options.forPlaces && { out: true }),
  }));
  if (suit) context.emit({ type: 'wish', seat, suit });
  if (call) context.emit({ type: 'call', seat, call });

  if (hand.size === 0 && hadForgotten)
    drawCards(round, seat, options.forgottenCall ?? 2, 'penalty', context);
  applyEffect(round, seat, effect, context);

  if (hand.size > 0) {
    passTurn(round, seat, effect, context);
  } else if (effect === 'play-again') {
    drawOnOrdinaryTurn(round, seat, context);
  } else {
    goOut(round, seat, effect === 'wild' && options.wildFinish !== 'plain' ? 2 : 1);
    if (isFinished(round)) takePenalty(round, seatAfter(round, seat), context);
    else passTurn(round, seat, effect, context);
  }
}

/** Only the first seat out sets the multiplier. */
function goOut(round: Round, seat: Seat, multiplier: number): void {
  if (round.out.length === 0) round.multiplier = multiplier;
  putOut(round, seat);
}

function draw(round: Round, seat: Seat, context: Context): void {
  round.passes = 0;
  if (round.penalty === 0) return drawOnOrdinaryTurn(round, seat, context);
  takePenalty(round, seat, context);
  if (round.options.penaltyEndsTurn) round.turn = seatAfter(round, seat);
}

function drawOnOrdinaryTurn(round: Round, seat: Seat, context: Context): void {
  let card = drawCards(round, seat, 1, 'draw', context)[0] ?? null;
  while (round.options.drawUntilFit && card && !fits(round, card, round.pile.topCard() as Card)) {
    const [another] = drawCards(round, seat, 1, 'draw', context);
    if (!another) break;
    card = another;
  }
  // The seat keeps the turn even if the card does not fit, so that nobody learns so.
  if (round.options.afterDraw === 'end-turn') round.turn = seatAfter(round, seat);
  else round.drawn = card;
}

function pass(round: Round, seat: Seat, { emit }: Context): void {
  emit({ type: round.skip ? 'skip' : 'pass', seat });
  if (!round.skip && !round.drawn) round.passes++;
  round.skip = false;
  round.drawn = null;
  round.turn = seatAfter(round, seat);
}

function layDown(round: Round, seat: Seat, { emit }: Context): void {
  const cards = handOf(round, seat).removeAll();
  round.pile.addCards(cards);
  goOut(round, seat, cards.length + 1);
  emit(() => ({
    type: 'cards',
    cause: 'lay-down',
    from: { zone: 'hand', seat },
    to: { zone: 'pile' },
    cards: showCards(cards, true),
    ...(round.options.forPlaces && { out: true }),
  }));
  if (isFinished(round)) return;

  round.wish = (round.pile.topCard() as Card).suit;
  round.calls[seat] = null;
  round.passes = 0;
  round.turn = seatAfter(round, seat);
  emit({ type: 'wish', seat, suit: round.wish });
}
