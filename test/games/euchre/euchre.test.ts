import { createGame, loadGame, parseCards } from 'cardtable';
import { euchre } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { euchre as example } from '../../../examples/games/euchre.js';
import { after, codes, inputFor, judge, refusal, times } from '../../support/helpers.js';
import { expectVersion1, lastScores, stacked, table, told } from '../support.js';

const PASS = { type: 'pass' };
const passes = (count) => times(count, () => PASS);
const order = (alone) => ({ type: 'order', alone });
const name = (suit, alone) => ({ type: 'name', suit, alone });
const discard = (card) => ({ type: 'discard', card });
const play = (card) => ({ type: 'play', card });
const cardsOffered = (game) => game.legalMoves(game.turn).map(({ card }) => card);

const HANDS = ['9C 10C JC QC KC', '9S 10S JS QS KS', 'JH JD AH KH QH', '9D 10D QD KD AD'];

/** Deals those hands, with the 9♥ turned up. */
function dealt(rest, rules = euchre) {
  const cards = times(5, (index) => HANDS.map((hand) => codes(hand)[index])).flat();
  return stacked(rules, [...cards, '9H'], rest);
}

const withHearts = (diagram, { vars, ...rest } = {}) =>
  table(euchre, diagram, { vars: { phase: 'play', trump: 'hearts', maker: 2, ...vars }, ...rest });

describe('the left bower', () => {
  it('is followed with a trump', () => {
    const game = withHearts({ hand: ['', '9H AD', '', ''], trick: 'JD' }, { turn: 1 });
    expect(cardsOffered(game)).toEqual(['9H']);
  });

  it('need not follow its printed suit, and beats that suit’s ace', () => {
    const game = withHearts({ hand: ['AD 9S', 'JD 9C', 'KD 10S', 'QD QS'] });
    expect(cardsOffered(after(game, play('AD'))).sort()).toEqual(['9C', 'JD']);
    expect(after(game, ...codes('JD KD QD').map(play)).turn).toBe(1);
  });

  it.each([
    ['AH JD KH 9H', 1],
    ['AH JD JH 9H', 2],
    ['9C AS JC QC', 3],
  ])('ranks so that %s goes to seat %i', (trick, winner) => {
    const hand = codes(trick).map((card, seat) => `${card} ${codes('9D 10D QD KD')[seat]}`);
    expect(after(withHearts({ hand }), ...codes(trick).map(play)).turn).toBe(winner);
  });

  it('is shown among the trumps', () => {
    const cards = parseCards('KH AD JD 9C AH JH');
    const groups = euchre.definition.display.zones.hand.sort({ vars: { trump: 'hearts' } }, cards);
    expect(groups.map((group) => group.join(' '))).toEqual(['J♥ J♦ A♥ K♥', '9♣ A♦']);
  });
});

describe('the calls', () => {
  const NAMES = ['clubs', 'diamonds', 'spades'].flatMap((suit) => [
    name(suit, false),
    name(suit, true),
  ]);

  it('may all be passes, which scores nothing and moves the deal on', () => {
    const game = after(dealt(), ...passes(7));
    expect(game.legalMoves(3)).toEqual([PASS, ...NAMES]);
    expect(lastScores(after(game, PASS))).toEqual([0, 0, 0, 0]);
    expect(game.view(0)).toMatchObject({ round: 1, turn: 1, vars: { dealer: 0 } });
  });

  it('stick the dealer only in the second round, and say why', () => {
    const game = after(dealt({ options: { stickTheDealer: true } }), ...passes(7));
    expect(game.legalMoves(3)).toEqual(NAMES);
    expect(game.check(3, PASS).message).toBe('The dealer is stuck, and must name a suit.');
  });

  it('let a Canadian loner’s partner of the dealer order only alone, but name as usual', () => {
    const canadian = () => dealt({ options: { canadianLoner: true } });
    expect(judge(canadian(), order(false))).toBe('ok');
    expect(judge(after(canadian(), ...passes(5)), name('clubs', false))).toBe('ok');

    const game = after(canadian(), PASS);
    expect(game.legalMoves(1)).toEqual([PASS, order(true)]);
    const { out, turn, zones, vars } = after(game, order(true)).position();
    expect([out, turn, vars.phase, zones.hand[3]]).toEqual([[3], 0, 'play', codes(HANDS[3])]);
    expect(zones.kitty).toContain('9H');
  });

  it('are told as players say them', () => {
    const lines = (before, move) => {
      const game = after(dealt(), ...passes(before));
      return told(euchre, game, game.turn, move, game.turn);
    };
    expect(lines(0, PASS)).toEqual(['You pass.']);
    expect(lines(0, order(false))).toEqual(['You order it up.', 'Trumps are ♥ hearts.']);
    expect(lines(3, order(true)).slice(0, 3)).toEqual([
      'You pick it up.',
      'Trumps are ♥ hearts.',
      'You go alone.',
    ]);
    expect(lines(3, PASS)).toEqual(['You turn it down.']);
    expect(lines(4, name('clubs', false))).toEqual(['You name ♣ clubs as trumps.']);
  });
});

describe('a round', () => {
  function playedOn(game) {
    while (!lastScores(game)) after(game, game.legalMoves(game.turn)[0]);
    return game;
  }

  it('of a lone maker goes round the partner, who keeps its cards and scores', () => {
    const game = after(dealt(), PASS, PASS, order(true));
    expect([game.turn, cardsOffered(game).length]).toEqual([3, 6]);
    expect(after(game, discard('9H')).turn).toBe(1);
    expect([game.view(1).out, game.view(1).zones.hand[0]]).toEqual([[0], times(5, () => '??')]);
    expect(lastScores(playedOn(game))).toEqual([4, 0, 4, 0]);
    expect(game.view(1).out).toBeUndefined();
  });

  it.each([
    [5, null, [2, 0, 2, 0]],
    [4, null, [1, 0, 1, 0]],
    [2, null, [0, 2, 0, 2]],
    [4, 0, [1, 0, 1, 0]],
    [3, 0, [1, 0, 1, 0]],
    [2, 0, [0, 2, 0, 2]],
  ])('with %i tricks for the makers and seat %s out scores %j', (won, outSeat, scores) => {
    const vars = { tricks: [0, 5 - won, won - 1, 0], outSeat };
    const game = withHearts({ hand: ['9C', '10C', 'JH', 'QC'] }, { vars, turn: 1 });
    expect(lastScores(playedOn(game))).toEqual(scores);
  });

  it('ends the game at the target, and keeps the points beyond it', () => {
    const march = (options) =>
      playedOn(after(dealt({ totals: [9, 9, 9, 9], options }), order(false), discard('9H')));
    expect(march().result).toMatchObject({ scores: [11, 9, 11, 9], winners: [0, 2] });
    expect(march({ target: 12 }).result).toBeNull();
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(euchre)(inputFor(game));
  const holding = (seat, cards) => times(4, (other) => (other === seat ? cards : ''));

  it.each([
    ['JD AH KH 9C 9S', 0, {}, order(false)],
    ['QH AH KH 9C 9S', 0, {}, PASS],
    ['QH AH KH 9C 9S', 3, {}, order(false)],
    ['JH AH KH QH 9S', 0, {}, order(true)],
    ['JD AH KH QH 9S', 1, { canadianLoner: true }, PASS],
  ])('with %s in seat %i and %j calls %j', (cards, turn, options, move) => {
    const diagram = { hand: holding(turn, cards), upcard: '9H' };
    expect(quick(table(euchre, diagram, { turn, options }))).toEqual(move);
  });

  it('names its longest suit when stuck', () => {
    const vars = { phase: 'name', turnedDown: 'hearts' };
    const rest = { turn: 3, vars, options: { stickTheDealer: true } };
    const game = table(euchre, { hand: holding(3, 'AH KH 9S 10S AC') }, rest);
    expect(quick(game)).toEqual(name('spades', false));
  });

  it.each([
    ['discard', 3, '', '9H 10C AS', '10C'],
    ['play', 2, '', 'JD AH AS', 'JD'],
    ['play', 1, '', 'JD AH AS', 'AS'],
    ['play', 2, 'KS 9S', '10S AS', '10S'],
    ['play', 2, '9S KS', 'JD 9H AC', '9H'],
  ])('to %s in seat %i on "%s" from %s picks %s', (phase, turn, trick, cards, card) => {
    const game = withHearts({ hand: holding(turn, cards), trick }, { turn, vars: { phase } });
    expect(quick(game)).toEqual({ type: phase, card });
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(euchre).help(createGame(euchre, { options }).options).join(' ');
  expect(help({ target: 7, stickTheDealer: true })).toMatch(/to 7 points.*is stuck/);
  expect(help({})).not.toContain('stuck');
});

it.each([{ target: 51 }, { stickTheDealer: 1 }, { canadianLoner: 'yes' }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(euchre, { options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(euchre, example, { moves: 45, restartEvery: 11 });
  });

  it('goes round a lone maker’s partner from a position that has no `out`', () => {
    const position = after(dealt({}, example), PASS, PASS, order(true)).position();
    const game = loadGame(euchre, createGame(example, { position }).save());
    expect(after(game, discard('9H')).turn).toBe(1);
  });

  it('is not touched by options', () => {
    const save = { ...dealt({}, example).save(), options: { stickTheDealer: true } };
    expect(judge(after(loadGame(euchre, save), ...passes(7)), PASS)).toBe('ok');
  });
});
