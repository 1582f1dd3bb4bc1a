// Judges a two-player round, so that search can stop a playout early. A round goes on for some thirty moves, and the
// luck of the later draws hides what the first move was worth. Once a seat is nearly out, the round is played to its end.
//
// The weights are in log-odds of winning. They are a logistic regression on positions from 6,000 games of the quick move
// against itself, under the default rules.
import type { Card, Seat } from '../../../index.js';
import { playableCards } from '../play/moves.js';
import { effectOf, isWild, penaltyOf } from '../play/pack.js';
import { handOf, type Round } from '../play/round.js';

/** How many moves a playout makes before it is judged. */
const LOOKAHEAD = 6;

/** A round is judged only while each hand has so many cards. */
const FEWEST_CARDS = 3;

const WEIGHTS = {
  /** These two are times a logarithm, since each further card matters less. */
  cards: 1.49,
  plainCards: -3.21,
  hasWild: 0.27,
  /** Times the share of the hand that gives another turn. */
  extraTurns: 1.56,
  mustMove: -0.14,
  /** The rest are divided by the square root of the hand's size. */
  penaltyCard: 1.14,
  suit: -0.34,
  canPlay: 0.86,
};

function standingOf(round: Round, seat: Seat): number {
  const { pack } = round;
  const hand = handOf(round, seat);
  const plain = hand.cards.filter((card) => !isWild(pack, card));
  const mustMove = seat === round.turn;
  const canPlay = mustMove && playableCards(round, hand).some((card) => !isWild(pack, card));
  const owed = mustMove && !canPlay ? round.penalty : 0;
  const size = hand.size + owed;

  let extraTurns = 0;
  let perRoot = canPlay ? WEIGHTS.canPlay : 0;
  plain.forEach((card: Card, place) => {
    const effect = effectOf(pack, card);
    if (effect === 'skip' || effect === 'play-again') extraTurns++;
    if (penaltyOf(effect) > 0) perRoot += WEIGHTS.penaltyCard;
    if (plain.findIndex(({ suit }) => suit === card.suit) === place) perRoot += WEIGHTS.suit;
  });
  return (
    WEIGHTS.cards * Math.log(size) +
    WEIGHTS.plainCards * Math.log(1 + plain.length + owed) +
    (plain.length < hand.size ? WEIGHTS.hasWild : 0) +
    (WEIGHTS.extraTurns * extraTurns) / size +
    (mustMove ? WEIGHTS.mustMove : 0) +
    perRoot / Math.sqrt(size)
  );
}

export function estimate(round: Round, seat: Seat, moveCount: number): number | undefined {
  if (moveCount < LOOKAHEAD || round.hands.length > 2 || round.drawn) return undefined;
  if (round.hands.some(({ size }) => size < FEWEST_CARDS)) return undefined;
  return 1 / (1 + Math.exp(standingOf(round, 1 - seat) - standingOf(round, seat)));
}
