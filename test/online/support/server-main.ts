// A server in a process of its own, with the settings of its first argument. It prints its URL.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveTables } from 'cardtable/server';
import { offerings } from '../../support/offerings.js';
import { GAMES } from './round-about.js';

/** With `results`, it is a site that appends each result to that file, and knows a user by their credential. */
const { results, ...settings } = JSON.parse(process.argv[2]);
const site = results && {
  authenticate: ({ credential }) => credential && { id: credential },
  async onResult(result) {
    // A process may die while the site is at work.
    await sleep(100);
    appendFileSync(results, `${JSON.stringify(result)}\n`);
  },
};
const games = offerings.map(({ rules, quickBot }) => ({ rules, bot: quickBot })).concat(GAMES);
const server = await serveTables({ games, pace: 0, ...site, ...settings });
console.log(server.url);
process.once('SIGTERM', () => server.close());
// The test can call any of the server's functions.
process.on('message', async ([name, ...given]) =>
  process.send({ value: await server[name](...given) }),
);
process.channel.unref();
