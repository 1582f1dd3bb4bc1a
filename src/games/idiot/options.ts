import * as v from 'valibot';
import { CardGameError, RANKS, type OptionRules, type Rank, type Seat } from '../../index.js';
import { integerIn, rankKey, wholeNumber } from '../common/schemas.js';

const EFFECTS = ['reset', 'lower', 'burn', 'skip', 'transparent', 'reverse'] as const;
const JOKER_EFFECTS = ['reverse', 'transparent', 'skip', 'burn', 'pick-up'] as const;

/** What a rank does. `lower` makes the next card go under it; `reverse` turns the order of play. */
export type IdiotEffect = 'reset' | 'lower' | 'burn' | 'skip' | 'transparent' | 'reverse';

/** The options of Idiot. */
export interface IdiotOptions {
  /** What each rank does. */
  effects: Readonly<Partial<Record<Rank, IdiotEffect>>>;
  /** The ranks that go on anything. */
  wild: readonly Rank[];
  /** When a seat may try the stock's top card blind. */
  chance: 'never' | 'when-stuck' | 'always' | 'on-pick-up';
  /** Who moves after a pick-up. */
  afterPickUp: 'next' | 'same';
  /** Whether a seat that could play may pick up instead. */
  voluntaryPickUp: boolean;
  /** Whether a seat that is down to its face-up cards takes one of them with the pile. */
  takeFaceUp: boolean;
  /** Who starts. */
  firstPlayer: 'lowest-card' | Seat;
  /** How many packs. By default, one for up to five players. */
  packs: 1 | 2;
  /** How many moves without progress end the game. */
  stalemateAfter: number;
  /** Wild ranks that, on a `lower` card, must be of equal or lower rank like any other. By default, none. */
  boundByLower?: readonly Rank[];
  /** Whether a play of `skip` cards passes over one seat, which is the default, or one for each card. */
  skips?: 'once' | 'per-card';
  /** Whether a seat may play out of turn to make the pile's top four cards of one rank. Off by default. */
  completeFour?: boolean;
  /** Whether, with the stock empty, a play of the whole hand may add face-up cards of its rank. Off by default. */
  handWithFaceUp?: boolean;
}

/** The options of Idiot with jokers. */
export interface IdiotJokersOptions extends IdiotOptions {
  /** How many packs, each with two jokers. By default, one for up to six players. */
  packs: 1 | 2;
  /** What a play of jokers does: by default, `reverse`. `pick-up` makes the next seat take the pile. A game's own options always have it. */
  joker?: 'reverse' | 'transparent' | 'skip' | 'burn' | 'pick-up';
}

/** The names of Idiot's presets. */
export type IdiotPreset = 'idiot' | 'idiot-2008' | 'shithead';

type Preset = Readonly<Omit<IdiotOptions, 'packs'>>;

const standard: Preset = Object.freeze({
  effects: Object.freeze({ 2: 'reset', 5: 'lower', 10: 'burn' }),
  wild: Object.freeze<Rank[]>(['2', '5', '10']),
  chance: 'when-stuck',
  afterPickUp: 'next',
  voluntaryPickUp: true,
  takeFaceUp: false,
  firstPlayer: 'lowest-card',
  stalemateAfter: 200,
});

/** Each preset's values, without `packs`, which depends on the number of players, or the house rules that no preset has. */
export const idiotPresets: Readonly<Record<IdiotPreset, Readonly<Omit<IdiotOptions, 'packs'>>>> =
  Object.freeze({
    idiot: standard,
    'idiot-2008': Object.freeze({
      ...standard,
      chance: 'on-pick-up',
      afterPickUp: 'same',
      firstPlayer: 0,
    }),
    shithead: Object.freeze({
      ...standard,
      effects: Object.freeze({ 2: 'reset', 10: 'burn' }),
      wild: Object.freeze<Rank[]>(['2', '10']),
      chance: 'never',
      takeFaceUp: true,
    }),
  });

/** Each seat gets this many cards face down, face up and to the hand. */
export const ROW_SIZE = 3;

/** The options of Idiot's first release. */
const FIRST_OPTIONS = [
  'effects',
  'wild',
  'chance',
  'afterPickUp',
  'voluntaryPickUp',
  'takeFaceUp',
  'firstPlayer',
  'packs',
  'stalemateAfter',
];

const optionSchemas = {
  effects: v.record(rankKey, v.picklist(EFFECTS)),
  wild: v.array(v.picklist(RANKS)),
  chance: v.picklist(['never', 'when-stuck', 'always', 'on-pick-up']),
  afterPickUp: v.picklist(['next', 'same']),
  voluntaryPickUp: v.boolean(),
  takeFaceUp: v.boolean(),
  firstPlayer: v.union([v.literal('lowest-card'), wholeNumber], 'expected "lowest-card" or a seat'),
  packs: v.picklist([1, 2]),
  stalemateAfter: integerIn(1),
  boundByLower: v.array(v.picklist(RANKS)),
  skips: v.picklist(['once', 'per-card']),
  completeFour: v.boolean(),
  handWithFaceUp: v.boolean(),
};

/** Fits the options to the table, for packs of so many cards. */
function fitFor(packSize: number): OptionRules<IdiotOptions, IdiotPreset>['fit'] {
  return (options, { players, overrides }) => {
    const fewestPacks = players * 3 * ROW_SIZE <= packSize ? 1 : 2;
    const packs = overrides.packs ?? fewestPacks;
    if (packs < fewestPacks) {
      throw new CardGameError('invalid-options', `options.packs must be 2 for ${players} players.`);
    }
    if (options.firstPlayer !== 'lowest-card' && options.firstPlayer >= players) {
      throw new CardGameError(
        'invalid-options',
        `options.firstPlayer must be a seat below ${players}.`,
      );
    }
    return { ...options, packs };
  };
}

export const optionRules: OptionRules<IdiotOptions, IdiotPreset> = {
  defaults: {
    ...standard,
    packs: 1,
    boundByLower: [],
    skips: 'once',
    completeFour: false,
    handWithFaceUp: false,
  },
  presets: idiotPresets,
  inEverySave: FIRST_OPTIONS,
  schema: v.object(optionSchemas),
  fit: fitFor(52),
};

export const jokerOptionRules: OptionRules<IdiotJokersOptions, IdiotPreset> = {
  defaults: { ...optionRules.defaults, joker: 'reverse' },
  presets: idiotPresets,
  inEverySave: [
    ...FIRST_OPTIONS,
    'boundByLower',
    'skips',
    'completeFour',
    'handWithFaceUp',
    'joker',
  ],
  schema: v.object({ ...optionSchemas, joker: v.picklist(JOKER_EFFECTS) }),
  fit: fitFor(54),
};
