// The player's own settings. All tables of a site share them, and the browser keeps them.
import type { Language } from '../index.js';

const KEY = 'cardtable:preferences';

/** The values of each setting. The first is the usual one. */
export const CHOICES = {
  speed: ['normal', 'slow', 'fast'],
  sound: ['on', 'off'],
  pack: ['classic', 'four-colour', 'german'],
  back: ['blue', 'red', 'green', 'black'],
  felt: ['green', 'blue', 'red', 'grey'],
} as const;

export type Choice = keyof typeof CHOICES;

export type Preferences = { readonly [Name in Choice]: (typeof CHOICES)[Name][number] } & {
  /** The locale of the language that the player chose, if they have chosen one. */
  readonly locale?: string;
};

function stored(): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

function read(): Preferences {
  const found = stored();
  const chosen = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === found[name]) ?? values[0],
  ]);
  const locale = typeof found.locale === 'string' ? found.locale : undefined;
  return { ...Object.fromEntries(chosen), locale };
}

let current: Preferences | undefined;
const listeners = new Set<() => void>();

export const preferences = (): Preferences => (current ??= read());

/** What every time on a table is multiplied by, at the speed that the player has chosen. */
export const slowness = (): number => ({ slow: 1.6, normal: 1, fast: 0.5 })[preferences().speed];

/** Changes some settings, and gives whether the browser has kept them. If not, they last until the page is closed. */
export function prefer(changes: Partial<Preferences>): boolean {
  current = { ...preferences(), ...changes };
  for (const listener of [...listeners]) listener();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
    return true;
  } catch {
    return false;
  }
}

/** Calls the listener after each change, and gives the function that stops that. */
export function watchPreferences(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The language that the player chose, if it is on offer, or else the usual one. Undefined is English. */
export function preferredLanguage(
  offered: readonly Language[] = [],
  usual?: Language,
): Language | undefined {
  const { locale } = preferences();
  if (offered.length === 0) return usual;
  const chosen = [...offered, usual].find((language) => language && language.locale === locale);
  return chosen ?? (locale === 'en' ? undefined : usual);
}
