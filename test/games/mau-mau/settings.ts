import { Card, RANKS, createRandom } from 'cardtable';
import { times } from '../../support/helpers.js';

const EFFECTS = ['draw-two', 'skip', 'wild', 'reverse', 'play-again', 'previous-draws-four'];

/** Players and options drawn from the seed. */
export function randomMauMauSettings(seed) {
  const { int, pick } = createRandom(`mau-mau ${seed}`);
  const flag = () => pick([true, false]);
  const players = 2 + int(9);
  const handSize = 1 + int(6);
  const options = {
    packSize: pick([32, 52]),
    packs: players * handSize > 30 ? 2 : pick([1, 2]),
    handSize,
    dealer: int(players),
    shuffle: pick(['swaps', 'fisher-yates']),
    cutGifts: Math.min(int(4), handSize),
    effects: Object.fromEntries(
      times(int(7), () => [int(4) ? pick(RANKS) : pick(Card.all).code, pick(EFFECTS)]),
    ),
    openingCard: pick(['plain', 'as-played', 'redraw']),
    voluntaryDraw: flag(),
    afterDraw: pick(['play-drawn', 'play-any', 'end-turn']),
    stackPenalties: flag(),
    penaltyEndsTurn: flag(),
    skipDefence: flag(),
    wildOnWild: flag(),
    lastCardCall: flag(),
    wildFinish: pick(['plain', 'double', 'lay-down']),
    points: { [pick(RANKS)]: int(50) },
    winnerPoints: pick([0, -10]),
  };
  return { players, options, seed };
}

export function randomMatchSettings(seed) {
  const settings = randomMauMauSettings(seed);
  return { ...settings, options: { ...settings.options, limit: 40 } };
}
