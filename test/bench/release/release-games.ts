// Games on one build of the library. This file is loaded once for each build, so that the compiler
// does not tune one loop for both.
import type { Bot, GameTypes, Rules } from 'cardtable';
import { pick } from '../race.js';
import type { Library } from './release.js';
import { OPTIONS } from '../speed.js';

/** Jobs that each play one game from a seed, and give its number of moves. */
export function gamesOn(library: Library): Record<string, (seed: number) => number> {
  const { createGame, createRandom } = library;
  const random = createRandom('release');

  const atRandom =
    <T extends GameTypes>(rules: Rules<T>, players: number, options?: object) =>
    (seed: number): number => {
      const game = createGame(rules, { players, seed, options: options as never });
      for (let seat = game.turn; seat !== null && game.moveCount < 500; seat = game.turn) {
        game.play(seat, pick(game.legalMoves(seat)));
      }
      return game.moveCount;
    };

  const searched = <T extends GameTypes>(rules: Rules<T>) => {
    const bot: Bot<T['view'], T['move']> = library.searchBot(rules, { iterations: 50 });
    return (seed: number): number => {
      const game = createGame(rules, { players: 2, seed });
      const seat = game.turn ?? 0;
      void bot({ seat, view: game.view(seat), legalMoves: game.legalMoves(seat), random });
      return 1;
    };
  };

  return {
    'Mau Mau, as against the peer': atRandom(library.mauMau, 4, OPTIONS),
    'Mau Mau, default rules': atRandom(library.mauMau, 4),
    Idiot: atRandom(library.idiot, 3),
    Cleaver: atRandom(library.cleaver, 2),
    'search in Mau Mau': searched(library.mauMau),
    'search in Cleaver': searched(library.cleaver),
  };
}
