// Names for a kit game's places, and the forms of its verbs.
import type { Audience, Seat } from '../../index.js';
import { inWords, who } from '../../words/english.js';
import type { ZonePlace } from '../types/table.js';

/** "the stock", "column 3", "your hand" or "Owl's meld 2". The zones of `speaker` are "their" own. */
export function labelOfPlace(
  { zone, seat, slot }: ZonePlace,
  audience: Audience,
  speaker?: Seat,
): string {
  const name = `${inWords(zone)}${slot === undefined ? '' : ` ${slot + 1}`}`;
  if (seat === undefined) return slot === undefined ? `the ${name}` : name;
  if (seat === audience.seat) return `your ${name}`;
  return seat === speaker ? `their ${name}` : `${who(seat, audience)}'s ${name}`;
}

/** "give up" becomes "gives up". */
export const thirdPerson = (verb: string): string =>
  verb.replace(/^\w+/, (word) => {
    if (/(s|x|z|sh|ch|o)$/.test(word)) return `${word}es`;
    return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
  });

const IRREGULAR: Record<string, string> = { is: 'are', has: 'have', was: 'were' };

/** "claims two aces" becomes "claim two aces". */
export const secondPerson = (text: string): string =>
  text.replace(/^[a-z]*[a-rt-z]s\b/, (word) =>
    Object.hasOwn(IRREGULAR, word)
      ? (IRREGULAR[word] as string)
      : word.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|x|sh|ch|o)es$|s$/, ''),
  );
