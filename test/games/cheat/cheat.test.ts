import { RANKS, createGame, createRandom, loadGame } from 'cardtable';
import { cheat } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { cheat as example } from '../../../examples/games/cheat.js';
import {
  after,
  codes,
  expectMean,
  inputFor,
  judge,
  refusal,
  times,
} from '../../support/helpers.js';
import { expectVersion1, stacked, table, told } from '../support.js';

const [BELIEVE, CHALLENGE] = [{ type: 'believe' }, { type: 'challenge' }];
const ALL_BELIEVE = [BELIEVE, BELIEVE, BELIEVE];
const claim = (cards) => ({ type: 'claim', cards: codes(cards) });
const name = (rank) => ({ type: 'name', rank });
const sizes = (game) => game.view(0).zones.hand.map((hand) => hand.length);
const ranksOffered = (game) => game.legalMoves(game.turn).map(({ rank }) => rank);

const HANDS = ['AS AD 9D 9H 9S', '2C 3C', '4C 5C', '6C 7C'];
const small = (rest, rules = cheat) => table(rules, { hand: HANDS, pile: 'KH' }, rest);

it.each([
  [3, [18, 17, 17]],
  [6, [9, 9, 9, 9, 8, 8]],
])('deals every card to %i seats, and seat 0 starts', (players, hands) => {
  const game = stacked(cheat, '', { players });
  expect([sizes(game), game.turn]).toEqual([hands, 0]);
});

describe('a claim', () => {
  it('is of one to four cards', () => {
    const claims = ['', 'AS', 'AS AD 9D 9H', 'AS AD 9D 9H 9S'].map(claim);
    expect(claims.map((move) => judge(small(), move) === 'ok')).toEqual([false, true, true, false]);
  });

  it.each([
    ['AS 9D', [6, 2, 2, 2]],
    ['AS AD', [3, 2, 2, 5]],
  ])('of %s as aces, once challenged, leaves hands of %j', (cards, hands) => {
    const game = after(small(), claim(cards), BELIEVE);
    game.play(3, CHALLENGE);
    expect([sizes(game), game.legalMoves(2)]).toEqual([hands, []]);
    expect(game.view(0)).toMatchObject({ turn: 1, vars: { rank: '2' }, zones: { pile: [] } });
  });

  it('that all believe joins the pile unseen, and aces follow kings', () => {
    const game = after(small({ vars: { rank: 'K' } }), claim('9D'), ...ALL_BELIEVE);
    expect(game.view(1)).toMatchObject({ vars: { rank: 'A' }, zones: { pile: ['??', '??'] } });
    expect(JSON.stringify(game.events(1))).not.toContain('9D');
  });

  it('is told in words, and so is its challenge', () => {
    expect(told(cheat, small(), 0, claim('9D'))).toEqual(['You claim one ace.']);
    const game = small({ vars: { rank: '6' } });
    expect(told(cheat, game, 0, claim('9D 9H'), 2)).toEqual(['Fox claims two sixes.']);
    expect(told(cheat, game, 2, CHALLENGE, 2)).toEqual([
      'You challenge.',
      'Fox lied: it was 9♦ 9♥.',
      'Fox takes 3 cards.',
    ]);
  });
});

describe('the rank', () => {
  it('is not named while ranks go up', () => {
    expect(judge(small(), name('A'))).toBe('not-now');
  });

  it('is named first, from all thirteen on the first turn, and need not be held', () => {
    const game = small({ options: { ranks: 'near' } });
    expect(ranksOffered(game)).toEqual(RANKS);
    after(game, name('Q'));
    expect([game.turn, judge(game, name('Q')), judge(game, claim('AS'))]).toEqual([
      0,
      'not-now',
      'ok',
    ]);
  });

  it.each([
    ['near', 'K', ['Q', 'K', 'A']],
    ['near', 'A', ['K', 'A', '2']],
    ['near', '2', ['A', '2', '3']],
    ['any', 'K', RANKS],
  ])('with %s, after %s, may be %j, challenged or not', (ranks, rank, next) => {
    for (const answers of [ALL_BELIEVE, [CHALLENGE]]) {
      const game = after(small({ options: { ranks } }), name(rank), claim('AS'), ...answers);
      expect([game.turn, ranksOffered(game)]).toEqual([1, next]);
    }
  });

  it('that was named is the one that a challenge goes by', () => {
    const game = after(small({ options: { ranks: 'any' } }), name('9'), claim('9D 9H'), CHALLENGE);
    expect(sizes(game)).toEqual([3, 5, 2, 2]);
  });
});

describe('the end', () => {
  function lastCard(card) {
    const rest = RANKS.flatMap((rank) => [...'CDHS'].map((suit) => rank + suit)).filter(
      (code) => code !== card,
    );
    const [pile, ...others] = [6, 10, 15, 20].map((count) => rest.splice(0, count).join(' '));
    return after(table(cheat, { hand: [card, ...others], pile }), claim(card));
  }

  it('comes when a last card proves true, or is believed', () => {
    expect(after(lastCard('AS'), CHALLENGE).result).toMatchObject({
      scores: [0, 17, 15, 20],
      winners: [0],
    });
    expect(after(lastCard('9S'), ...ALL_BELIEVE).result.scores).toEqual([0, 10, 15, 20]);
  });

  it('does not come when it was a lie', () => {
    const game = after(lastCard('9S'), CHALLENGE);
    expect([game.result, sizes(game)[0]]).toEqual([null, 7]);
  });

  it('comes when the last claim allowed is settled, and is announced', () => {
    const game = stacked(cheat, '2S 2H 2D 2C 3S 3H 3D 3C 4S', {
      players: 4,
      options: { maxClaims: 2 },
    });
    after(game, claim('2S 3S 4S'), ...ALL_BELIEVE, claim('2H'), BELIEVE, BELIEVE);
    expect(game.result).toBeNull();
    expect(told(cheat, game, game.turn, BELIEVE)).toContain(
      'That was the last claim allowed, so the fewest cards win.',
    );
    expect(game.result).toMatchObject({ scores: [10, 12, 13, 13], ranking: [[0], [1], [2, 3]] });
  });
});

describe('the quick move', () => {
  const bot = quickBot(cheat);
  const quick = (game) => bot(inputFor(game));
  const answering = (first, cards, pile) =>
    after(table(cheat, { hand: [first, 'AC AH 5D', '4C', '6C'], pile }), claim(cards));
  const BIG_PILE = '2D 2H 2S 3D 3H 3S 4D 4H';

  it('names the rank that it has most of, and lays them all', () => {
    const game = small({ options: { ranks: 'any' } });
    expect(quick(game)).toEqual(name('9'));
    expect(quick(after(game, name('9')))).toEqual(claim('9D 9H 9S'));
  });

  it('lies with the card that it needs last', () => {
    // With four seats, the seat that lays aces next lays fives, then nines, and tens last.
    expect(quick(table(cheat, { hand: ['5S 10S 9S', '2C', '3C', '4C'] }))).toEqual(claim('10S'));
  });

  it('challenges a claim that cannot be true, and a seat’s last cards', () => {
    expect(quick(answering('7S 8S 9S 10S', '7S 8S 9S', BIG_PILE))).toEqual(CHALLENGE);
    expect(quick(answering('7S', '7S', BIG_PILE))).toEqual(CHALLENGE);
  });

  it.each([
    ['', 0.1],
    [BIG_PILE, 0],
  ])('with the pile "%s" challenges %d of other claims', (pile, share) => {
    const input = { ...inputFor(answering('7S 8S 9S', '7S 8S', pile)), random: createRandom(1) };
    expectMean(
      times(100, () => Number(bot(input).type === 'challenge')),
      share,
    );
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(cheat)
      .help(createGame(cheat, { players: 3, options }).options)
      .join(' ');
  expect(help({ ranks: 'near', maxClaims: 30 })).toMatch(/the one above.*after 30 claims/);
  expect(help({})).toContain('The first claim is for aces');
});

it.each([{ ranks: 'down' }, { maxClaims: 1001 }])('names the bad option %j', (options) => {
  const { message } = refusal(() => createGame(cheat, { players: 3, options }));
  expect(message).toContain(`${Object.keys(options)} must be`);
});

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(cheat, example, { players: 6, moves: 8, restartEvery: 3 });
  });

  it('is not touched by options', () => {
    const save = { ...small({}, example).save(), options: { ranks: 'any', maxClaims: 1 } };
    const game = after(loadGame(cheat, save), claim('AS'), ...ALL_BELIEVE);
    expect([game.result, judge(game, claim('2C'))]).toEqual([null, 'ok']);
  });
});
