import { createGame, playGame } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { randomIdiotSettings } from './settings.js';

it('picks a listed move under any options', async () => {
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
