import { createGame, type CardCode } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { euchre } from '../../../examples/games/euchre.js';

const codes = (text: string) => (text ? text.split(' ') : []) as CardCode[];
const DEAL = ['JH JD AH KH QH', '9C 10C JC QC KC', '9S 10S JS QS KS', '9D 10D QD KD AD'];

/** Seat 3 has dealt and turned up the 9♥. */
const bidding = () =>
  createGame(euchre, {
    position: { zones: { hand: DEAL.map(codes), upcard: ['9H'], kitty: codes('10H AC AS') } },
  });

/** Seat 0 has made hearts trump, and leads. */
function playing(
  hands: string[],
  { tricks = [0, 0, 0, 0], alone = false, totals = [0, 0, 0, 0] } = {},
) {
  return createGame(euchre, {
    position: {
      zones: { hand: hands.map(codes) },
      vars: { phase: 'play', trump: 'hearts', maker: 0, outSeat: alone ? 2 : null, tricks },
      totals,
    },
  });
}
type Game = ReturnType<typeof bidding>;
function play(game: Game, cards: string) {
  for (const card of codes(cards)) game.play(game.turn!, { type: 'play', card });
  return game;
}
function pass(game: Game, times: number) {
  for (let i = 0; i < times; i++) game.play(game.turn!, { type: 'pass' });
  return game;
}
const playable = (game: Game) =>
  game
    .legalMoves(game.turn!)
    .map((move) => 'card' in move && move.card)
    .sort();

describe('making trump', () => {
  it('deals five each, turns one up and leaves three', () => {
    const { zones, turn } = createGame(euchre, { seed: 1 }).view(0);
    expect(zones.hand.map((hand) => hand.length)).toEqual([5, 5, 5, 5]);
    expect([zones.upcard.length, zones.kitty.length, turn]).toEqual([1, 3, 0]);
  });
  it('has the dealer pick up and discard in secret', () => {
    const game = bidding();
    game.play(0, { type: 'order', alone: false });
    expect(playable(game)).toEqual(codes('10D 9D 9H AD KD QD'));
    game.play(3, { type: 'discard', card: 'QD' });
    expect([game.turn, game.view(0).vars.trump]).toEqual([0, 'hearts']);
    expect(JSON.stringify([game.view(0), game.events(0)])).not.toContain('QD');
  });
  it('refuses the suit that was turned down', () => {
    const game = pass(bidding(), 4);
    expect(game.check(0, { type: 'name', suit: 'hearts', alone: false })).toMatchObject({
      reason: 'broken-rule',
    });
    game.play(0, { type: 'name', suit: 'clubs', alone: false });
    expect(game.view(0).vars).toMatchObject({ trump: 'clubs', phase: 'play' });
  });
  it('moves the deal on after eight passes', () => {
    expect(pass(bidding(), 8).view(0)).toMatchObject({ round: 1, turn: 1, totals: [0, 0, 0, 0] });
  });
});

describe('bowers', () => {
  it('makes the left bower follow trumps', () => {
    expect(playable(play(playing(['9H 9C', 'JD AD', 'AS KS', 'AC KC']), '9H'))).toEqual(['JD']);
  });
  it('does not make it follow its printed suit', () => {
    expect(playable(play(playing(['9D 9C', 'JD QS', 'AS KS', 'AC KC']), '9D'))).toEqual([
      'JD',
      'QS',
    ]);
  });
  it('calls for trumps when it is led', () => {
    expect(playable(play(playing(['JD 9C', '9H AD', 'AS KS', 'AC KC']), 'JD'))).toEqual(['9H']);
  });
  it.each([
    ['AH JD JH KH', 2],
    ['AH JD QH KH', 1],
    ['AD KD QD JD', 3],
    ['QS JS AD 10S', 0],
  ])('gives %s to seat %i', (trick, winner) => {
    const hands = codes(trick).map((card, seat) => `${card} ${codes('9C 10C QC KC')[seat]}`);
    expect(play(playing(hands), trick).turn).toBe(winner);
  });
});

describe('going alone', () => {
  it('skips the partner, and scores 4 for all five', () => {
    const game = bidding();
    game.play(0, { type: 'order', alone: true });
    game.play(3, { type: 'discard', card: '9D' });
    play(game, 'JH 9C 9H JD 10C 10D AH JC QD KH QC KD QH KC AD');
    expect(game.moves.some(({ seat }) => seat === 2)).toBe(false);
    expect(game.view(0).totals).toEqual([4, 0, 4, 0]);
  });
  it('passes the lead on when the first seat sits out', () => {
    const game = pass(bidding(), 6);
    game.play(2, { type: 'name', suit: 'spades', alone: true });
    expect(game.turn).toBe(1);
  });
  it('has no discard when the dealer sits out', () => {
    const game = pass(bidding(), 1);
    game.play(1, { type: 'order', alone: true });
    expect(game.view(0)).toMatchObject({ turn: 0, vars: { phase: 'play', outSeat: 3 } });
  });
  it('gives a trick to the seat after the one that sits out', () => {
    expect(play(playing(['9C 9S', 'KC 10S', '', 'AC QS'], { alone: true }), '9C KC AC').turn).toBe(
      3,
    );
  });
});

describe('scores, with seat 0 taking the last trick', () => {
  it.each([
    ['three tricks', [1, 1, 1, 1], false, [1, 0, 1, 0]],
    ['four tricks', [1, 1, 2, 0], false, [1, 0, 1, 0]],
    ['all five', [2, 0, 2, 0], false, [2, 0, 2, 0]],
    ['euchred', [0, 2, 1, 1], false, [0, 2, 0, 2]],
    ['four alone', [3, 1, 0, 0], true, [1, 0, 1, 0]],
    ['five alone', [4, 0, 0, 0], true, [4, 0, 4, 0]],
    ['euchred alone', [1, 2, 0, 1], true, [0, 2, 0, 2]],
  ])('%s', (_, tricks, alone, totals) => {
    const game = playing(['JH', '9C', '9S', '9D'], { tricks, alone });
    expect(play(game, alone ? 'JH 9C 9D' : 'JH 9C 9S 9D').view(0).totals).toEqual(totals);
  });
  it.each([
    [8, undefined],
    [9, [0, 2]],
  ])('ends at 10, from %i', (total, winners) => {
    const game = playing(['JH', '9C', '9S', '9D'], {
      tricks: [1, 1, 1, 1],
      totals: [total, 9, total, 9],
    });
    expect(play(game, 'JH 9C 9S 9D').result?.winners).toEqual(winners);
  });
});
