// The last few games are kept in the browser, each under its link.
const KEY = 'cardtable games';
const MOST_GAMES = 10;

type Shelf = [query: string, save: string][];

function readShelf(): Shelf {
  try {
    const shelf = JSON.parse(localStorage.getItem(KEY) ?? '[]') as Shelf;
    return shelf.filter(([query, save]) => typeof query === 'string' && typeof save === 'string');
  } catch {
    return [];
  }
}

export const lastQuery = (): string => readShelf().at(-1)?.[0] ?? '';

export const keptSave = (query: string): string | undefined => new Map(readShelf()).get(query);

/** False if the browser would not keep it. */
export function keep(query: string, save: object): boolean {
  const shelf = [
    ...readShelf().filter(([other]) => other !== query),
    [query, JSON.stringify(save)],
  ];
  try {
    localStorage.setItem(KEY, JSON.stringify(shelf.slice(-MOST_GAMES)));
    return true;
  } catch {
    return false;
  }
}
