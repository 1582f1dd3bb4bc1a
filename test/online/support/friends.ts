// People at a table of round-about.ts.
import { openTable } from 'cardtable/client';
import { join, until } from './players.js';
import { GAMES, RULES } from './round-about.js';
import { serve } from './servers.js';

const NAMES = ['North', 'East', 'South', 'West'];

/** A server with one table, and so many people at it. */
export async function gather(people, table, settings) {
  const server = await serve({ games: GAMES, ...settings });
  const id = await openTable(server.url, { game: RULES.id, players: people, ...table });
  const clients = [];
  for (const name of NAMES.slice(0, people)) clients.push(await join(server.url, id, { name }));
  await inStep(clients);
  return { ...server, id, clients, join: (how) => join(server.url, id, how) };
}

/** Resolves once each has heard all that the server has told so far. A move that is refused has no other effect. */
export const inStep = (clients) => Promise.all(clients.map((client) => client.play('nothing', 0)));

export async function allReady(clients) {
  for (const client of clients) await client.setReady(true);
  await inStep(clients);
}

/** The others pass until it is the winner's turn. */
export async function letWin(winner, clients) {
  const stops = clients
    .filter((client) => client !== winner)
    .map((client) => {
      const pass = () => client.snapshot.legalMoves.length > 0 && void client.play('pass');
      pass();
      return client.subscribe(pass);
    });
  await until(winner, ({ snapshot }) => snapshot.legalMoves.length > 0);
  await winner.play('win');
  for (const stop of stops) stop();
  await inStep(clients);
}

/** A bot's name is given as "bot". */
export const seating = ({ snapshot }) =>
  snapshot.seats.map(({ name, bot }) => (bot ? 'bot' : name));
