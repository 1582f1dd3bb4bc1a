// Numbers, scores, seats that go out, under, teams and giving up, all in one game.
import { Deck, createGame, loadGame, playGame, searchBot } from 'cardtable';
import { defineGame, quickBot } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { times } from '../support/helpers.js';
import { ZONES } from './sandbox.js';

function passOn(t) {
  if (t.active.length < 2 || t.stock.size === 0) t.end();
  else t.turn = t.next();
}

const medley = defineGame({
  id: 'medley',
  players: { min: 3, max: 4 },
  teamsFor: ({ players }) =>
    players === 4
      ? [
          [0, 2],
          [1, 3],
        ]
      : undefined,
  deck: () => Deck.standard({ ranks: ['A', 'K', 'Q'] }),
  zones: ZONES,
  playOn: ({ rounds }) => rounds < 3,
  setup(t) {
    t.stock.deal(2, t.hand);
    t.stock.draw(1, t.stock.under, 'face-up');
    t.waitFor(t.seats);
  },
  moves(move) {
    const inTurn = move.when((t) => t.waiting.length === 0);
    return {
      bid: move
        .when((t) => t.waiting.length > 0)
        .sealed()
        .number('points', { min: -50, max: 50 })
        .do((t, me, { points }) => t.score(me, points, ['a bid of {points}', { points }])),
      bury: inTurn
        .card('card', (t, me) => t.hand(me))
        .rule(
          ['No {suit}.', (t, me, { card }) => ({ suit: card.suit })],
          (t, me, { card }) => card.suit !== 'spades',
        )
        .do((t, me, { card }) => {
          t.hand(me).move(card, t.stock.under, 'shown');
          t.say(['buries {card} in {zone}', { card, zone: t.stock }], me);
          t.stock.draw(2, t.hand(me));
          passOn(t);
        }),
      fold: inTurn.do((t, me) => (t.sitOut(me), passOn(t))),
      oust: inTurn
        .when((t) => t.round > 0)
        .seat('seat', (t) => t.out)
        .do((t, me, { seat }) => (t.eliminate(seat), t.stock.draw(1, t.pile), passOn(t))),
      resign: inTurn.lastResort().do((t, me) => (t.eliminate(me), passOn(t))),
    };
  },
});

describe.each([3, 4])('for %d seats', (players) => {
  it('views, positions, samples and saves agree', () => {
    const { skipped, coverage } = checkRules(medley, { players, games: 4 });
    expect(skipped).toEqual(['quick-moves']);
    const { resign, ...others } = coverage.moves;
    expect(Math.min(...Object.values({ ...others, ...coverage.rules }))).toBeGreaterThan(0);
  });

  it('bots play from a stacked deal to the end, and never resign', async () => {
    const game = createGame(medley, { players, seed: 1, position: { zones: {}, stacked: ['AS'] } });
    const botAt = (seat) => (seat % 2 ? quickBot(medley) : searchBot(medley, { iterations: 10 }));
    await playGame(game, times(players, botAt));
    const save = game.save();
    expect(save.moves.map(({ move }) => move.type)).not.toContain('resign');
    expect(game.result.reason).toBe('finished');
    expect(loadGame(medley, JSON.stringify(save)).result).toEqual(game.result);
  });
});
