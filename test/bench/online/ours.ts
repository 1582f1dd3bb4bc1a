// Players that speak our protocol directly, as the peer's do. Thousands of whole clients in one process would keep
// each other waiting for longer than the server does.
import { randomBytes } from 'node:crypto';
import { Client } from '@colyseus/sdk';
import { joinTable, openTable } from 'cardtable/client';
import type { Message, Request } from '../../../src/online/protocol.js';
import { OPTIONS } from '../speed.js';
import type { Load } from './load.js';

const randomHex = (): string => randomBytes(16).toString('hex');

/** Four players, who play again after each game. */
export async function seatOurTable(url: string, table: number, load: Load): Promise<void> {
  const id = await openTable(url, { game: 'mau-mau', players: 4, options: OPTIONS });
  for (let seat = 0; seat < 4; seat++) {
    const response = await fetch(`${url}/tables/${id}/join`, { method: 'POST' });
    const room = await new Client(url).consumeSeatReservation(await response.json());
    room.reconnection.enabled = false;
    load.atEnd(() => room.connection.close());
    let readyFor = -1;
    let acknowledge: (() => void) | undefined;
    const send = (request: Request, id = 0): void =>
      room.send(0, JSON.stringify({ id, ...request }));

    room.onMessage(0, (text: string) => {
      const { table: news, update, reply } = JSON.parse(text) as Message;
      if (reply && !reply.ok) throw new Error(reply.message);
      if (reply?.id === 1) acknowledge?.();
      if (news?.next && news.next.number > readyFor) {
        readyFor = news.next.number;
        send({ type: 'ready', number: readyFor, contribution: randomHex() });
      }
      if (!update?.legalMoves.length) return;
      void load.move(table, () => {
        send({ type: 'move', move: load.pick(update.legalMoves), revision: update.revision }, 1);
        return new Promise<void>((resolve) => (acknowledge = resolve));
      });
    });
    send({ type: 'hello', protocol: 2, token: randomHex() });
  }
}

/** At each table, one person moves at once and three strong bots never rest. */
export async function seatStrongBots(
  url: string,
  tables: number,
  load: Load,
  count: { moves: number },
): Promise<void> {
  for (let table = 0; table < tables; table++) {
    const id = await openTable(url, {
      game: 'mau-mau',
      players: 4,
      bots: 3,
      level: 'strong',
      options: OPTIONS,
    });
    const client = await joinTable(url, id);
    load.atEnd(client.close);
    let answered = -1;
    function go(): void {
      const { legalMoves, result, revision } = client.snapshot;
      if (revision === answered) return;
      answered = revision;
      count.moves++;
      const asking = result
        ? client.playAgain()
        : legalMoves.length > 0 && client.play(load.pick(legalMoves));
      // It rejects when the client is closed.
      if (asking) asking.catch(() => {});
    }
    client.subscribe(go);
    go();
  }
}
