import * as v from 'valibot';
import { byRank, type Seat } from '../../../index.js';
import { cardToBeat, fits } from './fit.js';
import { cardOf, type Code, type IdiotCard } from './pack.js';
import { CHANCE, PICK_UP, playsOf, playsOfHandWith } from './plays.js';
import { openCards, playerAt, zoneOf, type Player, type State } from './state.js';
import type { IdiotJokersMove } from '../joker-types.js';

export const moveSchemaOf = (cardCode: v.GenericSchema<Code>): v.GenericSchema =>
  v.variant('type', [
    v.object({
      type: v.literal('arrange'),
      faceUp: v.pipe(v.array(cardCode), v.length(3, 'expected three card codes')),
    }),
    v.object({ type: v.literal('play'), cards: v.array(cardCode) }),
    v.object({
      type: v.literal('flip'),
      index: v.pipe(v.number(), v.integer('expected a whole number')),
    }),
    v.object({ type: v.literal('chance') }),
    v.object({ type: v.literal('pickUp'), faceUp: v.optional(cardCode) }),
  ]);

export type RefusalReason = 'no-chance' | 'empty-stock' | 'empty-pile' | 'must-play';

/** Why the seat may not take a chance, if it may not. It has cards in its hand or face up. */
export function whyNoChance(
  { options, stock, pile }: State,
  canPlay: boolean,
): RefusalReason | null {
  if (options.chance === 'never' || options.chance === 'on-pick-up') return 'no-chance';
  if (stock.size === 0) return 'empty-stock';
  if (pile.size === 0) return 'empty-pile';
  return options.chance === 'when-stuck' && canPlay ? 'must-play' : null;
}

/** Why the seat may not pick up, if it may not. It has cards in its hand or face up. */
export function whyNoPickUp({ options, pile }: State, canPlay: boolean): RefusalReason | null {
  if (pile.size === 0) return 'empty-pile';
  return !options.voluntaryPickUp && canPlay ? 'must-play' : null;
}

export const mustNameFaceUp = (state: State, player: Player): boolean =>
  state.options.takeFaceUp && zoneOf(player) === 'faceUp';

export function fittingCards({ roles, pile }: State, player: Player): IdiotCard[] {
  const toBeat = cardToBeat(roles, pile);
  return openCards(player).cards.filter((card) => fits(roles, card, toBeat));
}

/** The face-up cards that may go along with the whole hand: none, unless the hand is of one rank and the stock is empty. */
export function faceUpToAdd({ options, stock }: State, { hand, faceUp }: Player): IdiotCard[] {
  const rank = hand.topCard()?.rank;
  if (!options.handWithFaceUp || stock.size > 0 || hand.cards.some((card) => card.rank !== rank))
    return [];
  return faceUp.cards.filter((card) => card.rank === rank);
}

function legalPlays(state: State, player: Player): IdiotJokersMove[] {
  const fitting = fittingCards(state, player);
  const plays = playsOf(fitting);
  if (!state.options.handWithFaceUp || fitting.length === 0) return plays;
  return [...plays, ...playsOfHandWith(fitting, faceUpToAdd(state, player))];
}

/** Whether these cards, which are of one rank, would make the pile's top four of that rank. */
export function completesFour({ pile }: State, codes: readonly Code[]): boolean {
  const topFour = [...pile.topCards(4), ...codes.map(cardOf)].slice(-4);
  return topFour.length === 4 && topFour.every(({ rank }) => rank === topFour[0]?.rank);
}

export const playsThatCompleteFour = (state: State, player: Player): IdiotJokersMove[] =>
  legalPlays(state, player).filter(
    (move) => move.type === 'play' && completesFour(state, move.cards),
  );

export function legalMoves(state: State, seat: Seat): IdiotJokersMove[] {
  const player = playerAt(state, seat);
  if (state.arranging.length > 0) return state.arranging.includes(seat) ? arrangements(player) : [];
  if (seat !== state.turn)
    return state.options.completeFour ? playsThatCompleteFour(state, player) : [];
  if (zoneOf(player) === 'faceDown') {
    return player.faceDown.cards.map((_, index) => ({ type: 'flip', index }));
  }

  const moves = legalPlays(state, player);
  const canPlay = moves.length > 0;
  if (!whyNoChance(state, canPlay)) moves.push(CHANCE);
  if (whyNoPickUp(state, canPlay)) return moves;
  if (!mustNameFaceUp(state, player)) moves.push(PICK_UP);
  else for (const faceUp of new Set(player.faceUp.codes)) moves.push({ type: 'pickUp', faceUp });
  return moves;
}

/** One move for each set of three. With two packs, sets that look alike are listed once. */
function arrangements({ hand, faceUp }: Player): IdiotJokersMove[] {
  const codes = [...hand, ...faceUp].sort(byRank).map((card) => card.code);
  const moves = new Map<string, IdiotJokersMove>();
  codes.forEach((a, i) => {
    codes.slice(i + 1).forEach((b, j, rest) => {
      for (const c of rest.slice(j + 1))
        moves.set(a + b + c, { type: 'arrange', faceUp: [a, b, c] });
    });
  });
  return [...moves.values()];
}
