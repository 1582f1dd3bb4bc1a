// boardgame.io's server with its default store, which is memory, and players that speak to it over socket.io.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { peerLegalMoves, peerRules, type PeerTable } from '../peer-mau-mau.js';
import type { Load } from './load.js';

const require = createRequire(import.meta.url);

/** Like our view, it hides the stock and the other hands. */
const playerView = ({ G, playerID }: { G: PeerTable; playerID: string }): PeerTable => ({
  ...G,
  stock: G.stock.map(() => -1),
  hands: G.hands.map((hand, seat) => (`${seat}` === playerID ? hand : hand.map(() => -1))),
});

export async function servePeer(): Promise<string> {
  const { Server } = require('boardgame.io/server');
  const { app } = Server({ games: [{ ...peerRules, name: 'mau', playerView }], origins: false });
  // `run` would listen on every address.
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

interface State {
  G: PeerTable;
  ctx: { currentPlayer: string; gameover?: unknown };
  _stateID: number;
}

/** Four players, who play one match after another. */
export async function seatPeerTable(url: string, table: number, load: Load): Promise<void> {
  const { io } = createRequire(require.resolve('boardgame.io/server'))('socket.io-client');
  for (const playerID of ['0', '1', '2', '3']) {
    const socket = io(`${url}/mau`, { transports: ['websocket'], forceNew: true });
    load.atEnd(() => socket.close());
    let match = 0;
    let acknowledge: (() => void) | undefined;
    const join = (): void => socket.emit('sync', `${table}/${match}`, playerID, undefined, 4);
    async function follow(matchID: string, { G, ctx, _stateID }: State): Promise<void> {
      if (matchID !== `${table}/${match}`) return;
      acknowledge?.();
      acknowledge = undefined;
      if (ctx.gameover) return (match++, join());
      if (ctx.currentPlayer !== playerID) return;
      await load.move(table, () => {
        const payload = { ...load.pick(peerLegalMoves(G, Number(playerID))), playerID };
        socket.emit('update', { type: 'MAKE_MOVE', payload }, _stateID, matchID, playerID);
        return new Promise<void>((resolve) => (acknowledge = resolve));
      });
    }
    socket.on('sync', (matchID: string, { state }: { state: State }) => follow(matchID, state));
    socket.on('update', follow);
    await once(socket, 'connect');
    join();
  }
}
