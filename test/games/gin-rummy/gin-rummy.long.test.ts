import { readFileSync } from 'node:fs';
import { createGame, createRandom, loadGame } from 'cardtable';
import { ginRummy } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { ginRummy as example } from '../../../examples/games/gin-rummy.js';
import { after, inputFor, times } from '../../support/helpers.js';
import { hasEachCardOnce as invariant, take } from '../melds/support.js';
import { expectVersion1, lastScores, playedOut, table, uncovered } from '../support.js';

const quick = (game) => quickBot(ginRummy)(inputFor(game));

it('conforms, with every move of version 2 made and every rule refusing', () => {
  const settings = [
    { invariant, games: 1, options: { target: 1 } },
    { invariant, games: 2, options: { target: 60, oklahoma: true, bigGin: true } },
  ];
  const onlyInVersion1 = ['meld', 'layOff', 'finish', 'It does not extend that meld.'];
  expect(uncovered(ginRummy, settings)).toEqual(onlyInVersion1);
});

it.each([{}, { oklahoma: true, bigGin: true }])(
  'is played to the target by the quick move, with %j',
  async (options) => {
    const game = await playedOut(ginRummy, { seed: 1, options });
    expect(Math.max(...game.result.scores)).toBeGreaterThanOrEqual(100);
  },
);

it('ends after ten rounds of 200 discards, if nobody draws from the stock', () => {
  const game = createGame(ginRummy, { seed: 1 });
  let discards = 0;
  for (; game.turn !== null; discards++) {
    after(game, take('discards'));
    after(
      game,
      game.legalMoves(game.turn).find(({ type }) => type === 'discard'),
    );
  }
  expect([discards, game.result.winners]).toEqual([2000, [0, 1]]);
});

// A second reckoning of a knock, by brute force, which shares no code with the game.
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const height = (code) => RANKS.indexOf(code.slice(0, -1)) + 1;

function isMeld(cards) {
  const heights = cards.map(height).sort((a, b) => a - b);
  const isRun = cards.every(
    (code, at) => code.at(-1) === cards[0].at(-1) && heights[at] === heights[0] + at,
  );
  return cards.length >= 3 && (isRun || heights[0] === heights.at(-1));
}

const subsets = (cards) =>
  times(2 ** cards.length, (bits) => cards.filter((_, at) => bits & (1 << at)));

/** Every way to put the cards into melds of their own or onto `targets`, with what is left over. */
function layOuts(cards, targets = []) {
  const onto = (target) =>
    subsets(cards).filter((some) => some.length > 0 && isMeld([...target, ...some]));
  const groups = [...subsets(cards).filter(isMeld), ...targets.flatMap(onto)];
  const found = [{ melds: [], rest: cards }];
  for (const group of groups) {
    for (const { melds, rest } of found.filter((way) =>
      group.every((code) => way.rest.includes(code)),
    ))
      found.push({ melds: [...melds, group], rest: rest.filter((code) => !group.includes(code)) });
  }
  return found.map(({ melds, rest }) => ({
    melds,
    count: rest.reduce((sum, code) => sum + Math.min(10, height(code)), 0),
  }));
}
const least = (ways) => Math.min(...ways.map(({ count }) => count));

function scoresOf(knocker, defender) {
  const ways = layOuts(knocker);
  const ours = least(ways);
  if (ours > 10) return undefined;
  if (ours === 0) return [least(layOuts(defender)) + 25, 0];
  const best = ways.filter(({ count }) => count === ours);
  const theirs = Math.max(...best.map(({ melds }) => least(layOuts(defender, melds))));
  return ours < theirs ? [theirs - ours, 0] : [0, ours - theirs + 25];
}

it('scores a knock as brute force does', () => {
  const random = createRandom('knocks');
  // With only six ranks, melds cross and lay-offs are common.
  const deck = RANKS.slice(0, 6).flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
  let knocks = 0;
  while (knocks < 60) {
    const pack = [...deck];
    const [knocker, defender] = times(2, () =>
      times(10, () => pack.splice(pack.indexOf(random.pick(pack)), 1)[0]),
    );
    const hand = [`${knocker.join(' ')} KS`, defender.join(' ')];
    const game = table(ginRummy, { hand }, { vars: { phase: 'discard' } });
    const [move, scores] = [{ type: 'knock', card: 'KS' }, scoresOf(knocker, defender)];
    expect(game.check(0, move).ok, hand[0]).toBe(scores !== undefined);
    if (!scores) continue;
    expect(lastScores(after(game, move)), hand.join(' / ')).toEqual(scores);
    knocks++;
  }
});

it.each([undefined, 37])('replays version 1, restarted every %s moves', (restartEvery) => {
  expectVersion1(ginRummy, example, { seed: restartEvery, moves: 300, restartEvery });
});

// Random play hardly ever knocks, so the quick move plays these up to each knock.
it.each([1, 2, 3])('replays the knocks and defences of version 1, with seed %i', (seed) => {
  const random = createRandom(seed);
  const old = createGame(example, { seed });
  const game = loadGame(ginRummy, old.save());
  while (old.turn !== null) {
    const moves = old.legalMoves(old.turn);
    expect(game.legalMoves(old.turn)).toEqual(moves);
    const move = moves.at(-1).type === 'finish' ? random.pick(moves) : quick(game);
    expect(after(game, move).position().zones).toEqual(after(old, move).position().zones);
  }
  expect(game.result).toEqual(old.result);
});

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/gin-rummy.json', 'utf8'));
  const game = loadGame(ginRummy, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
