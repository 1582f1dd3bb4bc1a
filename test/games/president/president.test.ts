import { Card, createGame, createHost } from 'cardtable';
import { president } from 'cardtable/games';
import { defineGame, kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { lastScores, stacked, table, told } from '../support.js';

const play = (cards) => ({ type: 'play', cards: codes(cards) });
const give = (cards) => ({ type: 'give', cards: codes(cards) });
const PASS = { type: 'pass' };

const offered = (game) => game.legalMoves(game.turn).map(({ cards }) => cards?.join(' ') ?? 'pass');
const hands = (game) => game.position().zones.hand;
const sizes = (game) => hands(game).map(({ length }) => length);
/** The seat that is to lead, or undefined within a trick. */
const leader = (game) => (offered(game).includes('pass') ? undefined : game.turn);
const trick = (hand, options, rest) => table(president, { hand }, { options, ...rest });

const DECK = Card.all.map(({ code }) => code);

describe('the first deal', () => {
  it('goes round from seat 0, with no exchange', () => {
    const game = stacked(president, DECK, { players: 5 });
    expect(sizes(game)).toEqual([11, 11, 10, 10, 10]);
    expect(hands(game).map(([first]) => first)).toEqual(codes('2C 2D 2H 2S 3C'));
  });

  it('lets the holder of 3♣ lead any card', () => {
    const game = stacked(president, 'AS KS 3C 4D 5D 9H', { players: 3 });
    expect([leader(game), judge(game, play('9H'))]).toEqual([2, 'ok']);
  });
});

describe('a play', () => {
  it('leads with any choice of suits, in the deck’s order', () => {
    const game = trick(['9S 5H 5C 5D', '3C', '4C']);
    expect(offered(game).join(', ')).toBe('5C, 5D, 5H, 5C 5D, 5C 5H, 5D 5H, 5C 5D 5H, 9S');
    expect(judge(game, play('5C 9S'))).toBe('not-offered');
  });

  it.each([
    [{}, ['2D 2H', 'pass']],
    [{ equalRank: 'allowed' }, ['2D 2H', '9H 9S', 'pass']],
    [{ twoClears: true }, ['2D', '2H', 'pass']],
  ])('on two nines, with %j, is one of %j', (options, moves) => {
    const game = trick(['9C 9D 3C', '9H 9S KC 2D 2H', '4C'], options);
    expect(offered(after(game, play('9C 9D')))).toEqual(moves);
  });

  it('of four has no special power', () => {
    const game = after(trick(['5C 3C', '8C 8D 8H 8S 4C', '4D']), play('5C'));
    expect(judge(game, play('8C 8D 8H 8S'))).toBe('broken-rule');
  });

  it('of a 2 beats an ace, and the others are still asked', () => {
    const game = after(trick(['AC 3C', '2C 4C', '2S 5C']), play('AC'), play('2C'));
    expect([game.turn, offered(game)]).toEqual([2, ['pass']]);
  });

  it('of a 2 ends the trick with `twoClears`, and is never a pair', () => {
    const game = trick(['2C 2D', '3C', '4C'], { twoClears: true });
    expect(offered(game)).toEqual(['2C', '2D']);
    expect(leader(after(game, play('2C')))).toBe(0);
    expect(leader(after(game, play('2D')))).toBe(1);
  });
});

describe('a pass', () => {
  const round = (options) =>
    after(trick(['5C 3C', 'KC 3D', '8C 3H'], options), play('5C'), PASS, play('8C'), PASS);

  it('holds only until the next play', () => {
    const game = round();
    expect([game.turn, offered(game)]).toEqual([1, ['KC', 'pass']]);
  });

  it('holds for the trick with `passIsFinal`, and no longer', () => {
    const game = round({ passIsFinal: true });
    expect([leader(game), game.position().zones.pile]).toEqual([2, []]);
    expect(after(game, play('3H')).turn).toBe(0);
  });
});

describe('an equal rank', () => {
  const THREE = ['7C 9C 3C', '7D 10C 3D', 'KC 3H'];
  const equalled = (options) => after(trick(THREE, options), play('7C'), play('7D'));

  it('skips nobody if it is only allowed', () => {
    expect(equalled({ equalRank: 'allowed' }).turn).toBe(2);
  });

  it('skips a seat, which is not asked again', () => {
    const game = after(trick(THREE, { equalRank: 'skips' }), play('7C'));
    expect(told(president, game, 1, play('7D'))).toEqual(['Owl plays 7♦.', 'Hare is skipped.']);
    expect(game.turn).toBe(0);
    expect(leader(after(game, PASS))).toBe(1);
  });

  it('skips only until the next play, even with `passIsFinal`', () => {
    const game = after(equalled({ equalRank: 'skips', passIsFinal: true }), play('9C'), PASS);
    expect([game.turn, offered(game)]).toEqual([2, ['KC', 'pass']]);
  });

  it('skips one seat for a pair, and not one that has passed for good', () => {
    const game = trick(['7C 7D 3C', '4C', '7H 7S 3D', '5C', '6C'], {
      equalRank: 'skips',
      passIsFinal: true,
    });
    expect(after(game, play('7C 7D'), PASS, play('7H 7S')).turn).toBe(4);
    const late = trick(['6C 7D 3C', '4C', '7H 3D'], { equalRank: 'skips', passIsFinal: true });
    expect(leader(after(late, play('6C'), PASS, play('7H'), play('7D')))).toBe(0);
  });
});

describe('going out', () => {
  const FOUR = ['AC', '4C 5C', '6C 7C', '8C'];
  const lastTricks = [play('AC'), PASS, PASS, PASS, play('4C'), PASS, play('8C'), PASS, PASS];
  const finished = (rest) => after(trick(FOUR, {}, rest), ...lastTricks, play('5C'));

  it('leaves a play to be beaten, and then the lead to the next seat', () => {
    const game = after(trick(FOUR), play('AC'), PASS, PASS);
    expect([game.turn, leader(game)]).toEqual([3, undefined]);
    expect(leader(after(game, PASS))).toBe(1);
  });

  it('scores 2 and 1, and gives the titles of the next round', () => {
    const game = finished();
    expect([lastScores(game), game.view(0).vars.order]).toEqual([
      [2, 0, 0, 1],
      [0, 3, 1, 2],
    ]);
    expect([game.turn, sizes(game)]).toEqual([0, [15, 12, 11, 14]]);
  });

  it('ends the game at the target, where equals share a place', () => {
    expect(finished({ totals: [8, 0, 0, 9] }).result).toBeNull();
    expect(finished({ totals: [9, 3, 5, 10] }).result.ranking).toEqual([[0, 3], [2], [1]]);
  });
});

describe('a later deal', () => {
  /** A stacked position cannot set the titles, so they are made the game's first values. */
  function later(order, options, cards = DECK) {
    const { definition } = president;
    const titled = defineGame({ ...definition, vars: { ...definition.vars, order } });
    return stacked(titled, cards, { players: order.length, options, round: 1 });
  }

  /** Seat 3, the scum, has 2♣ A♥ A♠ as its best cards, and seat 2 has 2♠. */
  function exchanged() {
    const top = codes('2D 2H 2S 2C AC AD 3C AH 3D 3H 3S AS');
    return later([0, 1, 2, 3], {}, [...new Set([...top, ...DECK])]);
  }

  function log(game, reader) {
    const host = createHost(game);
    const { snapshot } = host.connect(reader);
    host.close();
    return kitWords(president).story(game.events(reader), snapshot).join(' ');
  }

  it('starts with the president, who leads', () => {
    const game = later([2, 0, 1], { exchange: 0 });
    expect([sizes(game), hands(game)[2][0], leader(game)]).toEqual([[17, 17, 18], '2C', 2]);
  });

  it('hands over the best cards, and any may go back', () => {
    const game = exchanged();
    expect(hands(game)[0]).toEqual(expect.arrayContaining(['2C', 'AS']));
    expect(hands(game)[1]).toContain('2S');
    expect([game.turn, offered(game).length]).toEqual([0, 105]);
    expect(judge(game, give('3D'))).toBe('wrong-count');
    after(game, give('2C 3D'));
    expect([game.turn, offered(game).length]).toEqual([1, 14]);
    after(game, give('3H'));
    expect(hands(game)[3]).toEqual(expect.arrayContaining(['2C', '3D', 'AH']));
    expect(hands(game)[2]).toContain('3H');
    expect([leader(game), sizes(game)]).toEqual([0, [13, 13, 13, 13]]);
  });

  it('names the cards of an exchange to its two seats alone', () => {
    const game = after(exchanged(), give('3D 4C'));
    for (const reader of [0, 3]) expect(log(game, reader)).toMatch(/(2♣ A♠|A♠ 2♣).*3♦ 4♣/);
    for (const reader of [1, 2, null]) expect(log(game, reader)).not.toMatch(/A♠|2♣|3♦|4♣/);
    expect(log(game, 0)).not.toContain('2♠');
  });

  it.each([
    [[0, 1, 2], 2, [20, 17, 15]],
    [[0, 1, 2, 3], 1, [14, 13, 13, 12]],
    [[0, 1, 2, 3, 4], 2, [13, 12, 10, 9, 8]],
  ])('to %j, with an exchange of %i, leaves hands of %j', (order, exchange, expected) => {
    expect(sizes(later(order, { exchange }))).toEqual(expected);
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(president)(inputFor(game));

  it.each([
    ['3C 3D 5C 9C KC', '5C 9C'],
    ['3C 3D 5C 2C', '5C 3C'],
  ])('from %s gives back %s', (hand, cards) => {
    const vars = { order: [0, 1, 2], owed: [{ high: 0, low: 2, count: 2 }] };
    const move = quick(trick([hand, '4C', '4D'], {}, { vars }));
    expect([...move.cards].sort()).toEqual(codes(cards).sort());
  });

  it('leads all of its lowest rank', () => {
    expect(quick(trick(['2C 9C 5C 5D', '3C', '4C']))).toEqual(play('5C 5D'));
  });

  it.each([
    ['7C 7D 9C KC', '4C 4D 4H 4S', play('9C')],
    ['7C 7D QC QD', '4C 4D 4H 4S', play('QC')],
    ['7C 7D JC JD', '4C 4D 4H 4S', PASS],
    ['7C 7D JC JD', '4C 4D 4H', play('7C')],
  ])('on a 5, from %s, with %s to come, says %j', (hand, next, move) => {
    expect(quick(after(trick(['5C 3C 3D 3H 3S', hand, next]), play('5C')))).toEqual(move);
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(president)
      .help(createGame(president, { players: 3, options }).options)
      .join(' ');
  expect(help({ equalRank: 'skips', twoClears: true, target: 5 })).toMatch(
    /skipped.*played alone.*vice-scum.*5 points/,
  );
  expect(help({ exchange: 0 })).not.toMatch(/skipped|alone|best card/);
});

it.each([{ target: 51 }, { exchange: 3 }, { equalRank: true }, { twoClears: 1 }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(president, { players: 3, options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);
