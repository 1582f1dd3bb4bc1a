import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import { createRandom, type Snapshot } from 'cardtable';
import { botFor } from 'cardtable/learn';
import { cleaverLook, idiotLook, lookOf, mauMauLook, type Look } from 'cardtable/ui';
import { WebSocket } from 'ws';
import { UsageError, parseFlags, plain, runCommand } from '../common/command-line.js';
import { findGame } from './find-game.js';
import { enter, type RemoteClient } from './remote-client.js';

const HELP = 'Usage: npm run example:client -- [--url URL] [--token TOKEN] [--watch] [--auto]';

const OWN_LOOKS = [idiotLook, mauMauLook, cleaverLook] as unknown as Look[];

async function connect(url: string): Promise<WebSocket> {
  try {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    return socket;
  } catch (error) {
    throw new UsageError(`Cannot reach ${url}: ${(error as Error).message}.`);
  }
}

const say = (...lines: string[]): void => lines.forEach((line) => console.log(plain(line)));

/** Shows the seat's cards, and asks for the number of a move. */
async function askPerson(look: Look, snapshot: Snapshot): Promise<unknown> {
  const { seats, middle } = look.draw({ ...snapshot, picked: [] }, look.words);
  for (const { label, cards } of [...middle.flat(), ...(seats[snapshot.seat ?? 0]?.zones ?? [])])
    say(`${label}: ${cards.map(({ code }) => code).join(' ')}`);
  say(
    ...snapshot.legalMoves.map((move, index) => `${index + 1}. ${look.words.move(move, snapshot)}`),
  );
  const lines = createInterface(process.stdin, process.stdout).on('SIGINT', () => process.exit());
  const answer = await lines.question('Your move: ').finally(() => lines.close());
  return snapshot.legalMoves[Number(answer) - 1] ?? askPerson(look, snapshot);
}

async function sitAt(client: RemoteClient, byBot: boolean): Promise<void> {
  const { seat, token } = client;
  const rules = findGame(client.game);
  const look = OWN_LOOKS.find(({ games }) => games?.includes(rules)) ?? lookOf(rules);
  const bot = botFor(rules, 'easy');
  const random = createRandom();
  say(token ? `You have seat ${seat}. To come back, add: --token ${token}` : 'You are watching.');
  for (let told = 0; ;) {
    const { snapshot } = client;
    const { events, result, view, legalMoves, revision } = snapshot;
    say(...look.words.story(events.slice(told), snapshot));
    told = events.length;
    if (result)
      return say(
        `Game over. The winners: ${result.winners.map((winner) => snapshot.seats[winner]?.name).join(', ') || 'none'}.`,
      );
    // A terminal is too slow for jumping in, so it moves only when the game waits for it.
    const mustMove =
      legalMoves.length > 0 &&
      look.draw({ ...snapshot, picked: [] }, look.words).seats[seat ?? -1]?.mustMove;
    if (seat !== null && mustMove)
      await client.play(
        await (byBot ? bot({ seat, view, legalMoves, random }) : askPerson(look, snapshot)),
        revision,
      );
    else
      await new Promise<void>((resolve) => {
        const stop = client.subscribe(() => (stop(), resolve()));
      });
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
  const session = enter(
    socket,
    flags.watch ? { type: 'watch' } : { type: 'join', token: flags.token },
  ).then((client) => sitAt(client, flags.auto || !process.stdin.isTTY));
  const cutOff = once(socket, 'close').then(() => {
    throw new UsageError('The server closed the connection.');
  });
  await Promise.race([session, cutOff]).finally(() => socket.close());
});
