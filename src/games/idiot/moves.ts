import * as v from 'valibot';
import { byRank, isCardCode, type Card, type CardCode, type Seat } from '../../index.js';
import { cardToBeat, fits } from './fit.js';

import { openCards, playerAt, zoneOf, type Player, type State } from './state.js';
import type { IdiotMove } from './types.js';

export const cardCode = v.custom<CardCode>(isCardCode, 'expected a card code');

const FIELDS: Record<string, v.ObjectEntries> = {
  arrange: {
    faceUp: v.custom(
      (codes) => Array.isArray(codes) && codes.length === 3 && codes.every(isCardCode),
      'expected three card codes',
    ),
  },
  play: { cards: v.array(cardCode) },
  flip: { index: v.custom(Number.isInteger, 'expected a whole number') },
  chance: {},
  pickUp: { faceUp: v.optional(cardCode) },
};

// The same as v.variant, at a fraction of its bytes.
export const moveSchema = v.lazy((move) => {
  const types = Object.keys(FIELDS);
  const type = types.find((name) => name === (move as { type?: unknown } | null)?.type);
  return v.object({ type: v.picklist(types), ...(type && FIELDS[type]) });
});

export const CHANCE: IdiotMove = Object.freeze({ type: 'chance' });
export const PICK_UP: IdiotMove = Object.freeze({ type: 'pickUp' });

export type Bar = 'no-chance' | 'empty-stock' | 'empty-pile' | 'must-play';

/** Why the seat may not take a chance, if it may not. It has cards in its hand or face up. */
export function chanceBar({ options, stock, pile }: State, canPlay: boolean): Bar | null {
  if (options.chance === 'never' || options.chance === 'on-pick-up') return 'no-chance';
  if (stock.size === 0) return 'empty-stock';
  if (pile.size === 0) return 'empty-pile';
  return options.chance === 'when-stuck' && canPlay ? 'must-play' : null;
}

/** Why the seat may not pick up, if it may not. It has cards in its hand or face up. */
export function pickUpBar({ options, pile }: State, canPlay: boolean): Bar | null {
  if (pile.size === 0) return 'empty-pile';
  return !options.voluntaryPickUp && canPlay ? 'must-play' : null;
}

export const mustNameFaceUp = (state: State, player: Player): boolean =>
  state.options.takeFaceUp && zoneOf(player) === 'faceUp';

export function fittingCards({ roles, pile }: State, player: Player): Card[] {
  const toBeat = cardToBeat(roles, pile);
  return openCards(player).cards.filter((card) => fits(roles, card, toBeat));
}

export function legalMoves(state: State, seat: Seat): IdiotMove[] {
  const player = playerAt(state, seat);
  if (state.arranging.length > 0) return state.arranging.includes(seat) ? arrangements(player) : [];
  if (seat !== state.turn) return [];
  if (zoneOf(player) === 'faceDown') {
    return player.faceDown.cards.map((_, index) => ({ type: 'flip', index }));
  }

  const moves = plays(fittingCards(state, player));
  const canPlay = moves.length > 0;
  if (!chanceBar(state, canPlay)) moves.push(CHANCE);
  if (pickUpBar(state, canPlay)) return moves;
  if (!mustNameFaceUp(state, player)) moves.push(PICK_UP);
  else for (const faceUp of new Set(player.faceUp.codes)) moves.push({ type: 'pickUp', faceUp });
  return moves;
}

/** One move for each set of three. With two packs, sets that look alike are listed once. */
function arrangements({ hand, faceUp }: Player): IdiotMove[] {
  const codes = [...hand, ...faceUp].sort(byRank).map((card) => card.code);
  const moves = new Map<string, IdiotMove>();
  codes.forEach((a, i) => {
    codes.slice(i + 1).forEach((b, j, rest) => {
      for (const c of rest.slice(j + 1))
        moves.set(a + b + c, { type: 'arrange', faceUp: [a, b, c] });
    });
  });
  return [...moves.values()];
}

/** A listed play, and the plays that add one more card to it. */
interface SharedPlay {
  move: IdiotMove & { type: 'play' };
  longer: Map<Card, SharedPlay>;
}

// Every game shares one frozen copy of each play. Sorted, there are at most 80 for a rank.
const NO_PLAY: SharedPlay = { move: { type: 'play', cards: [] }, longer: new Map() };

function withCard(play: SharedPlay, card: Card): SharedPlay {
  let longer = play.longer.get(card);
  if (!longer) {
    const cards = Object.freeze([...play.move.cards, card.code]);
    longer = { move: Object.freeze({ type: 'play', cards }), longer: new Map() };
    play.longer.set(card, longer);
  }
  return longer;
}

/** One move for each rank and count. */
function plays(cards: Card[]): IdiotMove[] {
  let play = NO_PLAY;
  return cards.sort(byRank).map((card, i) => {
    play = withCard(i > 0 && cards[i - 1]?.rank === card.rank ? play : NO_PLAY, card);
    return play.move;
  });
}

/** The listed move that plays `count` of these cards, which are of one rank. */
export function playOf(cards: Card[], count: number): IdiotMove {
  if (cards.length > 1) cards.sort(byRank);
  let play = NO_PLAY;
  for (let i = 0; i < count; i++) play = withCard(play, cards[i] as Card);
  return play.move;
}
