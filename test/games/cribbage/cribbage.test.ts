import { createGame, parseCards } from 'cardtable';
import { cribbage } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { itemsInPlay, itemsInShow, worthOf } from '../../../src/games/cribbage/count.js';
import { after, codes, inputFor, judge, refusal, times } from '../../support/helpers.js';
import { lastScores, stacked, table, told } from '../support.js';

const discard = (cards) => ({ type: 'discard', cards: codes(cards) });
const play = (card) => ({ type: 'play', card });
const claim = (points) => ({ type: 'claim', points });
const played = (game, cards) => after(game, ...codes(cards).map(play));
const eventsOf = (game, type) => game.events(null).filter((event) => event.type === type);
const pegged = (game) => eventsOf(game, 'score').map(({ seats, points }) => `${seats}: ${points}`);

/** A play that seat 0 leads. Seat 1 deals. */
const playing = (hand, rest) => table(cribbage, { hand, starter: 'KD' }, rest);

/** Seat 1 has only its 9♥ left to play, for 1. With the K♦, the hands are worth 14 and 2, and the crib 4. */
const beforeShow = (rest) =>
  table(
    cribbage,
    {
      hand: ['', '9H'],
      played: ['4C 5D 6H 6S', '9S 2C QD'],
      crib: '7C 8D AH AS',
      starter: 'KD',
    },
    { turn: 1, ...rest },
  );
const shown = (rest) => played(beforeShow(rest), '9H');

describe('the deal', () => {
  const CARDS = 'AC 2C AD 2D AH 2H AS 2S 3C 4C 3D 4D';
  function discarded(starter, rest) {
    const game = stacked(cribbage, `${CARDS} ${starter}`, rest);
    game.play(1, discard('4C 4D'));
    game.play(0, discard('3C 3D'));
    return game;
  }

  it.each([0, 1])('of round %i begins with seat 0, and waits for both discards', (round) => {
    const game = stacked(cribbage, CARDS, { round });
    expect(game.position().zones.hand[0]).toEqual(codes('AC AD AH AS 3C 3D'));
    expect([game.legalMoves(0).length, game.legalMoves(1).length]).toEqual([15, 15]);
    expect([judge(game, discard('AC')), judge(game, play('AC'))]).toEqual([
      'wrong-count',
      'not-now',
    ]);
    game.play(1, discard('4C 4D'));
    expect(game.legalMoves(1)).toEqual([]);
    expect(game.view(0).zones).toMatchObject({ crib: ['??', '??'], starter: [] });
  });

  it.each([0, 1, 2])('of round %i turns up the next card, and the non-dealer leads', (round) => {
    const game = discarded('9S', { round });
    expect([game.view(0).zones.starter, game.turn, pegged(game)]).toEqual([['9S'], round % 2, []]);
  });

  it('gives the dealer 2 for his heels, also with muggins', () => {
    expect(pegged(discarded('JS'))).toEqual(['1: 2']);
    expect(pegged(discarded('JS', { round: 1, options: { muggins: true } }))).toEqual(['0: 2']);
  });

  it('can end the game with his heels', () => {
    const game = discarded('JS', { totals: [60, 60], options: { target: 61 } });
    expect(game.result).toMatchObject({ scores: [60, 61], winners: [1] });
  });
});

describe('the play', () => {
  it.each([
    ['KC 5D', 2],
    ['KC QD', 0],
    ['7C 7D 7H', 6],
    ['5C 5D 5H', 8],
    ['7C 7D 7H 7S', 12],
    ['7C 2D 7H', 0],
    ['AC 2D 3H', 3],
    ['QC KD AH', 0],
    ['KC AD 2H', 0],
    ['JC 9D 10H', 3],
    ['2C 3D 3H 4S', 0],
    ['3C 2D 4H 3S', 3],
    ['AC 7D 2H 6S 3C 5D 4H', 7],
    ['KC 9D 6H 6S', 4],
  ])('of %s pegs %i for its last card', (cards, points) => {
    expect(worthOf(itemsInPlay(parseCards(cards)))).toBe(points);
  });

  it('pegs 5, 4 and 2 for 4, 6, 5, 3, 3', () => {
    const game = played(playing(['4C 5C 3D AC', '6D 3H AD 2D']), '4C 6D');
    expect(told(cribbage, game, 0, play('5C'))).toEqual([
      'You play 5♣: fifteen for 2.',
      'You score 2 points (fifteen).',
      'You score 3 points (a run of three).',
    ]);
    expect(pegged(played(game, '3H 3D'))).toEqual(['0: 2', '0: 3', '1: 4', '0: 2']);
  });

  const at29 = () => played(playing(['KC 9C 2C AC', 'QH 8H 7H 6H']), 'KC QH 9C');

  it.each([
    ['AC', ['You play A♣: 30.', 'You score 1 point (go).']],
    ['2C', ['You play 2♣: 31 for 2.', 'You score 2 points (thirty-one).']],
  ])('goes on at 29 with the same seat’s %s, and then the other leads', (card, lines) => {
    const game = at29();
    expect(told(cribbage, game, 0, play(card))).toEqual(lines);
    expect([game.turn, game.view(0).zones.pile]).toEqual([1, []]);
  });

  it('tells of a go', () => {
    const game = played(playing(['KC 9C AC', 'QH 8H']), 'KC QH');
    expect(told(cribbage, game, 0, play('9C'), 1).at(-1)).toBe('You say “go”.');
  });

  it('refuses a card that passes 31', () => {
    const game = played(playing(['KC 9C', 'QH 3H 2H']), 'KC QH 9C');
    expect(game.legalMoves(1)).toEqual([play('2H')]);
    expect(game.check(1, play('3H')).message).toBe('The count may not go past 31.');
  });

  it('makes no pair with a card of the count before', () => {
    expect(pegged(played(playing(['KC 9C 8C', 'QH 9H']), 'KC QH 9C 9H'))).toEqual(['0: 1']);
  });

  it('is led again by the same seat if the other has no cards', () => {
    const game = played(playing(['KC 9C 8C 7C', 'QH']), 'KC QH 9C');
    expect([pegged(game), game.turn]).toEqual([['0: 1'], 0]);
  });

  it.each([
    ['AH', 2],
    ['2H', 1],
  ])('that ends with %s pegs %i, since 31 has no point for the last card', (card, points) => {
    const game = played(
      playing(['KC JC', `QH ${card}`], { options: { muggins: true } }),
      'KC QH JC',
    );
    const before = pegged(game).length;
    expect(pegged(played(game, card)).slice(before)).toEqual([`1: ${points}`]);
  });

  it.each([
    ['a fifteen', ['KC 2C', '5H 3H'], 'KC 5H', [120, 121]],
    ['a go', ['KC 9C 8C', 'QH 7H'], 'KC QH 9C', [121, 120]],
  ])('ends the game at once with %s', (_, hands, cards, scores) => {
    expect(played(playing(hands, { totals: [120, 120] }), cards).result.scores).toEqual(scores);
  });
});

describe('the show', () => {
  it.each([
    ['5C 5D 5H JS', '5S', 29, 29],
    ['5C 5D 5H 5S', 'JS', 28, 28],
    ['4C 5D 6H 6S', 'KD', 14, 14],
    ['2H 4H 8H QH', 'KS', 4, 0],
    ['2H 4H 8H QH', 'KH', 5, 5],
    ['2H 4H 8H QS', 'KH', 0, 0],
    ['9C 10D JH QS', 'KC', 5, 5],
    ['9C 10D JH QS', 'QH', 11, 11],
    ['QC KD AH 2S', '6C', 0, 0],
  ])('counts %s with %s as %i, and in the crib as %i', (cards, starter, hand, crib) => {
    const worth = (isCrib) =>
      worthOf(itemsInShow(parseCards(cards), parseCards(starter)[0], isCrib));
    expect([worth(false), worth(true)]).toEqual([hand, crib]);
  });

  it('goes through the non-dealer’s hand, the dealer’s and the crib, item by item', () => {
    const game = beforeShow();
    expect(told(cribbage, game, 1, play('9H')).slice(1, -1)).toEqual([
      'Owl scores 1 point (the last card).',
      'You show 4♣ 5♦ 6♥ 6♠.',
      'You score 2 points (4♣ 5♦ 6♥: fifteen).',
      'You score 2 points (4♣ 5♦ 6♠: fifteen).',
      'You score 2 points (5♦ K♦: fifteen).',
      'You score 2 points (6♥ 6♠: a pair).',
      'You score 3 points (4♣ 5♦ 6♥: a run of three).',
      'You score 3 points (4♣ 5♦ 6♠: a run of three).',
      'The hand is worth 14.',
      'Owl shows 2♣ 9♥ 9♠ Q♦.',
      'Owl scores 2 points (9♥ 9♠: a pair).',
      'The hand is worth 2.',
      'The crib turns up 7♣ 8♦ A♥ A♠.',
      'Owl scores 2 points (7♣ 8♦: fifteen).',
      'Owl scores 2 points (A♥ A♠: a pair).',
      'The crib is worth 4.',
    ]);
    expect([lastScores(game), game.view(0).round]).toEqual([[14, 7], 1]);
  });

  it('begins with seat 1 when seat 0 deals, whose crib it is', () => {
    expect(lastScores(shown({ round: 1 }))).toEqual([14 + 4, 1 + 2]);
    expect(pegged(shown({ round: 1 })).slice(0, 3)).toEqual(['1: 1', '1: 2', '0: 2']);
  });

  it('gives a crib nothing for a flush of four', () => {
    const zones = { hand: ['', '9H'], crib: '2H 4H 8H QH', starter: 'KS' };
    expect(lastScores(played(table(cribbage, zones, { turn: 1 }), '9H'))).toEqual([0, 1]);
  });

  it('stops at the target, before the dealer counts', () => {
    const game = shown({ totals: [115, 119] });
    expect(game.result).toMatchObject({ scores: [121, 120], winners: [0] });
    expect(game.view(0).zones.crib).toEqual(['??', '??', '??', '??']);
  });

  it.each([
    [121, [120, 89], true],
    [121, [120, 90], false],
    [61, [60, 0], false],
  ])('in a game to %i from %j tells of a skunk: %s', (target, totals, isSkunk) => {
    const game = beforeShow({ totals, options: { target } });
    expect(told(cribbage, game, 1, play('9H'), 1).includes('You are skunked.')).toBe(isSkunk);
    expect(game.result.scores).toEqual([target, totals[1] + 1]);
  });
});

describe('muggins', () => {
  const claiming = (totals) => shown({ totals, options: { muggins: true } });

  it('offers every claim from 0 to 29, and nothing else', () => {
    expect(claiming().legalMoves(0)).toEqual(times(30, claim));
    expect(judge(beforeShow({ options: { muggins: true } }), claim(0))).toBe('not-now');
  });

  it.each([
    [10, ['0: 10', '1: 4']],
    [14, ['0: 14']],
    [20, ['0: 14']],
    [0, ['1: 14']],
  ])('for a claim of %i on a hand of 14 pegs %j', (points, lines) => {
    expect(pegged(after(claiming(), claim(points))).slice(1)).toEqual(lines);
  });

  it('asks for each hand in turn, and turns up the crib last', () => {
    const game = after(claiming(), claim(14));
    expect([game.turn, game.view(0).zones.crib[0]]).toEqual([1, '??']);
    after(game, claim(2));
    expect([game.turn, game.view(0).zones.crib[0]]).toEqual([1, '7C']);
    expect(lastScores(after(game, claim(3)))).toEqual([15, 6]);
  });

  it('asks even for a hand that is worth nothing', () => {
    const game = played(playing(['', '9H'], { turn: 1, options: { muggins: true } }), '9H');
    expect(told(cribbage, game, 0, claim(2))).toContain('The hand is worth nothing.');
  });

  it.each([
    [10, [121, 120]],
    [5, [120, 121]],
  ])('pegs the owner’s %i first, and ends at %j', (points, scores) => {
    expect(after(claiming([115, 119]), claim(points)).result.scores).toEqual(scores);
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(cribbage)(inputFor(game, 0));

  // Keeping 10 J Q K counts 4, and the 7 8 count 2 for the crib's owner. Keeping J Q K 7 or the like counts 3.
  it('gives a fifteen to its own crib, but not to the other’s', () => {
    const hand = ['10C JD QH KS 7C 8D', ''];
    const discards = (round) => quick(table(cribbage, { hand }, { round, waiting: [0] })).cards;
    expect(discards(1)).toEqual(['7C', '8D']);
    expect(discards(0)).not.toEqual(['7C', '8D']);
  });

  it('keeps the cards that count most', () => {
    const game = table(cribbage, { hand: ['5C 5D QH QS 2C 9D', ''] }, { waiting: [0] });
    expect(quick(game)).toEqual(discard('2C 9D'));
  });

  it.each([
    ['', '5C KD 3H', '3H'],
    ['7S', '2C 8D KH', '8D'],
    ['5S 5H', '5C 4D', '5C'],
    ['KS 2H', '9C 7D', '7D'],
  ])('on "%s" from %s plays %s', (pile, hand, card) => {
    expect(quick(table(cribbage, { hand: [hand, ''], pile }))).toEqual(play(card));
  });

  it('claims the true value', () => {
    expect(quick(shown({ options: { muggins: true } }))).toEqual(claim(14));
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(cribbage).help(createGame(cribbage, { options }).options).join(' ');
  expect(help({ target: 61, muggins: true })).toMatch(/61 points.*muggins/);
  expect(help({ target: 61 })).not.toMatch(/muggins|skunk/);
  expect(help({})).toMatch(/121 points.*skunk/);
});

it.each([{ target: 100 }, { target: '61' }, { muggins: 1 }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(cribbage, { options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);
