// forPlaces and openingWild, under every preset and together with the other house rules.
import { createGame, createRandom, playGame, searchBot } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { OPENING_WILDS, randomMauMauHouseRules } from './settings.js';
import { PRESETS } from './table.js';

const TABLES = PRESETS.flatMap((preset, first) =>
  [2, 3, 5, 10].map((players, at) => ({
    preset,
    players,
    openingWild: OPENING_WILDS[(first + at) % 3],
  })),
);

describe.each([mauMau, mauMauMatch])('$id', (rules) => {
  const limits = rules === mauMauMatch && { limit: 30, maxRounds: 2 };

  it.each(TABLES)(
    'conforms under $preset for $players with $openingWild',
    ({ players, ...some }) => {
      const options = { ...some, ...limits, forPlaces: true, handSize: 3, stalemateAfter: 150 };
      expect(checkRules(rules, { players, options, games: 1, seed: players }).skipped).toEqual([]);
    },
  );

  it.each(OPENING_WILDS)('conforms under %s when half the cards are wild', (openingWild) => {
    const effects = { 7: 'wild', 8: 'wild', 9: 'wild', J: 'wild', K: 'draw-two' };
    for (const forPlaces of [false, true]) {
      const options = {
        ...limits,
        openingWild,
        forPlaces,
        effects,
        packSize: 32,
        handSize: 3,
        stalemateAfter: 60,
      };
      expect(
        checkRules(rules, { players: 4, options, games: 3, seed: openingWild }).skipped,
      ).toEqual([]);
    }
  });

  it.each(TABLES)(
    'is ended by bots for strangers under $preset for $players',
    async ({ players, ...some }) => {
      const chosen = createGame(rules, { players, options: { ...some, forPlaces: true } }).options;
      const options = rules.options.forStrangers(chosen);
      for (let seed = 0; seed < 5; seed++) {
        const bots = Array(players).fill(mauMauBot);
        if (seed === 0) bots[0] = searchBot(rules, { iterations: 2 });
        expect(await playGame(createGame(rules, { players, seed, options }), bots)).not.toBeNull();
      }
    },
  );
});

it('plays as without forPlaces until a seat is out, and from then on keeps that seat first', () => {
  let laterPlaces = 0;
  for (const settings of times(400, randomMauMauHouseRules)) {
    const [plain, game] = [false, true].map((forPlaces) =>
      createGame(mauMau, { ...settings, options: { ...settings.options, cutGifts: 0, forPlaces } }),
    );
    const random = createRandom(settings.seed);
    const seats = times(game.players, (seat) => seat);
    const emptied = [];
    while (!game.result) {
      const seat = random.pick(seats.filter((any) => game.legalMoves(any).length > 0));
      const move = random.pick(game.legalMoves(seat));
      if (!plain.result) plain.play(seat, move);
      game.play(seat, move);

      const { out, ...position } = game.position();
      if (position.hands[seat].length === 0) emptied.push(seat);
      expect(out).toEqual(emptied);
      expect(out.flatMap((any) => [...position.hands[any], ...game.legalMoves(any)])).toEqual([]);
      if (out.length === 0) expect(position).toEqual(plain.position());
    }
    const { reason, ranking, scores } = game.result;
    expect(reason).toBe(emptied.length === game.players - 1 ? 'finished' : 'blocked');
    expect(ranking.slice(0, emptied.length)).toEqual(emptied.map((seat) => [seat]));
    expect(game.events(null).flatMap(({ out, from }) => (out ? from.seat : []))).toEqual(emptied);
    const [first, ...others] = emptied;
    expect([scores[first], ...others.map((seat) => scores[seat])]).toEqual([
      plain.result.scores[first],
      ...others.map(() => 0),
    ]);
    laterPlaces += others.length;
  }
  expect(laterPlaces).toBeGreaterThan(100);
});
