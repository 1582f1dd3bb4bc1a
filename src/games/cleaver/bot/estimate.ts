// Judges a game, so that search can stop a playout early. Captures clear the board every few moves, so what comes
// later is mostly luck that hides what the first move was worth.
//
// The weights are a logistic regression on positions from 20,000 games of the quick move against itself, under the
// default rules, with one move in thirty made at random. They are given in captured cards.
import type { Seat } from '../../../index.js';
import { EMPTY, intersection, overlaps } from '../../common/bit-set.js';
import { WHOLE_CENTRE } from '../play/cells.js';
import { playerAt, type State } from '../play/state.js';

/** How many moves a playout makes before it is judged. */
const LOOKAHEAD = 8;

/** What a suit on the board is worth to its owner, by where one more card would complete a line. */
const SUIT_WORTH = {
  mustMove: { nowhere: 0.8, onBorder: 1.67, inCentre: 2.23 },
  waiting: { nowhere: 0.69, onBorder: 1.45, inCentre: 1.72 },
};

const WORTH_OF_TURN = 0.35;

/** The log-odds of winning for each card of lead. They shrink with the root of the cards still to be played. */
const ODDS_PER_CARD = 2.06;

/** By a suit's place in SUITS: the seat that plays it. */
const OWNERS = [0, 1, 1, 0];

function standingOf(state: State, seat: Seat): number {
  const { board } = state;
  const isToMove = seat === state.turn;
  const worth = isToMove ? SUIT_WORTH.mustMove : SUIT_WORTH.waiting;
  let standing = playerAt(state, seat).captured.size + (isToMove ? WORTH_OF_TURN : 0);
  board.cellsBySuit.forEach((topped, suit) => {
    if (topped === EMPTY || OWNERS[suit] !== seat) return;
    const finishers = intersection(board.finishersOf(topped), board.free);
    if (finishers === EMPTY) standing += worth.nowhere;
    else standing += overlaps(finishers, WHOLE_CENTRE) ? worth.inCentre : worth.onBorder;
  });
  return standing;
}

export function estimate(state: State, seat: Seat, moveCount: number): number | undefined {
  if (moveCount < LOOKAHEAD) return undefined;
  const cardsLeft = state.seats.reduce((sum, { stock, hand }) => sum + stock.size + hand.size, 0);
  const lead = standingOf(state, seat) - standingOf(state, 1 - seat);
  return 1 / (1 + Math.exp((-ODDS_PER_CARD * lead) / Math.sqrt(cardsLeft + 2)));
}
