import type { Client, GameTypes, Rules } from '../index.js';
import type { OnlineClient } from '../online/client/online-client.js';
import type { Look } from '../look/types.js';
import { lookOf } from './looks/look-of.js';
import { loadLook, mayHaveOwnLook } from './looks/own-looks.js';
import { PageTable } from './page-table.js';
import { readSettings, refuse, type TableSettings } from './settings.js';

/** A table on a page. */
export interface MountedTable {
  /** Takes it off the page, and lets go of the client, which stays open. It works unbound. */
  readonly remove: () => void;
}

function readLook(given: unknown): Look | Promise<Look> {
  const { draw, words, apply } = Object(given) as Partial<Look & Rules<GameTypes>>;
  const rules = given as Rules<GameTypes>;
  if (typeof apply === 'function') return mayHaveOwnLook(rules) ? loadLook(rules) : lookOf(rules);
  if (typeof draw !== 'function')
    refuse('look', 'must be a rule module, or a Look with draw and words');
  for (const name of ['help', 'move', 'story', 'score'] as const)
    if (typeof words?.[name] !== 'function') refuse(`look.words.${name}`, 'must be a function');
  return given as Look;
}

/**
 * Draws a playable table in an element, for the client's seat or for a spectator. It fills the element; one that has no
 * height of its own gets the window's.
 *
 * @param look - A {@link Look}, such as {@link idiotLook}; or a rule module. Idiot, Mau Mau and Cleaver then get their own
 * looks, which are loaded first, and any other the one that {@link lookOf} makes.
 * @throws A `CardGameError`, `invalid-options`, for a wrong element, client, look or setting. The page is then as it was.
 */
export function mountTable<T extends GameTypes>(
  element: Element,
  client: Client<T> | OnlineClient<T>,
  look: NoInfer<Look<T> | Rules<T>>,
  settings?: TableSettings,
): MountedTable;
/** The same for a client that `joinTable` gave with no `rules`, and so with no types. */
export function mountTable<T extends GameTypes>(
  element: Element,
  client: OnlineClient,
  look: Look<T> | Rules<T>,
  settings?: TableSettings,
): MountedTable;
export function mountTable(
  element: Element,
  client: Client,
  look: unknown,
  settings: TableSettings = {},
): MountedTable {
  if (element?.nodeType !== 1 || typeof element.append !== 'function')
    refuse(
      'element',
      `must be an element of the page, not ${element === null ? 'null' : `of type ${typeof element}`}`,
    );
  if (
    typeof client?.subscribe !== 'function' ||
    typeof client.play !== 'function' ||
    !client.snapshot
  )
    refuse('client', 'must be a Client, such as host.connect(0) gives');

  const table = new PageTable(client, readSettings(settings));
  const given = readLook(look);
  try {
    table.mount(element, given);
  } catch (error) {
    table.remove();
    refuse('look', `cannot draw this client's game (${(error as Error)?.message})`, error);
  }
  return { remove: () => table.remove() };
}
