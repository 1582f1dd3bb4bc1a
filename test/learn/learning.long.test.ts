import { RANKS, createGame, playGame } from 'cardtable';
import { learnedBot } from 'cardtable/learn';
import { trainBot } from 'cardtable/train';
import { describe, expect, it } from 'vitest';
import { inputFor } from '../support/helpers.js';
import { faceDown, nim, overOrUnder, peeking, roundabout, slap } from './toy-games.js';

function nimWith(left) {
  const game = createGame(nim, { seed: 'nim' });
  while (game.view(0).zones.stock.length > left) game.play(game.turn, { type: 'take', count: 1 });
  return game;
}

const holding = (rules, rank) => {
  const others = RANKS.filter((other) => other !== rank).map((other) => `${other}S`);
  return createGame(rules, { position: { zones: { stock: others, hand: [[`${rank}S`]] } } });
};

describe('Nim', async () => {
  const { model, report } = await trainBot(nim, { rounds: 20_000, seed: 'nim' });

  it.each(['normal', 'strong'])('is played perfectly at the %s level', async (level) => {
    const bot = learnedBot(nim, model, { level });
    for (const left of [2, 4, 5, 7, 8])
      expect(await bot(inputFor(nimWith(left)))).toEqual({ type: 'take', count: left % 3 });
  });

  it('is reported as better than random play', () => {
    expect(report).toMatchObject({ rounds: 20_000, improved: true, lostWorkers: 0 });
    // It always wins when it starts. Otherwise random play must find the one right move three times, twice by choice.
    expect(report.winRate.interval[0]).toBeLessThan(1 - 1 / 16);
    expect(report.winRate.interval[1]).toBeGreaterThan(1 - 1 / 16);
    expect(report.curve.at(-1).rounds).toBe(20_000);
  });

  it('is played perfectly by the strong level with a model that has learnt nothing', async () => {
    const { model: blank } = await trainBot(nim, { rounds: 1, seed: 'blank' });
    const bot = learnedBot(nim, blank, { level: 'strong' });
    expect(await bot(inputFor(nimWith(2)))).toEqual({ type: 'take', count: 2 });
  });

  it('is not forgotten by a model that goes on from this one', async () => {
    const later = await trainBot(nim, { from: model, rounds: 10, seed: 'later' });
    const bot = learnedBot(nim, later.model);
    for (const left of [2, 4, 5, 7, 8])
      expect(bot(inputFor(nimWith(left)))).toEqual({ type: 'take', count: left % 3 });
  });
});

it.each([
  ['the lowest score wins', overOrUnder],
  ['the quick move looks at the hidden card', peeking],
])('learns the odds of a hidden card, where %s', async (_, rules) => {
  const { model, report } = await trainBot(rules, { rounds: 40_000, seed: 'odds' });
  const bot = learnedBot(rules, model);
  for (const rank of ['2', '3', '4', '5', '6'])
    expect(bot(inputFor(holding(rules, rank))).on).toBe('under');
  for (const rank of ['10', 'J', 'Q', 'K', 'A'])
    expect(bot(inputFor(holding(rules, rank))).on).toBe('over');
  // The best bets are right 120 times in 156, so nothing honest is further ahead of a coin.
  expect(report.lead.interval[0]).toBeLessThan(120 / 156 - 1 / 2);
  expect(report.improved).toBe(true);
});

it('learns when to let a chance out of turn pass', async () => {
  const { model } = await trainBot(slap, { rounds: 8000, seed: 'slap' });
  for (const level of ['normal', 'strong']) {
    const bot = learnedBot(slap, model, { level });
    for (let seed = 0; seed < 10; seed++) {
      const game = createGame(slap, { seed });
      game.play(0, { type: 'turn' });
      const isRed = /[DH]$/.test(game.view(1).zones.pile[0]);
      expect(await bot.outOfTurn(inputFor(game, 1))).toEqual(isRed ? { type: 'slap' } : undefined);
    }
  }
});

it('gives a patience up when it can get nowhere new, and no sooner', async () => {
  const { model, report } = await trainBot(roundabout, { rounds: 50, seed: 'round' });
  expect(report.improved).toBe(false);
  for (const level of ['easy', 'normal', 'strong']) {
    const game = createGame(roundabout);
    await playGame(game, [learnedBot(roundabout, model, { level, iterations: 8 })], {
      maxMoves: 50,
    });
    expect(game.save().moves.map(({ move }) => move.type)).toEqual([
      'turn',
      'turn',
      'turn',
      'giveUp',
    ]);
  }
});

it('does not take a card that was chosen in secret for a random one, at the strong level', async () => {
  const { model } = await trainBot(faceDown, { rounds: 4000, seed: 1 });
  const [normal, strong] = ['normal', 'strong'].map((level) =>
    learnedBot(faceDown, model, { level }),
  );
  const game = createGame(faceDown, { seed: 1 });
  await playGame(game, [normal, strong]);
  expect(game.save().moves[1].move).toEqual({ type: 'spade' });
});
