// An authoritative host for one game. Only the host has the game; a connection gets what its seat
// may know, and the seat comes from the connection, never from a message.
import { randomUUID } from 'node:crypto';
import { atSeat, type Game, type Reader, type Seat } from 'cardtable';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Reply, Request } from './protocol.js';

const MAX_MESSAGE_BYTES = 4096;

export function hostGame(
  id: string,
  game: Game,
  { port = 8080, host = '127.0.0.1' } = {},
): WebSocketServer {
  const seatByToken = new Map<unknown, Seat>();
  const guests = new Map<WebSocket, { seat: Reader; eventsSent: number }>();
  /**
   * For each seat, the oldest revision that it may answer. Other seats' moves do not outdate an update
   * while the seat still has the same turn to take, so seats that move at the same time all count.
   */
  const oldestAnswerable = Array<number>(game.players).fill(game.revision);

  const send = (socket: WebSocket, reply: Reply): void => socket.send(JSON.stringify(reply));
  const refuse = (socket: WebSocket, code: string, message: string, reason?: string): void =>
    send(socket, { type: 'refused', code, reason, message });

  function update(socket: WebSocket): void {
    const guest = guests.get(socket);
    if (!guest) return;
    const { seat } = guest;
    const events = game.events(seat, guest.eventsSent);
    guest.eventsSent += events.length;
    const { revision, turn, result } = game;
    send(socket, {
      type: 'update',
      revision,
      turn,
      view: game.view(seat),
      legalMoves: game.legalMoves(seat),
      events,
      result,
    });
  }

  function admit(socket: WebSocket, seat: Reader, token?: string): void {
    guests.set(socket, { seat, eventsSent: 0 });
    send(socket, { type: 'welcome', game: id, seat, token });
    update(socket);
  }

  function join(socket: WebSocket, token: string | null): void {
    if (token === null) {
      if (seatByToken.size === game.players)
        return refuse(socket, 'table-full', 'Every seat is taken.');
      token = randomUUID();
      seatByToken.set(token, seatByToken.size);
    }
    const seat = seatByToken.get(token);
    if (seat === undefined)
      return refuse(socket, 'unknown-token', 'That token holds no seat here.');
    admit(socket, seat, token);
  }

  function move(socket: WebSocket, request: Request & { type: 'move' }): void {
    const seat = guests.get(socket)?.seat ?? null;
    if (seat === null) return refuse(socket, 'no-seat', 'Only a player may move.');
    const { revision } = request;
    const isCurrent =
      Number.isInteger(revision) &&
      revision >= atSeat(oldestAnswerable, seat) &&
      revision <= game.revision;
    if (!isCurrent) return refuse(socket, 'stale', 'The game has moved on.');
    const verdict = game.check(seat, request.move);
    if (!verdict.ok) return refuse(socket, verdict.code, verdict.message, verdict.reason);
    const idleBefore = oldestAnswerable.map((_, other) => game.legalMoves(other).length === 0);
    game.play(seat, request.move);
    idleBefore.forEach((wasIdle, other) => {
      if (wasIdle || other === seat) oldestAnswerable[other] = game.revision;
    });
    for (const guest of guests.keys()) update(guest);
  }

  function receive(socket: WebSocket, text: string): void {
    let request: Request | undefined;
    try {
      request = JSON.parse(text) as Request;
    } catch {
      return refuse(socket, 'bad-message', 'A message must be JSON.');
    }
    if (request?.type === 'move') return move(socket, request);
    if (request?.type !== 'join' && request?.type !== 'watch') {
      return refuse(socket, 'bad-message', 'The type must be join, watch or move.');
    }
    if (guests.has(socket)) return refuse(socket, 'already-here', 'This connection has its place.');
    return request.type === 'join' ? join(socket, request.token ?? null) : admit(socket, null);
  }

  return new WebSocketServer({ host, port, maxPayload: MAX_MESSAGE_BYTES }).on(
    'connection',
    (socket) => {
      socket.on('message', (data) => receive(socket, String(data)));
      socket.on('close', () => guests.delete(socket));
      // For an oversized or broken frame, ws closes the connection with the cause as its code.
      // Unheard, the error would end the process.
      socket.on('error', () => guests.delete(socket));
    },
  );
}
