// One game over WebSockets. Each connection gets a client of the host, so it is sent only what its seat may know, and
// its seat comes from the connection, never from a message.
import { randomUUID } from 'node:crypto';
import { createHost, type Client, type LiveGame, type Reader, type Seat } from 'cardtable';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Reply, Request } from './protocol.js';

const MAX_MESSAGE_BYTES = 4096;

export function hostGame(
  gameId: string,
  game: LiveGame,
  { port = 8080, host = '127.0.0.1' } = {},
): WebSocketServer {
  const table = createHost(game);
  const seatByToken = new Map<unknown, Seat>();

  function serve(socket: WebSocket): void {
    let client: Client | undefined;
    const send = (reply: Reply): void => socket.send(JSON.stringify(reply));
    const refuse = (code: string, message: string): void =>
      send({ type: 'refused', code, message });

    function admit(seat: Reader, token?: string): void {
      const own = (client = table.connect(seat));
      let sent = { revision: -1, events: 0 };
      const update = (): void => {
        const { revision, events } = own.snapshot;
        if (revision === sent.revision) return;
        send({ type: 'update', ...own.snapshot, events: events.slice(sent.events) });
        sent = { revision, events: events.length };
      };
      send({ type: 'welcome', game: gameId, seat, token });
      own.subscribe(update);
      update();
    }

    function join(token: string | null): void {
      if (token === null) {
        if (seatByToken.size === game.players) return refuse('table-full', 'Every seat is taken.');
        token = randomUUID();
        seatByToken.set(token, seatByToken.size);
      }
      const seat = seatByToken.get(token);
      return seat === undefined
        ? refuse('unknown-token', 'That token holds no seat here.')
        : admit(seat, token);
    }

    async function move({ move, revision, id }: Request & { type: 'move' }): Promise<void> {
      if (!client || client.snapshot.seat === null)
        return refuse('no-seat', 'Only a player may move.');
      const before = game.revision;
      // With no revision, `play` would answer the present snapshot, which the sender may not have seen.
      const pending = client.play(move, revision ?? NaN);
      const isRepeat = game.revision === before;
      const verdict = await pending;
      if (!verdict.ok)
        send({
          type: 'refused',
          code: verdict.code,
          reason: verdict.reason,
          message: verdict.message,
          id,
        });
      else if (id !== undefined) send({ type: 'accepted', id });
      else if (isRepeat) refuse('stale', 'The game has moved on.');
    }

    function receive(text: string): Promise<void> | void {
      let request: Request | undefined;
      try {
        request = JSON.parse(text) as Request;
      } catch {
        return refuse('bad-message', 'A message must be JSON.');
      }
      // If the rules throw, the game is as it was. Their message may name hidden cards, so it is not sent.
      if (request?.type === 'move')
        return move(request).catch((error) => (console.error(error), socket.close(1011)));
      if (request?.type !== 'join' && request?.type !== 'watch')
        return refuse('bad-message', 'The type must be join, watch or move.');
      if (client) return refuse('already-here', 'This connection has its place.');
      return request.type === 'join' ? join(request.token ?? null) : admit(null);
    }

    socket.on('message', (data) => receive(String(data)));
    socket.on('close', () => client?.close());
    // For an oversized or broken frame, ws closes the connection with the cause as its code.
    // Unheard, the error would end the process.
    socket.on('error', () => client?.close());
  }

  return new WebSocketServer({ host, port, maxPayload: MAX_MESSAGE_BYTES })
    .on('connection', serve)
    .on('close', table.close);
}
