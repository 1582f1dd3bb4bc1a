// What the parts of one server share.
import type { OwedResult, Store } from '../stores/store.js';
import type { Meter } from './site/metrics.js';
import type { RecentCounts } from './recent-counts.js';
import type { Settings } from './settings.js';

export interface Context {
  settings: Settings;
  store: Store;
  meter: Meter;
  /** By address, the wrong codes for another device. */
  wrongCodes: RecentCounts;
  /** By table, the writes that are still on their way to the store, though the table has stopped. */
  lastWrites: Map<string, Promise<void>>;
  /** Set once the server takes no more tables. */
  isDraining: boolean;
  /** Has a stored result brought to the site. */
  deliver(result: OwedResult): void;
  /** These two tell `onError`, but not each time that a client tries again. */
  onLaterTable(error: unknown): void;
  onDamage(error: unknown, tableId: string): void;
}
