import { on, once } from 'node:events';
import * as prompts from '@clack/prompts';
import { createRandom, type Reader } from 'cardtable';
import { WebSocket } from 'ws';
import { UsageError, findOffering, type Offering } from '../common/catalogue.js';
import { parseFlags, plain, runCommand } from '../common/command-line.js';
import { finale, story } from '../common/words.js';
import { paint } from '../terminal/paint.js';
import { drawTable } from '../terminal/tables/index.js';
import type { Reply, Request, Update } from './protocol.js';

const HELP = 'Usage: npm run example:client -- [--url URL] [--token TOKEN] [--watch] [--auto]';

function print(lines: string[]): void {
  if (lines.length > 0) console.log(paint(lines.map(plain).join('\n')));
}

/** The person's move, or undefined if they leave. */
async function ask(offering: Offering, { view, legalMoves }: Update): Promise<unknown> {
  print(['', ...drawTable(offering, view)]);
  const options = legalMoves.map((move, value) => ({
    value,
    label: paint(offering.words.move(move, view)),
  }));
  const choice = await prompts.select({ message: 'Your move', options, maxItems: 10 });
  return typeof choice === 'number' ? legalMoves[choice] : undefined;
}

async function connect(url: string): Promise<WebSocket> {
  try {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    return socket;
  } catch (error) {
    throw new UsageError(`Cannot reach ${url}: ${(error as Error).message}.`);
  }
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
  const send = (request: Request): void => socket.send(JSON.stringify(request));
  const random = createRandom();
  let offering: Offering | undefined;
  let seat: Reader = null;

  send(flags.watch ? { type: 'watch' } : { type: 'join', token: flags.token });
  try {
    for await (const [data] of on(socket, 'message', { close: ['close'] })) {
      const reply = JSON.parse(String(data)) as Reply;
      if (reply.type === 'welcome') {
        [offering, seat] = [findOffering(reply.game), reply.seat];
        print([
          reply.token
            ? `You have seat ${seat}. To come back, add: --token ${reply.token}`
            : 'You are watching.',
        ]);
      } else if (reply.type === 'refused') {
        // After a stale move, the update that outdated it asks again.
        if (reply.code !== 'stale') throw new UsageError(reply.message);
        print([`That move was dropped. ${reply.message}`]);
      } else if (offering) {
        const { view, legalMoves, events, result, revision } = reply;
        print(story(offering.words, events, seat));
        if (result)
          return print([
            '',
            ...drawTable(offering, view),
            '',
            ...finale(result, offering.words.unit, seat),
          ]);
        if (seat === null || reply.turn !== seat) {
          if (seat === null || revision === 0) print(['', ...drawTable(offering, view)]);
          print([`Waiting for seat ${reply.turn}…`]);
          continue;
        }
        const byBot = flags.auto || !process.stdin.isTTY;
        const move = await (byBot
          ? offering.quickBot({ seat, view, legalMoves, random })
          : ask(offering, reply));
        if (move === undefined) return;
        send({ type: 'move', move, revision });
      }
    }
    throw new UsageError('The server closed the connection.');
  } finally {
    socket.close();
  }
});
