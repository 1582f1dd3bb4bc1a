// A server in a process of its own, with the settings of its first argument. It prints its URL.
import { serveTables } from 'cardtable/server';
import { offerings } from '../../../examples/common/catalogue.js';

const games = offerings.map(({ rules, quickBot }) => ({ rules, bot: quickBot }));
const server = await serveTables({ games, pace: 0, ...JSON.parse(process.argv[2]) });
console.log(server.url);
process.once('SIGTERM', () => server.close());
