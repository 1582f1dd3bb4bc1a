// The last few games are kept in the browser, each under its link.
const KEY = 'cardtable games';
const MOST_GAMES = 10;

type Entry = [query: string, save: string, isOver?: boolean];

function readAll(): Entry[] {
  try {
    const entries = JSON.parse(localStorage.getItem(KEY) ?? '[]') as Entry[];
    return entries.filter(
      (entry) => typeof entry?.[0] === 'string' && typeof entry[1] === 'string',
    );
  } catch {
    return [];
  }
}

const isInProgress = ([, save, isOver]: Entry): boolean => !isOver && save.includes('"seat":0');

export const lastQuery = (): string => readAll().at(-1)?.[0] ?? '';

export const savedGame = (query: string): string | undefined =>
  readAll().find(([other]) => other === query)?.[1];

/** Games in progress are the last to make room. False if the browser would not keep it. */
export function keep(entry: Entry): boolean {
  const others = readAll().filter(([query]) => query !== entry[0]);
  const spare = others.findIndex((other) => !isInProgress(other));
  if (others.length >= MOST_GAMES) others.splice(Math.max(0, spare), 1);
  try {
    localStorage.setItem(KEY, JSON.stringify([...others, entry]));
    return true;
  } catch {
    return false;
  }
}
