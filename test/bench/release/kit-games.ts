// Jobs on kit games that use nothing newer than 0.2.0. Each release imports its own copy of this file, so that the
// two do not share what the JavaScript engine has learnt of the code.
import type * as core from 'cardtable';
import type { AnyRules, LiveGame } from 'cardtable';
import { pick } from '../race.js';

export type KitLibrary = typeof core &
  Record<'goFish' | 'hearts' | 'klondike' | 'blackjack', AnyRules>;

/** Each job gives the number of moves, or of searches, that it made. */
export function kitGamesOn(library: KitLibrary): Record<string, (seed: number) => number> {
  const { createGame, createRandom, searchBot, goFish, hearts, klondike, blackjack } = library;

  const randomGames =
    (rules: AnyRules, players: number, isViewed = false) =>
    (seed: number): number => {
      const game = createGame(rules, { players, seed }) as unknown as LiveGame;
      for (let seat = game.turn; seat !== null && game.moveCount < 200; seat = game.turn) {
        if (isViewed) game.view(seat);
        game.play(seat, pick(game.legalMoves(seat)));
      }
      return game.moveCount;
    };

  function searches(rules: AnyRules, players: number): (seed: number) => number {
    const bot = searchBot(rules, { iterations: 10 });
    return (seed) => {
      const game = createGame(rules, { players, seed });
      const seat = game.turn ?? 0;
      bot({
        seat,
        view: game.view(seat),
        legalMoves: game.legalMoves(seat),
        random: createRandom(seed),
      });
      return 1;
    };
  }

  return {
    'Go Fish, random moves': randomGames(goFish, 2),
    'Go Fish, with a view for each': randomGames(goFish, 2, true),
    'Hearts, random moves': randomGames(hearts, 4),
    'Klondike, random moves': randomGames(klondike, 1),
    'Blackjack, random moves': randomGames(blackjack, 3),
    'search in Go Fish': searches(goFish, 2),
    'search in Hearts': searches(hearts, 4),
  };
}
