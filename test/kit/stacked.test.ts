import { Card, loadGame } from 'cardtable';
import { expect, it } from 'vitest';
import { codes, refusal, times } from '../support/helpers.js';
import { samplesOf, sandbox } from './sandbox.js';

const DEALING = {
  vars: { dealer: -1 },
  playOn: () => true,
  setup: (t) => (t.stock.deal(1, t.hand), (t.vars.dealer = t.round % 3)),
};
const stack = (text, rest = {}, seed = 1, definition = {}) =>
  sandbox({ zones: {}, stacked: codes(text), ...rest }, { ...DEALING, ...definition }, seed);

it('runs setup with the first card drawn first, and the rest shuffled', () => {
  const deals = times(8, (seed) => stack('AS KH', {}, seed).game.position().zones);
  for (const { hand, stock } of deals) {
    expect(hand.slice(0, 2)).toEqual([['AS'], ['KH']]);
    expect(new Set([...hand.flat(), ...stock]).size).toBe(52);
  }
  expect(new Set(deals.map(({ hand }) => hand[2][0])).size).toBeGreaterThan(4);
});

it('takes a round and totals, and deals later rounds as usual', () => {
  const { rules, game, run } = stack('AS KH QD', { round: 4, totals: [1, 2, 3] });
  const first = game.position();
  expect(first).toMatchObject({ round: 4, totals: [1, 2, 3], vars: { dealer: 1 } });
  run((t) => t.end());
  expect(game.position().zones.hand).not.toEqual(first.zones.hand);
  const loaded = loadGame(rules, JSON.stringify(game.save()));
  expect(loaded.position()).toEqual(game.position());
  loaded.undo();
  expect(loaded.position()).toEqual(first);
});

it('tells nobody what was stacked', () => {
  const [{ rules, game }, other] = [stack('AS KH'), stack('AS 2D')];
  expect([game.view(0), game.events(0)]).toEqual([other.game.view(0), other.game.events(0)]);
  expect(samplesOf(rules, game, 0).some(({ hand }) => hand[1][0] !== 'KH')).toBe(true);
});

it('stacks twins', () => {
  const { game } = stack('AS AS', {}, 1, { deck: () => codes('AS 2S AS').map(Card.of) });
  expect(game.position().zones.hand).toEqual([['AS'], ['AS'], ['2S']]);
});

it.each([
  ['AS', { stacked: ['AS', 'AS'] }],
  ['ZZ', { stacked: ['ZZ'] }],
  ['stacked must be a list', { stacked: 'AS' }],
  ['zones must be {}', { zones: { open: ['2C'] } }],
  ['turn cannot go with stacked', { turn: 1 }],
  ['did you mean "stacked"', { stack: [] }],
])('refuses a position, naming %s', (cause, rest) => {
  expect(refusal(() => stack('KH', rest))).toMatchObject({
    code: 'invalid-position',
    message: expect.stringContaining(cause),
  });
});
