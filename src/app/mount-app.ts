import { SETTINGS, refuseAt } from '../engine/input/read.js';
import type { GameTypes } from '../index.js';
import { RunningApp } from './running-app.js';
import { readAppSettings, type AppSettings } from './settings.js';

/** An app on a page. */
export interface MountedApp {
  /** Takes it off the page, and stops its game, which stays stored. It works unbound. */
  readonly remove: () => void;
}

/**
 * Draws the app in an element, which it fills; one that has no height of its own gets the window's. The app keeps its
 * place in the query of the page's address, so a page can have only one.
 *
 * @throws A `CardGameError`, `invalid-options`, for a wrong element or setting. The page is then as it was.
 *
 * @example
 * ```ts
 * import { mountApp } from 'cardtable/app';
 * import { hearts, klondike } from 'cardtable/games';
 *
 * mountApp(document.body, { games: [hearts, klondike], title: 'Our card room' });
 * ```
 */
export function mountApp<Games extends readonly GameTypes[]>(
  element: Element,
  settings: AppSettings<Games>,
): MountedApp {
  if (element?.nodeType !== 1) refuseAt(SETTINGS, ['element'], 'must be an element of the page');
  const app = new RunningApp(readAppSettings(settings as unknown as AppSettings), element);
  return { remove: () => app.remove() };
}
