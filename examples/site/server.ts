// A site with a login by cookie, a queue that pairs its players for Cleaver, and a ladder.
// It takes anybody's word for their name and keeps its users in memory, where yours has passwords and a database.
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { serveTables, type User } from 'cardtable/server';
import { urlencoded, type Express } from 'express';
import { build } from 'vite';
import { games } from '../common/games.js';

const LOGIN = `<!doctype html><meta name="viewport" content="width=device-width"><title>Sign in</title>
<form method="post"><label>Your name <input name="name" required></label> <button>Play</button></form>`;

const sessions = new Map<string, User>();
const userOf = (cookie = ''): User | undefined =>
  sessions.get(/(?:^|; )session=([^;]*)/.exec(cookie)?.[1] ?? '');

/** Whoever waits asks again every second, so one who has been silent for longer has gone. */
let waiting: { id: string; until: number } | undefined;
const pairings = new Map<string, Promise<string>>();

async function tableFor({ id }: User): Promise<string | undefined> {
  if (!pairings.has(id) && waiting && waiting.id !== id && waiting.until > Date.now()) {
    const users = [waiting.id, id];
    const table = server.open({ game: 'cleaver', users, turnSeconds: 60, awaySeconds: 30 });
    for (const user of users) pairings.set(user, table);
    waiting = undefined;
  }
  const paired = pairings.get(id);
  if (!pairings.delete(id)) waiting = { id, until: Date.now() + 3000 };
  return paired;
}

const ladder = new Map<string, { name: string; wins: number }>();
const counted = new Set<string>();

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const [root, configFile, outDir] = ['../online', '../browser/vite.config.ts', 'dist'].map(here);
await build({ root, configFile, logLevel: 'error', build: { outDir, emptyOutDir: true } });

const server = await serveTables({
  games,
  files: outDir,
  store: process.env.STORE ?? 'site.db',
  port: Number(process.env.PORT ?? 2567),
  authenticate: ({ headers }) => userOf(headers.cookie),
  // Only the queue opens tables, so that nobody climbs the ladder against bots.
  mayOpen: () => false,
  onResult({ table, number, seats, result }) {
    // A result may come twice.
    if (counted.has(`${table} ${number}`)) return;
    counted.add(`${table} ${number}`);
    seats.forEach(({ user, name, left }, seat) => {
      const hasWon = result.winners.includes(seat) && !left;
      if (user) ladder.set(user, { name, wins: (ladder.get(user)?.wins ?? 0) + Number(hasWon) });
    });
  },
  routes(app: Express) {
    app.get('/login', (_, response) => response.send(LOGIN));
    app.post('/login', urlencoded(), (request, response) => {
      const session = randomUUID();
      sessions.set(session, { id: randomUUID(), name: String(request.body?.name ?? '') });
      response.cookie('session', session, { httpOnly: true, sameSite: 'lax' }).redirect('queue');
    });
    app.get('/queue', async (request, response) => {
      const user = userOf(request.headers.cookie);
      const table = user && (await tableFor(user));
      if (!user || table) return response.redirect(user ? `./?table=${table}` : 'login');
      response.set('Refresh', '1').type('text').send('Waiting for an opponent…');
    });
    app.get('/ladder', (_, response) =>
      response.json([...ladder.values()].sort((a, b) => b.wins - a.wins)),
    );
  },
});
console.log(`Open ${server.url}/queue in two browsers. The ladder is at /ladder.`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
