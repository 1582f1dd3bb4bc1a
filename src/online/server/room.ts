// A Colyseus room for each table that somebody is at. It only carries messages: the database decides who owns a table.
import type * as Colyseus from '@colyseus/core';
import { CardGameError, isCardGameError } from '../../index.js';
import type { Message, Request } from '../protocol.js';
import { Connection } from './connection.js';
import { limitReached } from './limits.js';
import { storeIsDown, unavailable } from './problems.js';
import { takenOver, type Context, type LiveTable } from './table/live-table.js';
import { readRequest } from './table/requests.js';
import { wakeTable } from './table/wake.js';

/** A claim is lost while Redis is down, so this often a quiet table looks whether it has been taken over. */
const CHECK_MILLISECONDS = 10_000;

/** Colyseus is an optional peer, so the class can only be made once that has been imported. */
export function defineRoom(
  { Room, ClientState }: typeof Colyseus,
  context: Context,
): new () => Colyseus.Room {
  const { limits, onError, redis } = context.settings;

  return class TableRoom extends Room {
    // There is no state to patch. This is only how often the room's clock ticks.
    override patchRate = 1000;
    override seatReservationTimeout = 8;
    // A client that is too fast is told so. One that floods is cut off.
    override maxMessagesPerSecond = 4 * limits.messagesPerSecond + 10;

    readonly #connections = new Map<Colyseus.Client, Connection>();
    #id = '';
    #table: LiveTable | undefined;
    #waking: Promise<LiveTable> | undefined;
    #isClosed = false;

    override async onCreate({ tableId }: { tableId: string }): Promise<void> {
      this.#id = tableId;
      this.onMessage('*', (client: Colyseus.Client, _: unknown, text: unknown) =>
        this.#receive(client, text),
      );
      this.clock.setInterval(
        () => this.#connections.forEach((connection) => connection.inspect()),
        1000,
      );
      if (redis) this.clock.setInterval(() => void this.#checkOwnership(), CHECK_MILLISECONDS);
      await this.presence.subscribe(
        `claim:${tableId}`,
        ({ roomId, length }: { roomId: string; length: number }) => {
          if (roomId !== this.roomId && this.#table && length > this.#table.claimedAt)
            this.#close(takenOver());
        },
      );
    }

    override onJoin(client: Colyseus.Client): void {
      // A reservation outlives the closing of its room.
      if (this.#isClosed) throw takenOver();
      this.#connections.set(client, new Connection(client, limits));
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
      this.#close(unavailable('The server is shutting down.'));
    }

    override onDispose(): void {
      this.#isClosed = true;
      this.#table?.stop(takenOver());
    }

    override onUncaughtException(error: Error, method: string): void {
      if (method !== 'onJoin') onError(error.cause ?? new Error(error.message));
      if (method === 'onMessage') this.#close(unavailable('The table met a fault.'));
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
      if (request && request.type !== 'hello' && this.#table?.guests.has(connection))
        return this.#table.receive(connection, id, request);
      connection.refuse(
        id,
        new CardGameError('bad-message', 'That is no request that can be made now.'),
      );
    }

    async #greet(
      connection: Connection,
      id: number,
      hello: Request & { type: 'hello' },
    ): Promise<void> {
      connection.hasGreeted = true;
      let table = this.#table;
      try {
        if (!table || table.stopped)
          table = await (this.#waking ??= this.#wake().finally(() => (this.#waking = undefined)));
        if (table.stopped) throw table.stopped;
        if (connection.isOpen) table.admit(connection, id, hello);
      } catch (error) {
        if (!isCardGameError(error)) throw error;
        connection.close(error);
      } finally {
        // Others who waited for the same waking come in first.
        setImmediate(() => table?.restIfEmpty());
      }
    }

    async #wake(): Promise<LiveTable> {
      const table = await wakeTable(this.#id, context);
      this.#table = table;
      if (this.#isClosed) table.stop(takenOver());
      else
        table.claim(() =>
          this.presence.publish(`claim:${this.#id}`, {
            roomId: this.roomId,
            length: table.claimedAt,
          }),
        );
      return table;
    }

    async #checkOwnership(): Promise<void> {
      const table = this.#table;
      if (!table || table.stopped || !table.journal.isIdle) return;
      try {
        if ((await context.store.lengthOf(this.#id)) > table.journal.length)
          this.#close(takenOver());
      } catch (error) {
        context.onStoreError(error);
        table.stop(storeIsDown());
      }
    }

    #close(reason: CardGameError): void {
      this.#isClosed = true;
      this.#table?.stop(reason);
      for (const connection of this.#connections.values()) connection.close(reason);
      this.lock().catch(onError);
      this.#disposeIfDone();
    }

    /** While it has clients, `disconnect` would also wait for every reservation to run out. */
    #disposeIfDone(): void {
      if (this.#isClosed && this.clients.length === 0) this.disconnect().catch(onError);
    }
  };
}
