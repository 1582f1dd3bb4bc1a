import type { CardCode, Rank, Seat } from '../../index.js';

/** What a special card does. `draw-three` to `draw-five` and `previous-draws-four` are in no preset. */
export type MauMauEffect =
  | 'draw-two'
  | 'draw-three'
  | 'draw-four'
  | 'draw-five'
  | 'skip'
  | 'wild'
  | 'reverse'
  | 'play-again'
  | 'previous-draws-four';

/** The options of Mau Mau. */
export interface MauMauOptions {
  /** A full pack, or one from 6 or from 7 to ace. */
  packSize: 52 | 36 | 32;
  /** How many packs. By default one, or two if one would leave no stock or `jumpIn` is on. */
  packs: 1 | 2;
  /** How many cards each seat is dealt. */
  handSize: number;
  /** Who deals. The next seat starts, and the one before cuts. */
  dealer: Seat;
  /** 1,000 random swaps, or the fair shuffle. */
  shuffle: 'swaps' | 'fisher-yates';
  /** How many special cards the cutter may take, from 0 to 3. */
  cutGifts: number;
  /** What each rank or card does. A card's code beats its rank. */
  effects: Readonly<Partial<Record<Rank | CardCode, MauMauEffect>>>;
  /** What a special card does when it is turned to start the pile. */
  openingCard: 'plain' | 'as-played' | 'redraw';
  /** Whether a seat that could play may draw instead. */
  voluntaryDraw: boolean;
  /** What a seat may do after it draws a card. */
  afterDraw: 'play-drawn' | 'play-any' | 'end-turn';
  /** Whether a penalty may be answered with a card that adds to it. */
  stackPenalties: boolean;
  /** Whether taking a penalty ends the turn. */
  penaltyEndsTurn: boolean;
  /** Whether a `skip` may be answered with another. */
  skipDefence: boolean;
  /** Whether a wild card may go on a wild card. */
  wildOnWild: boolean;
  /** Whether a seat must call when it is down to one card. */
  lastCardCall: boolean;
  /** What winning with a wild card is worth, and whether wild cards may be laid down together. */
  wildFinish: 'plain' | 'double' | 'lay-down';
  /** Penalty points by rank. A rank not named counts its number; J, Q and K count 10, and A 1. */
  points: Readonly<Partial<Record<Rank, number>>>;
  /** The winner's points. */
  winnerPoints: number;
  /** Whether a draw on an ordinary turn takes cards until one fits. Off by default. */
  drawUntilFit?: boolean;
  /** How many cards a forgotten call costs. By default, 2. */
  forgottenCall?: number;
  /** Whether a seat may play the top card's twin out of turn. It needs two packs. Off by default. */
  jumpIn?: boolean;
  /** Whether the event that ends a round shows everyone the cards left. Off by default. */
  showHands?: boolean;
  /** A round of this many moves ends as `blocked`. By default null, for no limit. */
  stalemateAfter?: number | null;
  /** What may follow a wild card that starts the pile. By default `'own-suit'`, and then a game's options may lack it. */
  openingWild?: 'own-suit' | 'any-suit' | 'bottom-card';
  /** Whether a round goes on until only one seat has cards. Off by default, and then a game's options may lack it. */
  forPlaces?: boolean;
}

/** The names of Mau Mau's presets. */
export type MauMauPreset = 'balkan' | 'german' | 'prsi' | 'crazy-eights';

/** A preset's values, without those that depend on the number of players. */
export type MauMauPresetValues = Readonly<
  Omit<MauMauOptions, 'packs' | 'handSize'> & Partial<Pick<MauMauOptions, 'handSize'>>
>;

function frozen(preset: MauMauPresetValues): MauMauPresetValues {
  Object.values(preset).forEach(Object.freeze);
  return Object.freeze(preset);
}

const shared = { dealer: 0, voluntaryDraw: true, stackPenalties: true } as const;

/** Each preset's values, without `packs` or the house rules that no preset has, and without `handSize` for `crazy-eights`. */
export const mauMauPresets: Readonly<Record<MauMauPreset, MauMauPresetValues>> = Object.freeze({
  balkan: frozen({
    ...shared,
    packSize: 52,
    handSize: 6,
    shuffle: 'swaps',
    cutGifts: 3,
    effects: { 7: 'draw-two', 8: 'skip', J: 'wild', Q: 'reverse', A: 'play-again' },
    openingCard: 'plain',
    afterDraw: 'play-drawn',
    penaltyEndsTurn: false,
    skipDefence: false,
    wildOnWild: false,
    lastCardCall: true,
    wildFinish: 'lay-down',
    points: { J: 20, A: 10 },
    winnerPoints: -10,
  }),
  german: frozen({
    ...shared,
    packSize: 32,
    handSize: 5,
    shuffle: 'fisher-yates',
    cutGifts: 0,
    effects: { 7: 'draw-two', 8: 'skip', J: 'wild' },
    openingCard: 'as-played',
    afterDraw: 'play-drawn',
    penaltyEndsTurn: true,
    skipDefence: false,
    wildOnWild: false,
    lastCardCall: true,
    wildFinish: 'double',
    points: { J: 20, Q: 3, K: 4, A: 11 },
    winnerPoints: 0,
  }),
  prsi: frozen({
    ...shared,
    packSize: 32,
    handSize: 4,
    shuffle: 'fisher-yates',
    cutGifts: 0,
    effects: { 7: 'draw-two', A: 'skip', Q: 'wild' },
    openingCard: 'as-played',
    afterDraw: 'end-turn',
    penaltyEndsTurn: true,
    skipDefence: true,
    wildOnWild: true,
    lastCardCall: false,
    wildFinish: 'plain',
    points: {},
    winnerPoints: 0,
  }),
  'crazy-eights': frozen({
    ...shared,
    packSize: 52,
    shuffle: 'fisher-yates',
    cutGifts: 0,
    effects: { 8: 'wild' },
    openingCard: 'redraw',
    afterDraw: 'end-turn',
    penaltyEndsTurn: true,
    skipDefence: false,
    wildOnWild: true,
    lastCardCall: false,
    wildFinish: 'plain',
    points: { 8: 50 },
    winnerPoints: 0,
  }),
});
