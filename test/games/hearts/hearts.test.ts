import { createGame, loadGame } from 'cardtable';
import { hearts } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { hearts as example } from '../../../examples/games/hearts.js';
import { after, codes, inputFor, refusal } from '../../support/helpers.js';
import { expectVersion1, lastScores, table, told } from '../support.js';

const play = (card) => ({ type: 'play', card });
const playable = (game) =>
  game
    .legalMoves(game.turn)
    .map(({ card }) => card)
    .sort();
const heartsFrom = (ranks) => ranks.replace(/\S+/g, '$&H');
const TEN_HEARTS = heartsFrom('2 3 4 5 6 7 8 9 10 J');
const ALL_POINTS = `${TEN_HEARTS} QH KH AH QS`;

/** The last trick, which has no points and goes to seat 0. */
const lastTrick = (taken, rest) =>
  table(hearts, { hand: ['AC', '3C', '4C', '5C'], taken }, { round: 3, ...rest });
const finish = (game) => after(game, ...codes('AC 3C 4C 5C').map(play));

describe('the first trick', () => {
  const following = (hand, options) =>
    table(hearts, { hand: ['', hand, '3C', '4C'], trick: '2C' }, { turn: 1, options });

  it('takes no heart and no Q♠, but does take the J♦', () => {
    const game = following(`JD 4S QS ${TEN_HEARTS}`, { jackOfDiamonds: true });
    expect(playable(game)).toEqual(['4S', 'JD']);
    expect(game.check(1, play('QS')).message).toBe('No points on the first trick.');
  });

  it('takes any card with firstTrickPoints, or from a hand of nothing but points', () => {
    expect(playable(following(`JD 4S QS ${TEN_HEARTS}`, { firstTrickPoints: true }))).toHaveLength(
      13,
    );
    const game = following(`QS ${TEN_HEARTS} QH KH`);
    expect(playable(game)).toHaveLength(13);
    expect(after(game, play('2H')).view(0).vars.broken).toBe(true);
  });
});

describe('leading', () => {
  it('must be the Q♠ from a hand of that and hearts', () => {
    expect(playable(table(hearts, { hand: ['QS 5H 9H', '3C', '4C', '5C'] }))).toEqual(['QS']);
  });

  it.each([
    [false, ['8D']],
    [true, ['5H', '8D']],
  ])('after the Q♠, with queenBreaks %s, may be %j', (queenBreaks, leads) => {
    const hand = ['AS 8D 5H', 'QS 3C 6C', '2S 4C 7C', '3S 5C 8C'];
    const game = table(hearts, { hand }, { options: { queenBreaks } });
    expect(playable(after(game, ...codes('AS QS 2S 3S').map(play)))).toEqual(leads);
  });
});

describe('a round', () => {
  it.each([
    [0, 1],
    [1, 3],
    [2, 2],
  ])('%i passes from seat 0 to seat %i', (round, receiver) => {
    const game = createGame(hearts, { seed: 1, position: { zones: {}, stacked: ['2C'], round } });
    const passes = game.position().zones.hand.map((hand) => hand.slice(0, 3));
    after(game, ...passes.map((cards) => ({ type: 'pass', cards })));
    expect(game.position().zones.hand[receiver]).toEqual(expect.arrayContaining(passes[0]));
    expect([game.turn, playable(game)]).toEqual([receiver, ['2C']]);
  });

  it('counts the J♦ only with its option', () => {
    const taken = ['QS', `JD ${heartsFrom('2 3 4 5 6')}`, heartsFrom('7 8 9 10 J Q K A'), ''];
    expect(lastScores(finish(lastTrick(taken)))).toEqual([13, 5, 8, 0]);
    const options = { jackOfDiamonds: true };
    expect(lastScores(finish(lastTrick(taken, { options })))).toEqual([13, -5, 8, 0]);
  });

  it.each([
    ['add', false, [26, 26, 0, 26]],
    ['subtract', false, [0, 0, -26, 0]],
    ['add', true, [16, 26, 0, 26]],
    ['subtract', true, [-10, 0, -26, 0]],
  ])('scores a moon by %s, with the jack %s, as %j', (way, jackOfDiamonds, scores) => {
    const shot = (moon) =>
      finish(lastTrick(['JD', '', ALL_POINTS, ''], { options: { moon, jackOfDiamonds } }));
    expect(lastScores(shot(way))).toEqual(scores);

    const game = shot('choose');
    expect([game.turn, game.legalMoves(2).map(({ way }) => way)]).toEqual([2, ['add', 'subtract']]);
    expect(lastScores(after(game, { type: 'moon', way }))).toEqual(scores);
  });

  it('ends the game at the target, and equals share the win', () => {
    const [taken, totals] = [
      [TEN_HEARTS, 'QS', 'QH KH AH', ''],
      [90, 40, 50, 80],
    ];
    expect(finish(lastTrick(taken, { totals })).result).toMatchObject({
      scores: [100, 53, 53, 80],
      winners: [1, 2],
    });
    expect(finish(lastTrick(taken, { totals, options: { target: 101 } })).result).toBeNull();
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(hearts)(inputFor(game));

  it('holds on to the J♦, unless it takes the trick', () => {
    const last = (trick) =>
      table(
        hearts,
        { hand: ['3C', '4C', '5C', 'JD 2D'], trick },
        { turn: 3, options: { jackOfDiamonds: true } },
      );
    expect([quick(last('3D 4D 5D')), quick(last('3D 4D AD'))]).toEqual([play('JD'), play('2D')]);
  });

  it.each([
    [[80, 10, 30, 10], 'add'],
    [[80, 10, 40, 10], 'subtract'],
    [[70, 10, 40, 10], 'add'],
  ])('with the totals %j, scores a moon by %s', (totals, way) => {
    const rest = { totals, options: { moon: 'choose' }, vars: { points: [0, 0, 26, 0] } };
    expect(quick(finish(lastTrick(['', '', ALL_POINTS, ''], rest)))).toEqual({ type: 'moon', way });
  });
});

it('tells who takes a trick, and what was in it', () => {
  const diagram = { hand: ['3C', '4C', '5C', '2H 6C'], trick: 'AS QS 2S' };
  expect(told(hearts, table(hearts, diagram, { turn: 3 }), 3, play('2H'))).toEqual([
    expect.stringMatching(/ plays 2♥\.$/),
    'You take the trick, worth 14.',
    'You get the Q♠.',
  ]);
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(hearts).help(createGame(hearts, { options }).options).join(' ');
  expect(help({ target: 50, jackOfDiamonds: true })).toMatch(/has 50,.*J♦/);
  expect(help({})).not.toContain('J♦');
});

it('names a bad option', () => {
  expect(refusal(() => createGame(hearts, { options: { target: 501 } })).message).toMatch(
    /target must be a whole number from 1 to 500/,
  );
});

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(hearts, example, { moves: 70, restartEvery: 25 });
  });

  it('is not touched by options', () => {
    const old = table(example, { hand: ['', 'QS 4S', '3C', '4C'], trick: '2C' }, { turn: 1 });
    const save = { ...old.save(), options: { firstTrickPoints: false } };
    expect(playable(loadGame(hearts, save))).toEqual(['4S', 'QS']);
  });
});
