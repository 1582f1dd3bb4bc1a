import { setImmediate } from 'node:timers/promises';
import { playGame, type Bot, type Game } from 'cardtable';
import type { Offering } from '../common/catalogue.js';
import { plain } from '../common/command-line.js';
import { finale, story } from '../common/words.js';
import { paint } from './paint.js';
import { drawTable } from './tables/index.js';

export const seedLabel = (game: Game): string => plain(JSON.stringify(String(game.seed)));

/** Bots play every seat, and the game is printed move by move as a spectator sees it. */
export async function watch(
  game: Game,
  offering: Offering,
  bot: Bot<unknown, unknown>,
): Promise<void> {
  const print = (lines: string[]): void => console.log(paint(lines.join('\n')));
  const news = (since: number): string[] => story(offering.words, game.events(null, since), null);
  print([`${offering.rules.id}, ${game.players} players, seed ${seedLabel(game)}`, '']);
  const deal = game.moveCount === 0 ? news(0) : [];
  if (deal.length > 0) print([...deal, '']);
  print([...drawTable(offering, game.view(null)), '']);

  let told = game.eventCount;
  const result = await playGame(game, Array(game.players).fill(bot), {
    onMove() {
      print([`${String(game.moveCount).padStart(4)}. ${news(told).join(' ')}`]);
      told = game.eventCount;
      // If the reader has closed the pipe, this lets the process hear of it and end.
      return setImmediate();
    },
  });
  print(['', ...drawTable(offering, game.view(null)), '']);
  if (result) print(finale(result, offering.words.unit, null));
}
