// One connection to a table's room. It tells once that it is lost, however that happens.
import type * as Sdk from '@colyseus/sdk';
import { CardGameError } from '../../../index.js';
import { FRAME, type Message } from '../../protocol.js';
import { errorOf, post, unreachable } from './post.js';

/** A server that is frozen or cut off closes nothing. So a silent one is pinged each beat, and after three is given up. */
const [BEAT_MILLISECONDS, SILENT_BEATS] = [2000, 3];

/** The code with which a WebSocket is closed for a message that is too large. */
const TOO_LARGE = 1009;

export interface Link {
  send(request: object): void;
  close(): void;
}

export interface LinkEvents {
  onOpen(): void;
  onMessage(message: Message): void;
  onLost(error: CardGameError): void;
}

/** Where a table is, and what is sent to ask for a place in its room. */
export interface TableAddress {
  server: string;
  table: string;
  body: object;
}

export function openLink(
  sdk: typeof Sdk,
  { server, table, body }: TableAddress,
  events: LinkEvents,
): Link {
  let room: Sdk.Room | undefined;
  let heart: ReturnType<typeof setInterval> | undefined;
  let silence = 0;
  let isClosed = false;

  const send = (request: object): void => room?.send(FRAME.whole, JSON.stringify(request));
  function close(): void {
    isClosed = true;
    clearInterval(heart);
    room?.connection.close();
  }
  function lose(error: CardGameError): void {
    if (isClosed) return;
    close();
    events.onLost(error);
  }
  function receive(text: string): void {
    if (isClosed) return;
    silence = 0;
    const message = JSON.parse(text) as Message;
    if (message.closing) lose(errorOf(message.closing));
    else events.onMessage(message);
  }

  async function connect(): Promise<void> {
    const reservation = await post<Sdk.SeatReservation>(`${table}/join`, body);
    if (isClosed) return;
    heart = setInterval(() => {
      if (++silence > SILENT_BEATS) lose(unreachable());
      else if (silence > 1) send({ type: 'ping' });
    }, BEAT_MILLISECONDS);
    const joined = await new sdk.Client(server)
      .consumeSeatReservation(reservation)
      .catch((cause) => Promise.reject(unreachable(cause)));
    room = joined as Sdk.Room;
    // The SDK would go back to the same room, which may be dead. A new link finds the table wherever it is now.
    room.reconnection.enabled = false;
    const pieces: string[] = [];
    room.onMessage(FRAME.whole, receive);
    room.onMessage(FRAME.piece, (piece: string) => {
      silence = 0;
      pieces.push(piece);
    });
    room.onMessage(FRAME.endOfPieces, () => receive(pieces.splice(0).join('')));
    room.onLeave((code) =>
      lose(
        code === TOO_LARGE
          ? new CardGameError(
              'limit-reached',
              'That message is too large for the server.',
              'messageBytes',
            )
          : unreachable(),
      ),
    );
    if (isClosed) close();
    else events.onOpen();
  }
  connect().catch(lose);
  return { send, close };
}
