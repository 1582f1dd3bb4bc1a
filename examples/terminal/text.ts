// A game as lines of text. It is drawn from the same look as the browser's table.
import { styleText } from 'node:util';
import { Card, HIDDEN, isCardCode, type Snapshot } from 'cardtable';
import type { Look, ZoneLayout } from 'cardtable/ui';
import { plain } from '../common/command-line.js';

const SUIT_COLOURS = { '♣': 'green', '♦': 'yellow', '♥': 'red', '♠': 'cyan' } as const;

/** Joins lines for printing. Each suit gets its own colour, unless the output is not a colour terminal. */
export function paint(...lines: string[]): string {
  const text = lines.map(plain).join('\n');
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  return text.replace(/(?:10|[2-9JQKA])?([♣♦♥♠])/g, (card, suit: keyof typeof SUIT_COLOURS) =>
    styleText(['bold', SUIT_COLOURS[suit]], card),
  );
}

export const cardText = (code: string): string => (isCardCode(code) ? `${Card.of(code)}` : code);

export const nameOf = (seat: number, snapshot: Snapshot): string =>
  seat === snapshot.seat ? 'You' : (snapshot.seats[seat]?.name ?? '');

function zoneText({ label, shape, cards, tone, width = 1 }: ZoneLayout): string {
  const faces = cards.flatMap(({ code }) => (code === HIDDEN ? [] : cardText(code)));
  if (shape === 'cell')
    return `${label} ${tone === 'closed' ? '▒▒▒' : faces.reverse().join('/') || (tone ? '·' : '[ ]')}`.padEnd(
      11,
    );
  if (shape === 'stack') {
    const top = faces.slice(width > 1 ? -4 : -1).join(' ');
    return top ? `${label} (${cards.length}): ${top}` : `${label}: ${cards.length}`;
  }
  const backs = cards.length - faces.length;
  return `${label}: ${[...(backs > 0 ? [`${backs} hidden`] : []), ...faces].join(' ') || 'none'}`;
}

const rowText = (zones: ZoneLayout[]): string[] => {
  const texts = zones.filter(({ optional, cards }) => !optional || cards.length > 0).map(zoneText);
  return zones[0]?.shape === 'column' || texts.join('   ').length > 70
    ? texts
    : [texts.join('   ')];
};

export function tableText(look: Look, snapshot: Snapshot): string[] {
  const {
    seats,
    middle,
    signs = [],
    facts = [],
  } = look.draw({ ...snapshot, legalMoves: [], picked: [] }, look.words);
  const lines = [
    ...seats.flatMap(({ zones, notes = [], mustMove, out }, seat) => [
      [`${mustMove ? '▶' : ' '} ${nameOf(seat, snapshot)}`, ...notes, ...(out ? ['out'] : [])].join(
        ', ',
      ),
      ...rowText(zones).map((line) => `    ${line}`),
    ]),
    ...middle.flatMap(rowText),
    ...facts.map(([name, value]) => `${name}: ${value}`),
    signs.join('   '),
  ];
  return lines.filter((line) => line.trim() !== '');
}

export function resultText({ words }: Look, snapshot: Snapshot): string[] {
  const { reason = 'finished', winners = [], ranking = [], scores = [] } = snapshot.result ?? {};
  const names = winners.map((seat) => nameOf(seat, snapshot)).join(' and ') || 'Nobody';
  const entry = (seat: number): string =>
    `${nameOf(seat, snapshot)} (${words.score(scores[seat] ?? 0)})`;
  return [
    `Game over${reason === 'finished' ? '' : ` (${reason})`}. ${names} ${winners.length > 1 ? 'shared the win' : 'won'}.`,
    ...ranking.map((seats, place) => `${place + 1}. ${seats.map(entry).join(', ')}`),
  ];
}
