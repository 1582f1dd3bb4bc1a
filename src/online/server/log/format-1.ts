// Reads the entries of log format 1 as today's. The rows stay as they are.
import { isPlainObject } from '../../../engine/json.js';
import { USUAL_SETTINGS } from '../../table-settings.js';
import type { Ledger } from './ledger.js';

const MOST_SEATS = 1000;

/** `ledger` has the entries before this one. What is not of format 1, or is malformed, comes back as it is. */
export function fromFormat1(entry: unknown, ledger: Ledger | undefined): unknown {
  if (!isPlainObject(entry)) return entry;
  if (entry.type === 'open' && entry.format === 1) {
    // It had a count of the last seats.
    const { bots, ...rest } = entry;
    const { players } = Object(entry.start) as { players: number };
    if (typeof bots !== 'number' || bots > MOST_SEATS) return entry;
    const botSeats = Array.from({ length: bots }, (_, index) => players - bots + index);
    return { ...rest, botSeats, settings: USUAL_SETTINGS };
  }
  if (entry.type === 'sit' && 'tokenHash' in entry) {
    // People took the seats from 0 up.
    const { tokenHash, ...rest } = entry;
    return { ...rest, key: tokenHash, seat: ledger?.seating.freeSeats[0] };
  }
  return entry;
}
