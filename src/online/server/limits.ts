import { CardGameError } from '../../index.js';
import { LINE_LENGTH } from '../table-settings.js';

/** What a server allows. To pass one is a `limit-reached` error, whose `reason` is the limit's name. */
export interface ServerLimits {
  /** Tables in the store. By default, 10,000. */
  tables?: number;
  /** Tables in the store that one address opened. By default, 100. */
  tablesPerAddress?: number;
  /** Connections to this process. By default, 5,000. */
  connections?: number;
  /** Connections to this process from one address. By default, 100. */
  connectionsPerAddress?: number;
  /** Connections that hold one seat. By default, 8. */
  connectionsPerSeat?: number;
  /** Spectators at one table. By default, 50. */
  watchersPerTable?: number;
  /** Requests to open, join, describe or list tables, from one address. By default, 600. */
  requestsPerMinute?: number;
  /** Messages on one connection. By default, 50. */
  messagesPerSecond?: number;
  /** The size of a client's message or request. By default, 4,096. */
  messageBytes?: number;
  /** What may wait for a slow reader, beyond its first update. By default, 1,000,000. */
  queuedBytes?: number;
  /** The characters of a name. By default, 24. */
  nameLength?: number;
  /** The moves of all of a table's games. Each time that it is woken, or somebody is found to be away, counts as one more. By default, 20,000. */
  movesPerTable?: number;
  /** The lines of chat at one table. Past it, only `say` is refused. By default, 2,000. */
  linesPerTable?: number;
  /** The changes of seat, of game and of device at one table. Past it, only those are refused. By default, 5,000. */
  changesPerTable?: number;
  /** How long a table is kept after a game's end, if nobody comes to it. By default, 24. */
  finishedHours?: number;
  /** How long any other table is kept after its last move or visit. By default, 168. */
  abandonedHours?: number;
}

/** No setting changes these. */
export const FIXED_LIMITS = {
  lineLength: LINE_LENGTH,
  linesInTenSeconds: 5,
  wrongCodesPerMinute: 5,
};

export type Limits = Required<ServerLimits> & typeof FIXED_LIMITS;

export const DEFAULT_LIMITS: Required<ServerLimits> = {
  tables: 10_000,
  tablesPerAddress: 100,
  connections: 5000,
  connectionsPerAddress: 100,
  connectionsPerSeat: 8,
  watchersPerTable: 50,
  requestsPerMinute: 600,
  messagesPerSecond: 50,
  messageBytes: 4096,
  queuedBytes: 1_000_000,
  nameLength: 24,
  movesPerTable: 20_000,
  linesPerTable: 2000,
  changesPerTable: 5000,
  finishedHours: 24,
  abandonedHours: 168,
};

const REFUSALS = {
  tables: 'The server has room for no more than # tables.',
  tablesPerAddress: 'One address may have # tables at most.',
  connections: 'The server has room for no more than # connections.',
  connectionsPerAddress: 'One address may have # connections at most.',
  connectionsPerSeat: 'One seat may have # connections at most.',
  watchersPerTable: 'A table may have # spectators at most.',
  requestsPerMinute: 'One address may make # requests a minute at most.',
  messagesPerSecond: 'A client may send # messages a second at most.',
  messageBytes: 'A message may have # bytes at most.',
  queuedBytes: 'This connection is more than # bytes behind.',
  nameLength: 'A name may have # characters at most.',
  movesPerTable: 'This table has had the # moves that it may have.',
  linesPerTable: 'This table has had the # lines of chat that it may have.',
  changesPerTable: 'This table has had the # changes that it may have.',
  lineLength: 'A line may have # characters at most.',
  linesInTenSeconds: 'You may say # lines in ten seconds at most.',
  wrongCodesPerMinute: 'After # wrong codes, wait a minute.',
};

export type LimitName = keyof typeof REFUSALS;

export const limitReached = (limits: Limits, name: LimitName): CardGameError =>
  new CardGameError('limit-reached', REFUSALS[name].replace('#', String(limits[name])), name);

export function requireWithin(limits: Limits, name: LimitName, amount: number): void {
  if (amount > limits[name]) throw limitReached(limits, name);
}

/** Counts, and starts again each second. */
export class RateCounter {
  #count = 0;
  #until = 0;

  /** How many there have been in this second, with this one. */
  add(): number {
    const now = performance.now();
    if (now >= this.#until) [this.#count, this.#until] = [0, now + 1000];
    return ++this.#count;
  }
}
