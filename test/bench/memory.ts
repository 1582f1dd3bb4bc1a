import { createGame, playGame, simulate, type Game } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { mauMau, mauMauBot } from 'cardtable/mau-mau';
import { row } from './print.js';

export function heapInUse(): number {
  if (!globalThis.gc) throw new Error('Run node with --expose-gc.');
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Prints whether the heap stayed flat over readings that were taken so many games apart. */
export function heapRow(name: string, megabytes: number[], gamesApart: number): void {
  const [least, most] = [Math.min(...megabytes), Math.max(...megabytes)];
  row(
    name,
    `heap ${least.toFixed(1)} to ${most.toFixed(1)} MB, read every ${gamesApart.toLocaleString('en')}`,
    'flat, within 1 MB',
    most - least < 1,
  );
}

export async function gameMemory(): Promise<void> {
  const games: Pick<Game, 'eventCount'>[] = [];
  const before = heapInUse();
  for (let seed = 0; seed < 2000; seed++) {
    const game = createGame(idiot, { players: 2, seed });
    await playGame(game, [idiotBot, idiotBot]);
    games.push(game);
  }
  const kilobytesEach = (): number => (heapInUse() - before) / games.length / 1000;
  const finished = kilobytesEach();
  row('a finished game of Idiot', `${finished.toFixed(1)} kB`, '20 kB', finished < 20);
  const events = games.reduce((sum, game) => sum + game.eventCount, 0) / games.length;
  row(
    'the same, once events were read',
    `${kilobytesEach().toFixed(1)} kB, ${events.toFixed(0)} events`,
  );
}

export async function simulationMemory(): Promise<void> {
  const megabytes: number[] = [];
  await simulate(mauMau, {
    bots: [mauMauBot, mauMauBot],
    options: { preset: 'prsi' },
    games: 1_000_000,
    seed: 'memory',
    onProgress: ({ done }) => done % 100_000 === 0 && megabytes.push(heapInUse() / 1e6),
  });
  heapRow('a million games of Mau Mau', megabytes, 100_000);
}
