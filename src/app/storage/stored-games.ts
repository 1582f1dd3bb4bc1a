// Each game is stored under a key of its own, so that one which is damaged or too large costs no other.
// Only the player removes one.
import { erase, keysUnder, read, write } from './browser-storage.js';

const PREFIX = 'cardtable:game:';

/** Pages of 0.1.0 and 0.2.0 kept one list of `[query, save, isOver?]`. A game leaves it when it is stored anew. */
const OLD_LIST = 'cardtable games';

export interface StoredGame {
  id: string;
  /** Its link. Empty if the entry cannot be read. */
  query: string;
  save: string;
  isOver?: boolean;
  /** Whether the record has its result. It stays so if the last move is taken back. */
  isCounted?: boolean;
  /** When it was last played. */
  at?: number;
}

function checked(id: string, entry: unknown): StoredGame {
  const { query, save, isOver, isCounted, at } = Object(entry) as Partial<StoredGame>;
  if (typeof query !== 'string' || typeof save !== 'string') return { id, query: '', save: '' };
  const isDate = typeof at === 'number' && Math.abs(at) < 8e15;
  return { id, query, save, isOver, isCounted, at: isDate ? at : undefined };
}

function fromOldList(item: unknown): StoredGame {
  const [query, save, isOver] = Array.isArray(item) ? (item as unknown[]) : [];
  return checked(typeof query === 'string' ? query : JSON.stringify(item), { query, save, isOver });
}

function oldGames(): StoredGame[] {
  const list = read(OLD_LIST);
  if (list === undefined) return [];
  return Array.isArray(list) ? list.map(fromOldList).reverse() : [checked(OLD_LIST, null)];
}

function dropFromOldList(id: string): void {
  const list = read(OLD_LIST);
  const others = Array.isArray(list) ? list.filter((item) => fromOldList(item).id !== id) : [];
  if (!oldGames().some((game) => game.id === id)) return;
  if (others.length > 0) write(OLD_LIST, others);
  else erase(OLD_LIST);
}

export function storedGame(id: string): StoredGame | undefined {
  const entry = read(PREFIX + id);
  return entry === undefined ? oldGames().find((game) => game.id === id) : checked(id, entry);
}

/** The latest first. */
export function storedGames(): StoredGame[] {
  const games = keysUnder(PREFIX).map((key) => checked(key.slice(PREFIX.length), read(key)));
  games.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  return [...games, ...oldGames().filter((old) => !games.some(({ id }) => id === old.id))];
}

/** False if the browser would not keep it. */
export function storeGame({ id, ...entry }: StoredGame): boolean {
  const isKept = write(PREFIX + id, { ...entry, at: Date.now() });
  if (isKept) dropFromOldList(id);
  return isKept;
}

export function removeGame(id: string): void {
  erase(PREFIX + id);
  dropFromOldList(id);
}
