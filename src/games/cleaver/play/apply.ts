import { showCards, type CardCode, type Seat } from '../../../index.js';
import { EMPTY } from '../../common/bit-set.js';
import { centreCellsIn } from './board.js';
import { cellNamed, type Cell } from './cells.js';
import { canPlace, isBarricading, playerAt, type Context, type State } from './state.js';
import type { CleaverEnding, CleaverMove } from '../types.js';

export function apply(state: State, seat: Seat, move: CleaverMove, context: Context): undefined {
  const cell = cellNamed(move.cell);
  if (move.type === 'place') {
    place(state, seat, move.card, cell, context);
  } else {
    state.board.barricade(cell);
    context.emit({ type: 'barricade', seat, cell: cell.name });
  }
  startTurn(state, 1 - seat, context);
}

function place(state: State, seat: Seat, code: CardCode, cell: Cell, { emit }: Context): void {
  const { board } = state;
  const { hand, captured } = playerAt(state, seat);
  const card = hand.removeCard(code);
  const capturedCells = board.capturedCells(card, cell);
  emit(() => ({
    type: 'cards',
    cause: 'place',
    from: { zone: 'hand', seat },
    to: { zone: cell.isCentre ? 'board' : 'locked', cell: cell.name },
    cards: [code],
  }));
  if (capturedCells === EMPTY) return board.put(card, cell);

  for (const { cells } of board.completedLines(card, cell)) emit({ type: 'line', seat, cells });
  if (board.makesTriple(cell)) emit({ type: 'triple', seat, cell: cell.name });
  board.put(card, cell);
  for (const from of centreCellsIn(capturedCells)) {
    const cards = board.take(from);
    captured.addCards(cards);
    emit(() => ({
      type: 'cards',
      cause: 'capture',
      from: { zone: 'board', cell: from.name },
      to: { zone: 'captured', seat },
      cards: showCards(cards, true),
    }));
  }
}

/** Starts the seat's turn, or the other's if it is passed over, or ends the game. */
export function startTurn(state: State, first: Seat, context: Context): void {
  state.turn = first;
  if (isBarricading(state)) return;

  for (const seat of [first, 1 - first]) {
    const player = playerAt(state, seat);
    state.turn = seat;
    drawUp(state, seat, context);
    if (canPlace(state, player)) return;
    if (player.hand.size === 0) continue;
    context.emit({ type: 'blocked', seat });
    if (state.options.whenBlocked === 'end') break;
  }
  state.ending = endingOf(state);
  context.emit({ type: 'end', reason: state.ending });
}

export const endingOf = ({ seats }: State): CleaverEnding =>
  seats.some(({ stock, hand }) => stock.size + hand.size > 0) ? 'blocked' : 'finished';

export function cardsToDraw(state: State, seat: Seat): number {
  const { stock, hand } = playerAt(state, seat);
  return Math.max(0, Math.min(state.options.handSize - hand.size, stock.size));
}

function drawUp(state: State, seat: Seat, { emit }: Context): void {
  const { stock, hand } = playerAt(state, seat);
  const cards = stock.draw(cardsToDraw(state, seat));
  if (cards.length === 0) return;
  for (const card of cards) hand.addCard(card);
  emit((reader) => ({
    type: 'cards',
    cause: 'draw',
    from: { zone: 'stock', seat },
    to: { zone: 'hand', seat },
    cards: showCards(cards, state.options.seer || reader === seat),
  }));
}
