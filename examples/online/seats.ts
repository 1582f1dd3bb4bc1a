// What this browser remembers of each table: the token, which holds the seat, and the witness. Neither is in a link.
import type { Witness } from 'cardtable/client';

const PREFIX = 'cardtable seat ';
const MOST_SEATS = 20;

export interface KeptSeat {
  token: string;
  name?: string;
  witness?: Witness | null;
}

export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');

function read(key: string): (KeptSeat & { at: number }) | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

export function keptSeat(tableId: string): KeptSeat | undefined {
  const { token, name, witness } = read(PREFIX + tableId) ?? {};
  return token ? { token, name, witness } : undefined;
}

/** False if the browser would not keep it. */
export function keepSeat(tableId: string, seat: KeptSeat): boolean {
  try {
    if (!localStorage.getItem(PREFIX + tableId)) {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      keys.sort((a, b) => (read(b)?.at ?? 0) - (read(a)?.at ?? 0));
      for (const key of keys.slice(MOST_SEATS - 1)) localStorage.removeItem(key);
    }
    localStorage.setItem(PREFIX + tableId, JSON.stringify({ ...seat, at: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function forgetSeat(tableId: string): void {
  if (keptSeat(tableId)) localStorage.removeItem(PREFIX + tableId);
}
