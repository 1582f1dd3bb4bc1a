import * as v from 'valibot';
import { CardGameError, RANKS, isCardCode, type OptionRules, type Rank } from '../../index.js';
import { integerIn, rankKey, wholeNumber } from '../common/schemas.js';
import { effectOf, packFor } from './play/pack.js';
import { mauMauPresets, type MauMauOptions, type MauMauPreset } from './presets.js';

/** Keeps every sum of points far inside what a number holds exactly. */
const MAX_POINTS = 1_000_000;

const points = integerIn(-MAX_POINTS, MAX_POINTS);

const rankOrCode = v.custom<string>(
  (key) => isCardCode(key) || RANKS.includes(key as Rank),
  'the key must be a rank or a card code, such as "J" or "JH"',
);

export const optionFields = {
  packSize: v.picklist([52, 36, 32]),
  packs: v.picklist([1, 2]),
  handSize: integerIn(1),
  dealer: wholeNumber,
  shuffle: v.picklist(['swaps', 'fisher-yates']),
  cutGifts: v.picklist([0, 1, 2, 3]),
  effects: v.record(
    rankOrCode,
    v.picklist([
      'draw-two',
      'draw-three',
      'draw-four',
      'draw-five',
      'skip',
      'wild',
      'reverse',
      'play-again',
      'previous-draws-four',
    ]),
  ),
  openingCard: v.picklist(['plain', 'as-played', 'redraw']),
  voluntaryDraw: v.boolean(),
  afterDraw: v.picklist(['play-drawn', 'play-any', 'end-turn']),
  stackPenalties: v.boolean(),
  penaltyEndsTurn: v.boolean(),
  skipDefence: v.boolean(),
  wildOnWild: v.boolean(),
  lastCardCall: v.boolean(),
  wildFinish: v.picklist(['plain', 'double', 'lay-down']),
  points: v.record(rankKey, points),
  winnerPoints: points,
  drawUntilFit: v.boolean(),
  forgottenCall: integerIn(1),
  jumpIn: v.boolean(),
  showHands: v.boolean(),
  stalemateAfter: v.nullable(integerIn(1)),
  openingWild: v.picklist(['own-suit', 'any-suit', 'bottom-card']),
  forPlaces: v.boolean(),
};

/** The options that release 0.2.0 does not know, with their defaults. */
const LATER_OPTIONS = { openingWild: 'own-suit', forPlaces: false } as const;

/**
 * Leaves out each later option that nobody chose. A witness holds a game's options, and digests of views that have them,
 * so one more key would fail every witness of 0.2.0. A page of 0.2.0 could not load the proof either.
 */
function withoutUnchosen(options: MauMauOptions, overrides: Partial<MauMauOptions>): MauMauOptions {
  const kept = { ...options };
  const isUnchosen = (key: keyof typeof LATER_OPTIONS): boolean =>
    overrides[key] === undefined && options[key] === LATER_OPTIONS[key];
  if (isUnchosen('openingWild')) delete kept.openingWild;
  if (isUnchosen('forPlaces')) delete kept.forPlaces;
  return kept;
}

/** Why options do not go together. A form shows these, so they can be translated. */
export const MISFITS = {
  noStock: 'options.handSize leaves no stock with these packs and players.',
  noTwins: 'options.jumpIn needs options.packs to be 2.',
  tooManyGifts: 'options.cutGifts must not be more than handSize.',
  tooManySpecials: 'options.cutGifts must be 0 if over three quarters of the cards have effects.',
  endless:
    'options.points must make some card worth more than 0, or the match cannot end without maxRounds.',
};

export function assertOption(condition: boolean, problem: string): void {
  if (!condition) throw new CardGameError('invalid-options', problem);
}

/** A limit of a stranger's game: `most` if they set none. Without limits, house rules could make a game that never ends. */
export function limitedTo(most: number, key: string, chosen: number | null | undefined): number {
  assertOption((chosen ?? most) <= most, `options.${key} may be ${most} at most on this server.`);
  return chosen ?? most;
}

export const optionRules = {
  defaults: {
    ...mauMauPresets.balkan,
    handSize: 6,
    packs: 1,
    drawUntilFit: false,
    forgottenCall: 2,
    jumpIn: false,
    showHands: false,
    stalemateAfter: null,
    ...LATER_OPTIONS,
  },
  presets: mauMauPresets,
  inEverySave: [
    'packSize',
    'packs',
    'handSize',
    'dealer',
    'shuffle',
    'cutGifts',
    'effects',
    'openingCard',
    'voluntaryDraw',
    'afterDraw',
    'stackPenalties',
    'penaltyEndsTurn',
    'skipDefence',
    'wildOnWild',
    'lastCardCall',
    'wildFinish',
    'points',
    'winnerPoints',
  ],
  schema: v.object(optionFields),

  fit(chosen, { players, preset, overrides }) {
    const crazyEightsHand = players === 2 ? 7 : 5;
    const handSize =
      overrides.handSize ?? (preset === 'crazy-eights' ? crazyEightsHand : chosen.handSize);
    const leavesStock = (packs: number): boolean =>
      packs * chosen.packSize > players * handSize + 1;
    const packs = overrides.packs ?? (leavesStock(1) && !chosen.jumpIn ? 1 : 2);
    const cutGifts = overrides.cutGifts ?? Math.min(chosen.cutGifts, handSize);
    const options = withoutUnchosen({ ...chosen, handSize, packs, cutGifts }, overrides);

    assertOption(leavesStock(packs), MISFITS.noStock);
    assertOption(!options.jumpIn || packs === 2, MISFITS.noTwins);
    assertOption(options.dealer < players, `options.dealer must be a seat below ${players}.`);
    assertOption(cutGifts <= handSize, MISFITS.tooManyGifts);
    const pack = packFor(options);
    const specials = pack.cards.filter((card) => effectOf(pack, card)).length;
    assertOption(cutGifts === 0 || specials <= 0.75 * pack.cards.length, MISFITS.tooManySpecials);
    return options;
  },

  forStrangers: (options) => ({
    ...options,
    stalemateAfter: limitedTo(5000, 'stalemateAfter', options.stalemateAfter),
  }),
} satisfies OptionRules<MauMauOptions, MauMauPreset>;
