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
