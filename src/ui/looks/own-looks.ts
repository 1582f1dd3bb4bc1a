// The looks of Idiot, Mau Mau and Cleaver. Each is loaded when it is needed, so that a page pays only for its own games.
import type { GameTypes, Rules } from '../../index.js';
import type { Look } from '../../look/types.js';
import { lookOf } from './look-of.js';

const idiot = async (): Promise<unknown> => (await import('../../games/idiot/look.js')).idiotLook;
const mauMau = async (): Promise<unknown> =>
  (await import('../../games/mau-mau/look.js')).mauMauLook;
const cleaver = async (): Promise<unknown> =>
  (await import('../../games/cleaver/look.js')).cleaverLook;

const LOADERS = new Map([
  ['idiot', idiot],
  ['idiot-jokers', idiot],
  ['mau-mau', mauMau],
  ['mau-mau-match', mauMau],
  ['cleaver', cleaver],
]);

/** Whether {@link loadLook} may give this module another look than {@link lookOf} does. */
export const mayHaveOwnLook = (rules: Rules<GameTypes>): boolean =>
  LOADERS.has(rules.id) && !('nextChoice' in rules);

/** The look that is made for one of the library's modules, or else the one that any module gets. */
export async function loadLook(rules: Rules<GameTypes>): Promise<Look> {
  const loading = mayHaveOwnLook(rules) ? LOADERS.get(rules.id)?.() : undefined;
  // If it does not arrive, the game can still be played on the plain table.
  const own = (await loading?.catch(console.error)) as Look | undefined;
  // A user's module may have the same id, and quite other views.
  return own?.games?.some(({ view }) => view === rules.view) ? own : lookOf(rules);
}
