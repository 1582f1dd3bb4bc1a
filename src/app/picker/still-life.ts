// Chooses and arranges the cards of a game's picture.
import {
  HIDDEN,
  createHost,
  createRandom,
  isCardCode,
  type CardLike,
  type LiveGame,
  type Snapshot,
} from '../../index.js';
import { zonesOf } from '../../look/places.js';
import type { CardFace, Layout, ZoneLayout } from '../../look/types.js';
import { cardOf } from '../../words/names.js';
import { deal } from '../games/deal.js';
import type { OfferedGame } from '../games/offered-game.js';
import { usualSetup } from '../storage/setups.js';

/** A picture is so many units wide and high. */
export const [WIDTH, HEIGHT] = [100, 66];

/** A card by its middle; or with no code, an empty place. */
interface Spot {
  code?: string;
  x: number;
  y: number;
  width: number;
  degrees?: number;
}

export type PicturedCard = Spot & { card?: CardLike; face?: CardFace };

/** One dealt hand looks much like another, so a well-known game shows the cards that it is known by. */
const EMBLEMS: Readonly<Record<string, string>> = {
  hearts: '2H 4H 7H 10H AH',
  spades: '10S JS QS KS AS',
  euchre: 'QH KH AH JD JH',
  'gin-rummy': '7C 7D 7S 4H 5H 6H',
  'go-fish': '9C 9D 9S 9H',
  cheat: '?? ?? ?? AD',
  blackjack: 'JS AH',
  holdem: '?? ?? AC AD',
  cribbage: '5C 5D 5S JH 5H',
  rummy: '8C 9C 10C JC QC',
  scopa: '3C 4S 7D',
  durak: '6C 6S 9H AH',
  president: 'KC KD KH 2S',
  idiot: '?? 2C 5D 10S',
  'idiot-jokers': '2H 10C RJ',
  'mau-mau': '7H 8S JC',
  'mau-mau-match': '7D 7C 8H AS JD',
};

const MOST_IN_FAN = 5;
/** A middle with so many zones is a patience or a board, which is known by its layout. */
const LEAST_IN_SPREAD = 9;
const MOST_MOVES = 12;

function fan(codes: readonly string[]): Spot[] {
  const step = Math.min(15, 52 / codes.length);
  return codes.map((code, index) => {
    const degrees = step * (index - (codes.length - 1) / 2);
    const angle = (degrees * Math.PI) / 180;
    const [x, y] = [WIDTH / 2 + 58 * Math.sin(angle), 90 - 58 * Math.cos(angle)];
    return { code, x, y, width: 31, degrees };
  });
}

function spread(rows: ZoneLayout[][]): Spot[] {
  const lengthOf = (zones: ZoneLayout[]): number =>
    zones.reduce((sum, { gaps = 0 }) => sum + gaps + 1, 0);
  const columns = Math.max(...rows.map(lengthOf));
  const pitch = Math.min((WIDTH - 8) / columns, (HEIGHT - 4) / 1.38 / rows.length);
  const width = 0.88 * pitch;
  return rows.flatMap((zones, row) =>
    zones.flatMap(({ cards, shape }, index) => {
      const x =
        WIDTH / 2 + pitch * (lengthOf(zones.slice(0, index + 1)) - (lengthOf(zones) + 1) / 2);
      const y = 3 + 1.38 * pitch * (row + 0.5);
      if (shape !== 'column' || cards.length === 0)
        return { code: cards.at(-1)?.code, x, y, width };
      return cards.map(({ code }, depth) => ({ code, x, y: y + 0.32 * width * depth, width }));
    }),
  );
}

/** A few of the cards that the player sees, from all parts of their hand, or else from the table. */
function someCards({ seats, ...rest }: Layout, view: unknown): string[] {
  const codesIn = (zones: ZoneLayout[] = []): string[] =>
    zones.flatMap(({ cards }) => cards.map(({ code }) => code)).filter((code) => code !== HIDDEN);
  // A module with no look has no zones, but its view names its cards.
  const named = JSON.stringify(view ?? null)
    .split('"')
    .filter(isCardCode);
  const choices = [codesIn(seats[0]?.zones), codesIn(zonesOf({ seats, ...rest })), named];
  const codes = choices.find(({ length }) => length > 0) ?? [];
  const count = Math.min(MOST_IN_FAN, codes.length);
  return Array.from(
    { length: count },
    (_, n) => codes[Math.floor((n * codes.length) / count)] ?? '',
  );
}

function snapshotOf(game: LiveGame): Snapshot {
  const host = createHost(game);
  const { snapshot } = host.connect(0);
  host.close();
  return snapshot;
}

/** Deals the game, and plays on for a few moves if its board is empty or no card shows yet. */
function fromDeal(offered: OfferedGame): PicturedCard[] {
  const { look } = offered;
  const game = deal(usualSetup(offered), 'picture');
  if (typeof game === 'string') return [];
  const random = createRandom('picture');
  for (;;) {
    const snapshot = snapshotOf(game);
    const { view, turn } = snapshot;
    const layout = look.draw({ ...snapshot, picked: [] }, look.words);
    const isSpread = layout.middle.flat().length >= LEAST_IN_SPREAD;
    const codes = someCards(layout, view);
    const spots = isSpread
      ? spread(layout.middle)
      : fan([...Array<string>(Math.max(0, 3 - codes.length)).fill(HIDDEN), ...codes]);
    const faces = spots.filter(({ code }) => code && code !== HIDDEN).length;
    if (faces >= (isSpread ? 7 : 1) || turn === null || game.moveCount === MOST_MOVES)
      return spots.map(({ code, ...spot }) =>
        code === undefined || code === HIDDEN
          ? { code, ...spot }
          : { code, ...spot, card: look.card?.(code, view), face: look.face?.(code, view) },
      );
    game.play(turn, random.pick(game.legalMoves(turn)));
  }
}

export function stillLifeOf(game: OfferedGame): PicturedCard[] {
  const { id } = game.rules;
  let cards: PicturedCard[] = [];
  try {
    cards = Object.hasOwn(EMBLEMS, id) ? fan(EMBLEMS[id]?.split(' ') ?? []) : fromDeal(game);
  } catch (error) {
    // A game with a fault must not take the picker down with it.
    console.error(error);
  }
  if (cards.length === 0) cards = fan([HIDDEN, HIDDEN, HIDDEN]);
  return cards.map((spot) =>
    spot.code ? { ...spot, card: spot.card ?? cardOf(spot.code) } : spot,
  );
}
