import { setTimeout as sleep } from 'node:timers/promises';
import { joinTable, openTable, type RoomClient } from 'cardtable/client';
import { row } from '../print.js';
import { startServer, withStore } from './server-process.js';

const MOVES = 19_000;

async function playUntil(client: RoomClient, moves: number): Promise<void> {
  while (client.snapshot.moveCount < moves) {
    const [move] = client.snapshot.legalMoves;
    await (move === undefined ? sleep(1) : client.play(move));
  }
  client.close();
}

/** A new process wakes one game of Hearts that has gone on for hundreds of rounds, and sends a player all of its events. */
export const serverWake = (): Promise<void> =>
  withStore(async (store) => {
    const first = await startServer('endless', store, []);
    const table = { game: 'hearts', bots: 3, level: 'easy' } as const;
    const id = await openTable(first.url, table);
    const { token } = await joinTable(first.url, id).then(
      async (client) => (await playUntil(client, MOVES), client),
    );
    await first.stop();

    const server = await startServer('endless', store, ['--expose-gc', '--max-old-space-size=256']);
    // A short game comes first, so that loading the code is not counted.
    await playUntil(await joinTable(server.url, await openTable(server.url, table)), 20);
    const before = await server.usage();
    await sleep(50);
    const start = performance.now();
    const client = await joinTable(server.url, id, { token });
    const seconds = (performance.now() - start) / 1000;
    const { longestBlock, heapMegabytes, mostMegabytes } = await server.usage();
    const { moveCount, events } = client.snapshot;
    client.close();
    await server.stop();

    const [heap, resident] = [
      heapMegabytes - before.heapMegabytes,
      mostMegabytes - before.mostMegabytes,
    ];
    row(
      `a table of ${moveCount} moves`,
      `opens in ${seconds.toFixed(1)} s, with ${events.length} events`,
    );
    row(
      '  blocks the process for',
      `${longestBlock.toFixed(0)} ms at most`,
      '50 ms',
      longestBlock < 50,
    );
    row(
      '  takes',
      `${heap.toFixed(0)} MB of heap; the process grows by ${resident.toFixed(0)} MB`,
      '40 MB',
      heap <= 40,
    );
  });
