import * as v from 'valibot';
import {
  Card,
  Deck,
  Hand,
  Pile,
  assertPosition,
  positionCards,
  type SetupContext,
} from '../../../index.js';
import { cardCode } from '../../common/schemas.js';
import { cardsToDraw, endingOf, startTurn } from './apply.js';
import { Board } from './board.js';
import { BORDER, CENTRE, isCentreCell, type Cell, type CleaverCell } from './cells.js';
import { cellName } from './moves.js';
import type { CleaverOptions } from '../options.js';
import { COLOURS, canPlace, isBarricading, type State } from './state.js';
import type { CleaverEvent, CleaverPosition } from '../types.js';

const cards = v.array(cardCode);
const cardsBySeat = v.optional(v.tuple([cards, cards]));

export const positionSchema = v.object({
  board: v.optional(v.record(cellName, cards)),
  locked: v.optional(v.record(cellName, cardCode)),
  barricades: v.optional(v.array(cellName)),
  stocks: cardsBySeat,
  hands: cardsBySeat,
  captured: cardsBySeat,
  turn: v.nullish(v.picklist([0, 1])),
});

export function toPosition({ board, seats, turn, ending }: State): CleaverPosition {
  const occupied = (cell: Cell): boolean => board.stackAt(cell).size > 0;
  return {
    board: Object.fromEntries(
      CENTRE.filter(occupied).map((cell) => [cell.name, board.stackAt(cell).codes]),
    ),
    locked: Object.fromEntries(
      BORDER.filter(occupied).map((cell) => [cell.name, board.stackAt(cell).topCard()?.code]),
    ),
    barricades: [...board.barricades],
    stocks: seats.map(({ stock }) => stock.codes),
    hands: seats.map(({ hand }) => hand.codes),
    captured: seats.map(({ captured }) => captured.codes),
    turn: ending ? null : turn,
  };
}

export function fromPosition(
  position: Partial<CleaverPosition>,
  context: SetupContext<CleaverOptions, CleaverEvent>,
): State {
  const { options } = context;
  const take = positionCards(Card.all);
  checkBoard(position, options, take);
  const seats = COLOURS.map((colour, seat) => {
    const own = (field: 'stocks' | 'hands'): Card[] => {
      const taken = take(`${field}[${seat}]`, position[field]?.[seat]);
      assertPosition(
        taken.every((card) => card.color === colour),
        `${field}[${seat}]`,
        `may have only ${colour} cards`,
      );
      return taken;
    };
    const captured = new Pile(take(`captured[${seat}]`, position.captured?.[seat]));
    return { stock: new Deck(own('stocks')), hand: new Hand(own('hands')), captured };
  });
  const board = new Board(options.shortDiagonals, position);
  const state: State = { options, board, seats, turn: 0, ending: null };

  if (position.turn === null) {
    assertPosition(isOver(state), 'turn', 'must be a seat, as the game is not over');
    state.ending = endingOf(state);
  } else {
    const seatToBarricade = (options.firstPlayer + board.barricades.length) % 2;
    startTurn(state, isBarricading(state) ? seatToBarricade : (position.turn ?? 0), context);
  }
  return state;
}

function checkBoard(
  { board = {}, locked = {}, barricades = [] }: Partial<CleaverPosition>,
  options: CleaverOptions,
  take: ReturnType<typeof positionCards<Card>>,
): void {
  for (const [cell, codes] of Object.entries(board)) {
    const ranks = new Set(take(`board.${cell}`, codes).map((card) => card.rank));
    assertPosition(isCentreCell(cell as CleaverCell), `board.${cell}`, 'is not a centre cell');
    assertPosition(
      ranks.size <= 1 && codes.length <= 2,
      `board.${cell}`,
      'must be one or two cards of one rank',
    );
  }
  for (const [cell, code] of Object.entries(locked)) {
    take(`locked.${cell}`, [code]);
    assertPosition(!isCentreCell(cell as CleaverCell), `locked.${cell}`, 'is not a border cell');
  }
  barricades.forEach((cell, index) => {
    const isFree = !isCentreCell(cell) && !locked[cell] && barricades.indexOf(cell) === index;
    assertPosition(isFree, `barricades[${index}]`, 'must be a free border cell');
  });
  const tokens = 2 * options.barricades;
  assertPosition(
    barricades.length <= tokens,
    'barricades',
    `may have ${tokens} cells at most with these options`,
  );
  assertPosition(
    Object.keys(locked).length + tokens <= BORDER.length,
    'locked',
    'leaves no room for the barricades',
  );
}

function isOver(state: State): boolean {
  const stuck = state.seats.filter(
    (player, seat) => cardsToDraw(state, seat) === 0 && !canPlace(state, player),
  );
  const endsTheGame =
    state.options.whenBlocked === 'end' && stuck.some(({ hand }) => hand.size > 0);
  return !isBarricading(state) && (stuck.length === 2 || endsTheGame);
}
