// A game as lines of text. It is drawn from the same look as the browser's table.
import { styleText } from 'node:util';
import { Card, HIDDEN, isCardCode, type Snapshot } from '../../index.js';
import type { Look, ZoneLayout } from '../../look/types.js';
import { plain } from '../output.js';

const SUIT_COLOURS = { '♣': 'green', '♦': 'yellow', '♥': 'red', '♠': 'cyan' } as const;

/** Joins lines for printing. Each suit gets its own colour, unless the output is not a colour terminal. */
export function paint(...lines: string[]): string {
  const text = lines.map(plain).join('\n');
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  return text.replace(/(?:10|[2-9JQKA])?([♣♦♥♠])/g, (card, suit: keyof typeof SUIT_COLOURS) =>
    styleText(['bold', SUIT_COLOURS[suit]], card),
  );
}

/** A card of a game's own goes by its name, if that is a fixed text, and otherwise by its corner. */
export function cardText(code: string, look: Look, { view }: Snapshot): string {
  const face = look.face?.(code, view);
  if (face) return `[${typeof face.name === 'string' ? face.name : face.corner}]`;
  return isCardCode(code) ? `${Card.of(code)}` : code;
}

export const headlineOf = (
  look: Look,
  snapshot: Snapshot,
  event: Snapshot['events'][number],
): string | undefined => look.roundEnd?.(event, snapshot, look.words)?.headline;

export const nameOf = (seat: number, snapshot: Snapshot): string =>
  seat === snapshot.seat ? 'You' : (snapshot.seats[seat]?.name ?? '');

type CardText = (code: string) => string;

function zoneText(
  { label: name, badge, shape, cards, tone, width = 1 }: ZoneLayout,
  textOf: CardText,
): string {
  const label = badge && shape !== 'cell' ? `${name} (${badge})` : name;
  const faces = cards.flatMap(({ code, startsGroup }) =>
    code === HIDDEN ? [] : `${startsGroup ? '| ' : ''}${textOf(code)}`,
  );
  if (shape === 'cell')
    return `${label} ${tone === 'closed' ? '▒▒▒' : faces.reverse().join('/') || (tone ? '·' : '[ ]')}`.padEnd(
      11,
    );
  if (shape === 'stack') {
    if (faces.length > 0 && cards.at(-1)?.code === HIDDEN)
      return `${label}: ${cards.length}, over ${faces.join(' ')}`;
    const top = faces.slice(width > 1 ? -4 : -1).join(' ');
    return top ? `${label} (${cards.length}): ${top}` : `${label}: ${cards.length}`;
  }
  const backs = cards.length - faces.length;
  return `${label}: ${[...(backs > 0 ? [`${backs} hidden`] : []), ...faces].join(' ') || 'none'}`;
}

const rowText = (zones: ZoneLayout[], textOf: CardText): string[] => {
  const texts = zones
    .filter(({ optional, cards }) => !optional || cards.length > 0)
    .map((zone) => zoneText(zone, textOf));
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
    suit,
  } = look.draw({ ...snapshot, legalMoves: [], picked: [] }, look.words);
  const textOf: CardText = (code) => cardText(code, look, snapshot);
  const lines = [
    ...seats.flatMap(({ zones, notes = [], mustMove, out, dealer }, seat) => [
      [
        `${mustMove ? '▶' : ' '} ${nameOf(seat, snapshot)}`,
        ...(dealer ? ['dealer'] : []),
        ...notes,
        ...(out ? ['out'] : []),
      ].join(', '),
      ...rowText(zones, textOf).map((line) => `    ${line}`),
    ]),
    ...middle.flatMap((row) => rowText(row, textOf)),
    ...facts.map(([name, value]) => `${name}: ${value}`),
    [...(suit ? [suit.name] : []), ...signs].join('   '),
  ];
  return lines.filter((line) => line.trim() !== '');
}

export function resultText(look: Look, snapshot: Snapshot): string[] {
  const { words } = look;
  const ofLastMove = snapshot.events.filter(
    ({ moveIndex }) => moveIndex === snapshot.moveCount - 1,
  );
  const { headline, totals } =
    ofLastMove.flatMap((event) => look.roundEnd?.(event, snapshot, words) ?? []).at(-1) ?? {};
  const { reason = 'finished', winners = [], ranking = [], scores = [] } = snapshot.result ?? {};
  const names = winners.map((seat) => nameOf(seat, snapshot)).join(' and ') || 'Nobody';
  const entry = (seat: number): string =>
    `${nameOf(seat, snapshot)} (${words.score((totals ?? scores)[seat] ?? 0)})`;
  return [
    ...(headline ? [headline] : []),
    `Game over${reason === 'finished' ? '' : ` (${reason})`}. ${names} ${winners.length > 1 ? 'shared the win' : 'won'}.`,
    ...ranking.map((seats, place) => `${place + 1}. ${seats.map(entry).join(', ')}`),
  ];
}
