import { createGame, playGame } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { checkRandomGame } from '../../support/random-play.js';
import { randomIdiotSettings } from './settings.js';

const knowledge = {
  packSize: ({ packs }) => 52 * packs,
  allCards: ({ stock, pile, burned, seats }) =>
    [stock, pile, burned, seats.map((s) => [s.hand, s.faceUp, s.faceDown])].flat(3),
  visibleCards: ({ pile, burned, seats }, reader) =>
    [pile, burned, seats.map((s, seat) => [s.faceUp, seat === reader ? s.hand : s.known])].flat(3),
};

it.each(times(40, randomIdiotSettings))('keeps its promises in random game $seed', (settings) => {
  checkRandomGame(idiot, settings, knowledge);
});

it('has a bot that picks a listed move under any options', async () => {
  const bot = (input) => {
    const move = idiotBot(input);
    expect(input.legalMoves).toContainEqual(move);
    return move;
  };
  for (const settings of times(60, randomIdiotSettings)) {
    expect(
      await playGame(createGame(idiot, settings), Array(settings.players).fill(bot)),
    ).not.toBeNull();
  }
});
