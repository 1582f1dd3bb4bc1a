import { playGame, type Game, type Reader } from 'cardtable';
import { standings, verdict } from '../words/common.js';
import type { Offering } from './games.js';
import { paint, plain } from './paint.js';

/** What happened from event `since` on, in sentences. */
export function story(game: Game, { words }: Offering, reader: Reader, since: number): string[] {
  return game.events(reader, since).flatMap((event) => words.event(event, reader) ?? []);
}

export function finale(game: Game, { words }: Offering, reader: Reader): string[] {
  const { result } = game;
  return result ? [verdict(result, reader), ...standings(result, words.unit, reader)] : [];
}

export const seedLabel = (game: Game): string => plain(JSON.stringify(String(game.seed)));

/** Bots play every seat, and the game is printed move by move as a spectator sees it. */
export async function watch(game: Game, offering: Offering): Promise<void> {
  const print = (lines: string[]): void => console.log(paint(lines.join('\n')));
  print([`${offering.rules.id}, ${game.players} players, seed ${seedLabel(game)}`, '']);
  const deal = game.moveCount === 0 ? story(game, offering, null, 0) : [];
  if (deal.length > 0) print([...deal, '']);
  print([...offering.table(game.view(null)), '']);

  let told = game.eventCount;
  await playGame(game, Array(game.players).fill(offering.bot), {
    onMove() {
      print([
        `${String(game.moveCount).padStart(4)}. ${story(game, offering, null, told).join(' ')}`,
      ]);
      told = game.eventCount;
    },
  });
  print(['', ...offering.table(game.view(null)), '', ...finale(game, offering, null)]);
}
