import { Card, RANKS, createRandom } from 'cardtable';
import { times } from '../../support/helpers.js';

const EFFECTS = ['draw-two', 'skip', 'wild', 'reverse', 'play-again', 'previous-draws-four'];

export const OPENING_WILDS = ['own-suit', 'any-suit', 'bottom-card'];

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

/** The same, with the house rules that no preset has drawn too. */
export function randomMauMauHouseRules(seed) {
  const { int, pick } = createRandom(`mau-mau house rules ${seed}`);
  const settings = randomMauMauSettings(seed);
  const jumpIn = int(3) > 0;
  const options = {
    ...settings.options,
    packSize: pick([settings.options.packSize, 36]),
    packs: jumpIn || settings.players > 4 ? 2 : settings.options.packs,
    cutGifts: Math.min(1, settings.options.cutGifts),
    effects: {
      ...settings.options.effects,
      [pick(RANKS)]: pick(['draw-three', 'draw-four']),
      [pick(Card.all).code]: 'draw-five',
    },
    drawUntilFit: int(2) === 0,
    forgottenCall: 1 + int(5),
    jumpIn,
    stalemateAfter: pick([7, 40, 300]),
    showHands: int(2) === 0,
    openingWild: pick(OPENING_WILDS),
    forPlaces: int(2) === 0,
  };
  return { ...settings, options };
}

export function randomMatchHouseRules(seed) {
  const settings = randomMauMauHouseRules(seed);
  return { ...settings, options: { ...settings.options, limit: 60, maxRounds: 1 + (seed % 4) } };
}
