import { Card, createGame, createRandom, playGame, randomBot } from 'cardtable';
import { checkRules } from 'cardtable/testing';
import { expect, it } from 'vitest';
import { goFish } from './go-fish.js';

it.each([2, 3, 6])('keeps every promise with %i players', (players) => {
  expect(checkRules(goFish, { players, games: 10 }).skipped).toEqual(['positions']);
});

it('ends with thirteen books', async () => {
  const result = await playGame(createGame(goFish, { players: 2, seed: 1 }), [
    randomBot,
    randomBot,
  ]);
  expect(result?.scores.reduce((a, b) => a + b)).toBe(13);
});

it('hands over a rank and keeps the turn, or else draws and passes it', () => {
  const game = createGame(goFish, { players: 2, seed: 1 });
  const theirs = game.view(1).players[1]?.hand ?? [];
  for (const move of game.legalMoves(0)) {
    const held = theirs.filter((code) => code.startsWith(move.rank));
    game.play(0, move);
    expect(game.turn).toBe(held.length > 0 ? 0 : 1);
    expect(
      game.events(null).find((event) => event.type === 'cards' && event.moveIndex === 0),
    ).toMatchObject(
      held.length > 0 ? { cause: 'give', cards: held } : { cause: 'draw', cards: ['??'] },
    );
    game.undo();
  }
});

it('says why it refuses', () => {
  const game = createGame(goFish, { players: 2, seed: 1 });
  expect(game.check(0, { target: 0, rank: 'A' })).toMatchObject({ reason: 'no-such-target' });
  expect(game.check(0, { target: 1, rank: 'Z' })).toMatchObject({ reason: 'rank-not-held' });
});

it('never samples a hand that holds a whole book', () => {
  // Two hands of four share the twos and threes, so 2 of the 70 guesses would be books.
  const hand = Array(4).fill('??');
  const books = Card.all.slice(8).map((card) => card.code);
  const view = {
    stock: [],
    players: [
      { hand: [], books },
      { hand, books: [] },
      { hand, books: [] },
    ],
    turn: 0,
  };
  const random = createRandom(1);
  for (let i = 0; i < 300; i++) {
    const guessed = goFish.sample?.(view, { seat: 0, random }).players[1]?.hand;
    expect(guessed?.groupBy((card) => card.rank).size).toBe(2);
  }
});
