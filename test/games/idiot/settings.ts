import { RANKS, createRandom } from 'cardtable';
import { times } from '../../support/helpers.js';

const EFFECTS = ['reset', 'lower', 'burn', 'skip', 'transparent', 'reverse'];

/** Players and options drawn from the seed. */
export function randomIdiotSettings(seed) {
  const { int, pick } = createRandom(`idiot ${seed}`);
  const players = 2 + int(9);
  const options = {
    effects: Object.fromEntries(times(int(7), () => [pick(RANKS), pick(EFFECTS)])),
    wild: RANKS.filter(() => int(5) === 0),
    chance: pick(['never', 'when-stuck', 'always', 'on-pick-up']),
    afterPickUp: pick(['next', 'same']),
    voluntaryPickUp: pick([true, false]),
    takeFaceUp: pick([true, false]),
    firstPlayer: pick(['lowest-card', int(players)]),
    packs: players > 5 ? 2 : pick([1, 2]),
    stalemateAfter: pick([1, 10, 40]),
  };
  return { players, options, seed };
}

/** The same, with the house rules that no preset has drawn too. */
export function randomIdiotHouseRules(seed) {
  const { int, pick } = createRandom(`idiot house rules ${seed}`);
  const settings = randomIdiotSettings(seed);
  const options = {
    ...settings.options,
    effects: { ...settings.options.effects, [pick(RANKS)]: 'skip', [pick(RANKS)]: 'lower' },
    boundByLower: settings.options.wild.filter(() => int(2) === 0),
    skips: pick(['once', 'per-card']),
    completeFour: int(4) > 0,
    handWithFaceUp: int(4) > 0,
    stalemateAfter: 40,
  };
  return { ...settings, options };
}

export const JOKER_VALUES = ['reverse', 'transparent', 'skip', 'burn', 'pick-up'];

/** The values of `joker` come by turns, so that a few seeds have them all. */
function withJokers({ players, options, seed }) {
  const joker = JOKER_VALUES.at(-(seed % JOKER_VALUES.length));
  const packs = players === 6 ? 1 + (seed % 2) : options.packs;
  return { players, options: { ...options, joker, packs }, seed };
}

export const randomJokerSettings = (seed) => withJokers(randomIdiotSettings(seed));
export const randomJokerHouseRules = (seed) => withJokers(randomIdiotHouseRules(seed));
