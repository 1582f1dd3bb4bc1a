// The zones and variables of Gin Rummy, which both versions of its rules share.
import type { CardCode, Seat } from '../../index.js';
import { perSeat, severalPerSeat, shared, type Table, type Zone } from '../../kit/index.js';
import type { Meld } from '../common/melds.js';
import type { GinRummyOptions } from './options.js';

export const zones = {
  stock: shared('nobody'),
  discards: shared('all', 'stack'),
  hand: perSeat('owner'),
  meld: severalPerSeat(3, 'all', 'row'),
};
export const vars = {
  /** The first upcard is on `offer`, or both seats have `passed` it. Only version 1 has `defend`. */
  phase: 'take' as 'offer' | 'passed' | 'take' | 'discard' | 'defend',
  /** The card that was taken last, if it came from the discards. */
  taken: '' as CardCode | '',
  /** The most deadwood with which a seat may knock. */
  limit: 10,
  discardsMade: 0,
  /** The knocker's. */
  deadwood: 0,
  laidOff: [] as CardCode[],
  /** How the round was won, and by whom. */
  won: null as { by: 'knock' | 'gin' | 'bigGin' | 'undercut'; seat: Seat } | null,
  /** How many rounds of the game nobody has scored in. */
  scorelessRounds: 0,
};
export type Gin = Table<typeof zones, typeof vars, GinRummyOptions>;

export const meldZonesOf = (t: Gin, seat: Seat): Zone[] =>
  [0, 1, 2].map((slot) => t.meld(seat, slot));

export function layDown(t: Gin, seat: Seat, meld: Meld): void {
  const slot = meldZonesOf(t, seat).findIndex((zone) => zone.size === 0);
  t.hand(seat).move(meld, t.meld(seat, slot));
  t.say(['melds {cards}', { cards: meld }], seat);
}
