import { asyncSearchBot, createGame, playGame, searchBot } from 'cardtable';
import { defineGame, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { hearts } from '../../examples/games/hearts.js';
import { times } from '../support/helpers.js';
import { ZONES, zonesOf } from './sandbox.js';

// Every hand has a spade, which the rules rely on and no guess knows.
const spadeOf = (t, seat) => t.hand(seat).filter(({ suit }) => suit === 'spades')[0].code;
const spadesOnly = (isSealed) =>
  defineGame({
    id: 'spades-only',
    players: 3,
    zones: ZONES,
    setup() {},
    moves: (move) => ({
      name: (isSealed ? move.sealed() : move)
        .choose('code', (t, me) => [spadeOf(t, me), 'none'])
        .do((t) => t.waiting.length === 0 && t.end()),
    }),
    quickMove: (t, me) => (
      t.others(me).map((seat) => spadeOf(t, seat)),
      { type: 'name', code: 'none' }
    ),
  });
const WAITING = { zones: zonesOf({ hand: ['2S', '3S', '4S'] }), waiting: [0, 1, 2] };

describe.each([
  ['searchBot', (rules) => searchBot(rules, { iterations: 20 })],
  ['asyncSearchBot', (rules) => asyncSearchBot(rules, { iterations: 20 })],
  ['quickBot', quickBot],
])('%s plays on', (_, botFor) => {
  it.each([
    [
      'Hearts without the 2♣',
      hearts,
      { zones: zonesOf({ hand: ['AS 2D', 'QS KS', '5D 4S', 'QD 5S'] }) },
      8,
    ],
    ['rules that throw on a guess', spadesOnly(false), WAITING, 3],
    ['rules that throw on a guess at a sealed move', spadesOnly(true), WAITING, 3],
  ])('in %s', async (_, rules, position, maxMoves) => {
    for (let seed = 0; seed < 4; seed++) {
      const game = createGame(rules, { position, seed });
      await playGame(
        game,
        times(game.players, () => botFor(rules)),
        { maxMoves },
      );
      expect(game.moveCount).toBe(maxMoves);
    }
  });
});
