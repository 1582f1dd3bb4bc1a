// A Colyseus room for each table that somebody is at. It only carries messages: the database decides who owns a table.
import type * as Colyseus from '@colyseus/core';
import { CardGameError, isCardGameError } from '../../../index.js';
import type { Hello, Message } from '../../protocol.js';
import type { Context } from '../context.js';
import { limitReached } from '../limits.js';
import { shuttingDown, storeIsDown, takenOver, unavailable, unknownTable } from '../problems.js';
import type { Visitor } from '../table/guest.js';
import type { LiveTable } from '../table/live-table.js';
import { Reception } from '../table/reception.js';
import { wakeTable } from '../table/wake.js';
import { Connection } from './connection.js';
import { readRequest } from './requests.js';

/** A notice is lost while Redis is down, so this often a quiet table looks whether it has been taken over or deleted. */
const CHECK_MILLISECONDS = 10_000;

/** What one process tells the others of a table: that a room has claimed it at this place in its log, or that it is deleted. */
export type Notice = { roomId: string; length: number } | { isDeleted: true };

export const channelOf = (tableId: string): string => `claim:${tableId}`;

/** A room of this process. */
export interface OpenRoom {
  /** Sends its clients away, and resolves when it is gone. */
  evacuate(): Promise<void>;
}

/** Colyseus is an optional peer, so the class can only be made once that has been imported. */
export function defineRoom(
  { Room, ClientState }: typeof Colyseus,
  context: Context,
  rooms: Set<OpenRoom>,
): new () => Colyseus.Room {
  const { limits, onError, redis } = context.settings;

  return class TableRoom extends Room implements OpenRoom {
    // There is no state to patch. This is only how often the room's clock ticks.
    override patchRate = 1000;
    override seatReservationTimeout = 8;
    // A client that is too fast is told so. One that floods is cut off.
    override maxMessagesPerSecond = 4 * limits.messagesPerSecond + 10;

    readonly #connections = new Map<Colyseus.Client, Connection>();
    readonly #onGone: (() => void)[] = [];
    #id = '';
    #reception: Reception | undefined;
    #waking: Promise<Reception> | undefined;
    /** Why it takes nobody in. */
    #closed: CardGameError | undefined;

    override async onCreate({ tableId }: { tableId: string }): Promise<void> {
      if (context.isDraining) throw shuttingDown();
      this.#id = tableId;
      rooms.add(this);
      this.onMessage('*', (client: Colyseus.Client, _: unknown, text: unknown) =>
        this.#receive(client, text),
      );
      this.clock.setInterval(
        () => this.#connections.forEach((connection) => connection.inspect()),
        1000,
      );
      if (redis) this.clock.setInterval(() => void this.#checkOwnership(), CHECK_MILLISECONDS);
      await this.presence.subscribe(channelOf(tableId), (notice: Notice) => this.#hear(notice));
    }

    override onJoin(client: Colyseus.Client, { visitor }: { visitor: Visitor }): void {
      // A reservation outlives the closing of its room.
      if (this.#closed) throw this.#closed;
      this.#connections.set(client, new Connection(client, visitor, context));
    }

    override onLeave(client: Colyseus.Client): void {
      const connection = this.#connections.get(client);
      if (!connection) return;
      connection.isOpen = false;
      this.#connections.delete(client);
      this.#table?.dismiss(connection);
      this.#disposeIfDone();
    }

    override onBeforeShutdown(): void {
      void this.evacuate();
    }

    override onDispose(): void {
      this.#closed ??= takenOver();
      this.#table?.stop(this.#closed);
      rooms.delete(this);
      for (const tell of this.#onGone) tell();
    }

    override onUncaughtException(error: Error, method: string): void {
      if (method === 'onCreate') throw error;
      if (method !== 'onJoin') onError(error.cause ?? new Error(error.message));
      if (method === 'onMessage') this.#close(unavailable('The table met a fault.'));
    }

    evacuate(): Promise<void> {
      const reason = (this.#closed ??= shuttingDown());
      const table = this.#table;
      table?.retire(reason);
      // Its clients first hear of all that is stored, and the next owner finds the clocks as they stood.
      void Promise.resolve(table?.journal.settled).then(() => this.#close(reason));
      return new Promise((resolve) => this.#onGone.push(resolve));
    }

    get #table(): LiveTable | undefined {
      return this.#reception?.table;
    }

    #hear(notice: Notice): void {
      if ('isDeleted' in notice) this.#close(unknownTable());
      else if (
        notice.roomId !== this.roomId &&
        notice.length > (this.#table?.claimedAt ?? Infinity)
      )
        this.#close(takenOver());
    }

    #receive(client: Colyseus.Client, text: unknown): Promise<void> | void {
      const connection = this.#connections.get(client);
      // Until a client has finished joining, Colyseus would queue its messages without end.
      if (!connection?.isOpen || client.state !== ClientState.JOINED) return;
      const { id, request } = readRequest(text);
      if (connection.isTooFast())
        return connection.refuse(id, limitReached(limits, 'messagesPerSecond'));
      if (request?.type === 'ping') return connection.send(JSON.stringify({} satisfies Message));
      if (request?.type === 'hello' && !connection.hasGreeted)
        return this.#greet(connection, id, request);
      if (request && request.type !== 'hello' && this.#table?.presence.guests.has(connection))
        return this.#reception?.receive(connection, id, request);
      connection.refuse(
        id,
        new CardGameError('bad-message', 'That is no request that can be made now.'),
      );
    }

    async #greet(connection: Connection, id: number, hello: Hello): Promise<void> {
      connection.hasGreeted = true;
      let reception = this.#reception;
      try {
        if (this.#closed) throw this.#closed;
        if (!reception || reception.table.stopped)
          reception = await (this.#waking ??= this.#wake().finally(
            () => (this.#waking = undefined),
          ));
        if (reception.table.stopped) throw reception.table.stopped;
        if (connection.isOpen) reception.admit(connection, id, hello);
      } catch (error) {
        if (!isCardGameError(error)) throw error;
        context.meter.noteRefusal(error.code);
        connection.close(error);
      } finally {
        // Others who waited for the same waking come in first.
        setImmediate(() => reception?.table.restIfEmpty());
      }
    }

    async #wake(): Promise<Reception> {
      const table = await wakeTable(this.#id, context);
      this.#reception = new Reception(table, context);
      const claim: Notice = { roomId: this.roomId, length: table.claimedAt };
      if (this.#closed) table.stop(this.#closed);
      else table.claim(() => this.presence.publish(channelOf(this.#id), claim));
      return this.#reception;
    }

    async #checkOwnership(): Promise<void> {
      const table = this.#table;
      if (!table || table.stopped || !table.journal.isIdle) return;
      try {
        const stored = await context.store.lengthOf(this.#id);
        if (stored === 0) this.#close(unknownTable());
        else if (stored > table.journal.length) this.#close(takenOver());
      } catch {
        table.stop(storeIsDown());
      }
    }

    #close(reason: CardGameError): void {
      this.#closed = reason;
      this.#table?.stop(reason);
      for (const connection of this.#connections.values()) connection.close(reason);
      if (rooms.has(this)) this.lock().catch(onError);
      this.#disposeIfDone();
    }

    /** While it has clients, `disconnect` would also wait for every reservation to run out. */
    #disposeIfDone(): void {
      if (this.#closed && this.clients.length === 0 && rooms.has(this))
        this.disconnect().catch(onError);
    }
  };
}
