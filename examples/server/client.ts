import { once } from 'node:events';
import { createRandom } from 'cardtable';
import { WebSocket } from 'ws';
import { UsageError, findOffering, type Offering } from '../common/catalogue.js';
import { parseFlags, plain, runCommand } from '../common/command-line.js';
import { mustMove, nextChange, play } from '../terminal/play.js';
import { watch } from '../terminal/watch.js';
import { enter, type RemoteClient } from './remote-client.js';

const HELP = 'Usage: npm run example:client -- [--url URL] [--token TOKEN] [--watch] [--auto]';

async function connect(url: string): Promise<WebSocket> {
  try {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    return socket;
  } catch (error) {
    throw new UsageError(`Cannot reach ${url}: ${(error as Error).message}.`);
  }
}

async function playByBot(client: RemoteClient, { look, quickBot }: Offering): Promise<void> {
  const random = createRandom();
  while (client.seat !== null && !client.snapshot.result) {
    const { view, legalMoves, revision } = client.snapshot;
    if (mustMove(look, client.snapshot))
      await client.play(await quickBot({ seat: client.seat, view, legalMoves, random }), revision);
    else await nextChange(client);
  }
}

async function sitAt(client: RemoteClient, byBot: boolean): Promise<unknown> {
  const { seat, token } = client;
  const offering = findOffering(client.game);
  console.log(
    plain(
      token ? `You have seat ${seat}. To come back, add: --token ${token}` : 'You are watching.',
    ),
  );
  if (seat !== null && !byBot) return play(client, offering.look);
  return Promise.all([watch(client, offering.look), playByBot(client, offering)]);
}

await runCommand(async (args) => {
  const flags = parseFlags(args, {
    url: { type: 'string', default: 'ws://127.0.0.1:8080' },
    token: { type: 'string' },
    watch: { type: 'boolean' },
    auto: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  });
  if (flags.help) return console.log(HELP);
  const socket = await connect(flags.url);
  const session = enter(
    socket,
    flags.watch ? { type: 'watch' } : { type: 'join', token: flags.token },
  ).then((client) => sitAt(client, flags.auto || !process.stdin.isTTY));
  const cutOff = once(socket, 'close').then(() => {
    throw new UsageError('The server closed the connection.');
  });
  await Promise.race([session, cutOff]).finally(() => socket.close());
});
