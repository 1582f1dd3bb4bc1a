import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTable, verifyDeal } from 'cardtable/client';
import { expect, vi } from 'vitest';
import { inStep, letWin } from './friends.js';
import { join } from './players.js';
import { RULES } from './round-about.js';

/** Two users change seats, talk and play, game after game until `isOver`. Gives what the server acknowledged. */
async function spendEvening(url, isOver) {
  const id = await openTable(url, {
    game: RULES.id,
    players: 3,
    bots: 1,
    start: 'ready',
    chat: true,
    credential: 'host',
  });
  const clients = [
    await join(url, id, { credential: 'host' }),
    await join(url, id, { credential: 'friend' }),
  ];
  const [host, friend] = clients;
  const acknowledged = { id, clients, lines: [], games: [] };
  for (let number = 0; !isOver(); number++) {
    const seat = number % 2 ? 1 : 2;
    await friend.sit(seat);
    const text = `Game ${number}`;
    await host.say(text).then(
      () => acknowledged.lines.push(text),
      (error) => expect(error.reason).toBe('linesInTenSeconds'),
    );
    for (const client of clients) await client.setReady(true);
    await letWin(friend, clients);
    for (const { proof, witness } of clients)
      expect(verifyDeal(RULES, proof, witness)).toEqual({ ok: true });
    acknowledged.games.push({ number, winner: seat });
    await sleep(20);
  }
  return acknowledged;
}

const resultsIn = (file) =>
  (existsSync(file) ? readFileSync(file, 'utf8') : '')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Runs four such evenings through `harm`, on servers that write their results to the file, and then counts everything. */
export async function expectEveningsToOutlast(url, results, harm) {
  let isOver = false;
  const evenings = Promise.all(Array.from({ length: 4 }, () => spendEvening(url, () => isOver)));
  /** Resolves once more games have ended. */
  function goOn() {
    const before = resultsIn(results).length;
    return Promise.race([
      evenings,
      vi.waitFor(() => expect(resultsIn(results).length).toBeGreaterThan(before + 8), {
        timeout: 60_000,
      }),
    ]);
  }
  await goOn();
  await harm(goOn);
  isOver = true;

  for (const { id, clients, lines, games } of await evenings) {
    await inStep(clients);
    const { table } = await join(url, id, { credential: 'friend', resume: true });
    expect([table.seat, table.wins[table.seat], table.chat.map(({ text }) => text)]).toEqual([
      games.at(-1).winner,
      games.length,
      lines.slice(-100),
    ]);
    await vi.waitFor(
      () => {
        const own = resultsIn(results).filter((result) => result.table === id);
        const byNumber = new Map(
          own.map(({ number, result }) => [number, { number, winner: result.winners[0] }]),
        );
        expect([...byNumber.values()].sort((a, b) => a.number - b.number)).toEqual(games);
      },
      { timeout: 30_000 },
    );
  }
}
