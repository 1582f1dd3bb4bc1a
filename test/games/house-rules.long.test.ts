import { createGame, createRandom, searchBot } from 'cardtable';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../support/games.js';
import { times } from '../support/helpers.js';

describe.each(GAMES.filter((game) => game.randomHouseRules))(
  '$id',
  ({ rules, bot, randomHouseRules }) => {
    it.each(times(30, randomHouseRules))('conforms under random house rules $seed', (settings) => {
      expect(checkRules(rules, { ...settings, games: 1 }).skipped).toEqual([]);
    });

    it('is finished by its bot with listed moves, in turn and out of it', () => {
      const search = searchBot(rules, { iterations: 2 });
      let outOfTurn = 0;
      for (const settings of times(200, randomHouseRules)) {
        const [game, random] = [createGame(rules, settings), createRandom(settings.seed)];
        while (game.turn !== null) {
          const seat = random.pick(
            times(game.players, (any) => any).filter((any) => game.legalMoves(any).length > 0),
          );
          const input = { seat, view: game.view(seat), legalMoves: game.legalMoves(seat), random };
          const isOutOfTurn = seat !== game.turn && !input.view.arranging?.length;
          outOfTurn += Number(isOutOfTurn);
          const move = bot(input);
          expect(input.legalMoves).toContainEqual(move);
          game.play(seat, isOutOfTurn ? search(input) : move);
        }
      }
      expect(outOfTurn).toBeGreaterThan(100);
    });
  },
);
