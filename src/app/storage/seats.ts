// What this browser remembers of each table: the token, which holds the seat, and the witness. Neither is in a link.
import { erase, keysUnder, read, write } from './browser-storage.js';

/** Pages of 0.2.0 kept seats under the same keys. */
const PREFIX = 'cardtable seat ';
const NAME = 'cardtable:name';

export interface KeptSeat {
  token: string;
  witness?: unknown;
  /** Whose table it is. Pages of 0.2.0 did not say. */
  server?: string;
  /** The player has opened the table, and has yet to sit down. */
  isNew?: boolean;
  at?: number;
}

export function keptSeat(tableId: string): KeptSeat | undefined {
  const { token, ...rest } = Object(read(PREFIX + tableId)) as Partial<KeptSeat>;
  if (typeof token !== 'string') return undefined;
  return { ...rest, token };
}

/** False if the browser would not keep it. */
export const keepSeat = (tableId: string, seat: KeptSeat): boolean =>
  write(PREFIX + tableId, { ...seat, at: Date.now() });

export const forgetSeat = (tableId: string): void => erase(PREFIX + tableId);

export const keptTableIds = (): string[] =>
  keysUnder(PREFIX).map((key) => key.slice(PREFIX.length));

/** The name that the player last gave. */
export function lastName(): string {
  const name = read(NAME);
  return typeof name === 'string' ? name : '';
}

/** Gives the name as a server takes it. */
export function keepName(typed: string): string | undefined {
  const name = typed.trim();
  if (name) write(NAME, name);
  return name || undefined;
}
