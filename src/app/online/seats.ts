// What this browser remembers of each table: the token, which holds the seat, and the witness. Neither is in a link.
import type { Witness } from '../../online/client/index.js';
import { erase, read, write } from '../storage/browser-storage.js';

/** Pages of 0.2.0 kept seats under the same keys. */
const PREFIX = 'cardtable seat ';
const NAME = 'cardtable:name';

export const MAX_NAME = 24;

export interface KeptSeat {
  token: string;
  name?: string;
  witness?: Witness | null;
}

export function keptSeat(tableId: string): KeptSeat | undefined {
  const { token, name, witness } = Object(read(PREFIX + tableId)) as Partial<KeptSeat>;
  if (typeof token !== 'string') return undefined;
  return { token, name: typeof name === 'string' ? name : undefined, witness };
}

/** False if the browser would not keep it. */
export function keepSeat(tableId: string, seat: KeptSeat): boolean {
  if (seat.name && seat.name !== lastName()) write(NAME, seat.name);
  return write(PREFIX + tableId, { ...seat, at: Date.now() });
}

export const forgetSeat = (tableId: string): void => erase(PREFIX + tableId);

/** The name that the player last sat down with. */
export function lastName(): string {
  const name = read(NAME);
  return typeof name === 'string' ? name : '';
}
