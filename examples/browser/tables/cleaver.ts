import { HIDDEN, atSeat, type CardCode } from 'cardtable';
import {
  cleaverGrid,
  isCentreCell,
  previewPlacement,
  type CleaverCell,
  type CleaverMove,
  type CleaverView,
} from 'cardtable/cleaver';
import { cardLabel } from '../../common/words.js';
import { html } from '../dom.js';
import {
  YOU,
  badge,
  card,
  cardButton,
  heap,
  row,
  seatArea,
  spokenName,
  type Drawing,
  type Scene,
} from '../pieces.js';

type CleaverScene = Scene<CleaverView, CleaverMove>;

function describeCell({ board, locked, barricades }: CleaverView, cell: CleaverCell): string {
  if (locked[cell]) return 'locked';
  if (barricades.includes(cell)) return 'barricaded';
  return board[cell]?.map(spokenName).reverse().join(' on ') ?? 'empty';
}

function markCells(cells: readonly CleaverCell[]): void {
  for (const element of document.querySelectorAll<HTMLElement>('.cell')) {
    element.classList.toggle('doomed', cells.includes(element.dataset.place as CleaverCell));
  }
}

/** Arrow keys walk the board, which is quicker than tabbing through 25 cells. */
function walk(event: Event): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 }[
    (event as KeyboardEvent).key
  ];
  const cells = [...document.querySelectorAll<HTMLElement>('.cell')];
  if (!step) return;
  event.preventDefault();
  cells[cells.indexOf(event.target as HTMLElement) + step]?.focus();
}

function cellButton(
  { view, legalMoves, attempt }: CleaverScene,
  cell: CleaverCell,
  held: CardCode | undefined,
): HTMLElement {
  const playable = legalMoves.some(
    (move) => move.cell === cell && (move.type === 'barricade' || move.card === held),
  );
  const capture = playable && held ? previewPlacement(view, { card: held, cell }) : null;
  const gain = capture?.cards.length;
  const show = (): void => markCells(capture?.cells ?? []);
  const attributes = {
    class: `cell ${isCentreCell(cell) ? 'centre' : 'border'}${playable ? ' playable' : ''}${view.barricades.includes(cell) ? ' barricaded' : ''}`,
    'aria-label': `${cell}, ${describeCell(view, cell)}${playable ? ', playable' : ''}${gain ? `, captures ${gain}` : ''}`,
    'data-place': cell,
    'data-key': cell,
    click: () => attempt(held ? { type: 'place', card: held, cell } : { type: 'barricade', cell }),
    pointerenter: show,
    focus: show,
    pointerleave: () => markCells([]),
  };
  const cards = view.locked[cell] ? [card(HIDDEN)] : (view.board[cell] ?? []).map(card);
  return html(
    'button',
    attributes,
    html('small', {}, cell),
    ...cards,
    gain ? badge(`+${gain}`, 'loud') : null,
  );
}

export function drawCleaver(scene: CleaverScene): Drawing {
  const { view, legalMoves, picked, pick } = scene;
  const placeable = legalMoves.flatMap((move) => (move.type === 'place' ? move.card : []));
  const held = (picked[0] as CardCode | undefined) ?? placeable[0];
  const [own, other] = view.hands.map((hand, seat) => {
    const cards = hand.map((code) =>
      seat === YOU && hand.length > 1
        ? cardButton(code, {
            key: code,
            playable: placeable.some((other) => other === code),
            selected: code === held,
            click: () => pick([code]),
          })
        : card(code),
    );
    return seatArea(
      seat,
      view.turn,
      [badge(seat === 0 ? 'black' : 'red')],
      heap({ zone: 'stock', seat }, 'Stock', atSeat(view.stocks, seat)),
      html(
        'figure',
        { class: 'heap' },
        row({ zone: 'hand', seat }, 'Hand', cards, 'slot'),
        html('figcaption', {}, 'Hand'),
      ),
      heap({ zone: 'captured', seat }, 'Captured', atSeat(view.captured, seat)),
    );
  });
  const cells = cleaverGrid.flat().map((cell) => cellButton(scene, cell, held));
  const board = html(
    'div',
    { class: 'board', role: 'group', 'aria-label': 'The board', keydown: walk },
    ...cells,
  );
  return {
    table: [html('div', { class: 'cleaver' }, other, board, own)],
    actions: [],
    prompt: held ? `Your turn: place ${cardLabel(held)}.` : 'Your turn: barricade a border cell.',
    help: 'Place your card on an empty centre cell, or on a card of its rank. Three of a suit in a line, or three of a rank on a cell, are captured. A border cell takes only a card that completes a line, and is then locked. Most captured cards win.',
  };
}
