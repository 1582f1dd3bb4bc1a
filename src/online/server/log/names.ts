// Names and lines that people give, made fit to be shown to others.
import { CardGameError } from '../../../index.js';
import { requireWithin, type Limits } from '../limits.js';

/** These could move a terminal's cursor, or turn the text around them backwards. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** A table calls its reader this. */
const ALWAYS_TAKEN = ['You'];

/** The same for names that look the same. */
const appearanceOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

const cutTo = (text: string, length: number): string =>
  [...text].slice(0, Math.max(0, length)).join('').trim();

export const isBlank = (text: string): boolean => appearanceOf(text) === '';

export function requireNoControl(text: string, what: string): void {
  if (text.search(CONTROL) >= 0)
    throw new CardGameError('invalid-options', `${what} cannot have control characters.`);
}

/** Undefined for none. */
export function readName(given: string | undefined, limits: Limits): string | undefined {
  const name = given?.trim() ?? '';
  requireWithin(limits, 'nameLength', [...name].length);
  requireNoControl(name, 'A name');
  return isBlank(name) ? undefined : name;
}

/** A user cannot mend the name that their site has for them, so it is tidied and not refused. */
export const tidyName = (name: string | undefined, limits: Limits): string | undefined =>
  readName(cutTo((name ?? '').replace(CONTROL, ' ').trim(), limits.nameLength), limits);

export const isNameTaken = (name: string, taken: readonly string[]): boolean =>
  [...ALWAYS_TAKEN, ...taken].map(appearanceOf).includes(appearanceOf(name));

/** The name, with a number behind it if it is taken. */
export function uniqueName(name: string, taken: readonly string[], longest = Infinity): string {
  let unique = name;
  for (let number = 2; isNameTaken(unique, taken); number++)
    unique = `${cutTo(name, longest - `${number}`.length - 1)} ${number}`.trim();
  return unique;
}
