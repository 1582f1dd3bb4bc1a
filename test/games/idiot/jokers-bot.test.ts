import { createRandom, searchBot } from 'cardtable';
import { idiot, idiotBot, idiotWithJokers } from 'cardtable/idiot';
import { describe, expect, it } from 'vitest';
import { after, inputFor, times } from '../../support/helpers.js';
import { JOKER_VALUES } from './settings.js';
import { arrange, jokerTable, play, table } from './table.js';

const sampleOf = (game, seed = 0, rules = idiotWithJokers) =>
  rules.sample(game.view(0), { seat: 0, random: createRandom(seed) });

describe.each(JOKER_VALUES)('under %s', (joker) => {
  const choice = (diagram, options) =>
    idiotBot(inputFor(jokerTable(diagram, { joker, ...options })));

  it('the bot lays a joker face up, as it does a ten', () => {
    expect(choice({ seats: ['RJ 10C 3C / AS KS 2C', '4D'], arranging: [0] })).toEqual(
      arrange('10C AS RJ'),
    );
  });

  it.each([
    ['RJ AS', 'AS'],
    ['RJ 2C', '2C'],
    ['RJ BJ 6C', 'RJ'],
    ['RJ BJ / 6C', 'RJ'],
    ['RJ BJ', 'RJ BJ'],
  ])('the bot answers a king from %s with %s', (cards, played) => {
    expect(choice({ seats: [cards, '/ 4D'], pile: '3C 4C 6D 7D KS' })).toEqual(play(played));
  });

  it('the bot takes a face-up joker along only to go out', () => {
    const from = (cards) => choice({ seats: [cards, '4D'] }, { handWithFaceUp: true });
    expect([from('RJ / BJ'), from('RJ / BJ / 3C')]).toEqual([play('RJ BJ'), play('RJ')]);
  });

  it('the estimate counts a joker as a ten', () => {
    const diagram = (card) => ({ seats: [`${card} 6C / 7C`, '/ 4D'], stock: '8C', pile: 'KS' });
    const withTen = idiot.estimate(sampleOf(table(diagram('10C')), 0, idiot), 0, 100);
    const withJoker = idiotWithJokers.estimate(
      sampleOf(jokerTable(diagram('RJ'), { joker })),
      0,
      100,
    );
    expect([withJoker, withTen > 0 && withTen < 1]).toEqual([withTen, true]);
  });
});

it('samples remember a joker that was picked up, and deal the unseen one anywhere', () => {
  const stock = '2C 3C 4C 6C 7C 8C 9C JC QC KC AC';
  const game = jokerTable({ seats: ['3D', '4D'], pile: 'KS RJ', stock, turn: 1 });
  after(game, { type: 'pickUp' });
  const samples = times(40, (seed) => idiotWithJokers.toPosition(sampleOf(game, seed)));
  expect(
    samples.every(({ seats, stock }) => seats[1].hand.includes('RJ') && !stock.includes('RJ')),
  ).toBe(true);
  expect(new Set(samples.map(({ stock }) => stock.includes('BJ')))).toEqual(new Set([true, false]));
});

it('search spends a joker to keep the other seat from going out', () => {
  // The ten would go on the ace and win. After the joker, the other seat picks up, and the ace wins.
  const game = jokerTable({ seats: ['RJ AS', '/ 10C'], pile: '4C' }, { joker: 'pick-up' });
  expect(searchBot(idiotWithJokers, { iterations: 60 })(inputFor(game))).toEqual(play('RJ'));
});
