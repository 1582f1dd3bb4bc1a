import { HIDDEN } from 'cardtable';
import { cleaverGrid, isCentreCell, type CleaverCell, type CleaverView } from 'cardtable/cleaver';
import { cardLabel, cardLabels } from '../../common/words.js';
import { handLabel, seatLabel } from '../paint.js';

const WIDTH = 8;

const centred = (text: string): string =>
  text.padStart(Math.ceil((WIDTH + text.length) / 2)).padEnd(WIDTH);

function cellLabel({ board, locked, barricades }: CleaverView, cell: CleaverCell): string {
  if (locked[cell]) return '▒▒▒▒';
  if (barricades.includes(cell)) return '╳╳╳╳';
  return isCentreCell(cell) ? (board[cell] ?? []).map(cardLabel).reverse().join('/') : '·';
}

export function cleaverTable(view: CleaverView): string[] {
  const rule = (left: string, joint: string, right: string): string =>
    `  ${left}${Array(5).fill('─'.repeat(WIDTH)).join(joint)}${right}`;
  const rows = cleaverGrid.flatMap((row, index) => [
    index === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤'),
    `${5 - index} │${row.map((cell) => centred(cellLabel(view, cell))).join('│')}│`,
  ]);
  const seats = view.stocks.map((stock, seat) => {
    const next = stock.slice(-1).filter((code) => code !== HIDDEN);
    const facts = [
      seat === 0 ? 'black' : 'red  ',
      `captured: ${view.captured[seat]?.length}`,
      `stock: ${stock.length}${next.length > 0 ? ` (next ${cardLabels(next)})` : ''}`,
      `hand: ${handLabel(view.hands[seat] ?? [])}`,
    ];
    return `${seatLabel(seat, view)} ${facts.join('  ')}`;
  });
  const legend = 'top/covered   · open border   ▒ locked   ╳ barricade';
  return [
    `   ${[...'abcde'].map(centred).join(' ')}`,
    ...rows,
    rule('└', '┴', '┘'),
    legend,
    '',
    ...seats,
  ];
}
