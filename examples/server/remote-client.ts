// The other end of the socket, as a Client. So the terminal plays on it as on a local game, and so could `mountTable`.
import type { Client, Reader, Snapshot } from 'cardtable';
import type { WebSocket } from 'ws';
import { UsageError } from '../common/command-line.js';
import type { Reply, Request } from './protocol.js';

type Verdict = Awaited<ReturnType<Client['play']>>;

export type RemoteClient = Client & { game: string; seat: Reader; token?: string };

/** Resolves with the first update. */
export function enter(socket: WebSocket, request: Request): Promise<RemoteClient> {
  const send = (message: Request): void => socket.send(JSON.stringify(message));
  const listeners = new Set<() => void>();
  const verdicts = new Map<unknown, (verdict: Verdict) => void>();
  let lastId = 0;
  const client = {
    snapshot: undefined as Snapshot | undefined,
    subscribe: (listener: () => void) => (
      listeners.add(listener),
      () => void listeners.delete(listener)
    ),
    play: (move: unknown, revision?: number): Promise<Verdict> =>
      new Promise((resolve) => {
        verdicts.set(++lastId, resolve);
        send({
          type: 'move',
          move,
          revision: revision ?? client.snapshot?.revision ?? 0,
          id: lastId,
        });
      }),
    close: () => socket.close(),
  };

  send(request);
  return new Promise((resolve, reject) => {
    socket.on('message', (data) => {
      const reply = JSON.parse(String(data)) as Reply;
      if (reply.type === 'welcome') {
        Object.assign(client, reply);
      } else if (reply.type === 'update') {
        client.snapshot = {
          ...reply,
          events: [...(client.snapshot?.events ?? []), ...reply.events],
        };
        resolve(client as RemoteClient);
        for (const listener of [...listeners]) listener();
      } else if (reply.type === 'refused' && reply.id === undefined) {
        reject(new UsageError(reply.message));
      } else {
        verdicts.get(reply.id)?.({ ...reply, ok: reply.type === 'accepted' } as Verdict);
        verdicts.delete(reply.id);
      }
    });
  });
}
