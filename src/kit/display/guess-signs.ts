// A kit game's variables, as signs on the table and notes at the seats.
import { SUITS, type Seat, type Suit } from '../../index.js';
import { capitalised, cardLabel, inWords, suitLabel } from '../../words/english.js';
import { fill } from '../../ui/words.js';
import { phraseFor, type AnyKitGame, type KitScene, type Wording } from '../look/game.js';

/** A number in a variable of such a name is taken for a seat. */
const NAMES_A_SEAT = /^(dealer|maker|declarer|leader|bidder|caller|knocker|winner|seat)$|Seat$/;

function textOf(value: unknown): string {
  if (typeof value === 'object' && value !== null)
    return Object.values(value).map(textOf).join(', ');
  return SUITS.includes(value as Suit) ? suitLabel(value as Suit) : cardLabel(String(value ?? '–'));
}

/** Null, false and an empty text say nothing. Nor does a 0 that a variable began with. */
const isWorthShowing = (value: unknown, first: unknown): boolean =>
  Array.isArray(value)
    ? value.some((item) => isWorthShowing(item, 0))
    : Boolean(value) || (value === 0 && first === null);

export function signsOf(
  { definition, teams }: AnyKitGame,
  { view, seat: reader }: KitScene,
  words: Wording,
): { signs: string[] | undefined; notesOf(seat: Seat): string[] } {
  const firstValues = definition.vars ?? {};
  const players = view.totals.length;
  const labelOf = (name: string): string =>
    phraseFor(words, name) ?? inWords(name).replace(/ seat$/, '');
  // The prompt says what phase it is, and an empty phrase hides any other variable.
  const vars = Object.entries(view.vars).filter(
    ([name]) => name !== 'phase' && labelOf(name) !== '',
  );
  const isBySeat = ([, value]: [string, unknown]): boolean =>
    Array.isArray(value) && value.length === players;
  const isSeat = ([name, value]: [string, unknown]): boolean =>
    NAMES_A_SEAT.test(name) && typeof value === 'number';

  const signs = vars
    .filter(
      (entry) =>
        !isBySeat(entry) && !isSeat(entry) && isWorthShowing(entry[1], firstValues[entry[0]]),
    )
    .map(
      ([name, value]) => capitalised(labelOf(name)) + (value === true ? '' : `: ${textOf(value)}`),
    );
  if (definition.playOn) signs.unshift(fill(words.phrases.round ?? '', { round: view.round + 1 }));

  const partners = teams?.find((team) => team.includes(reader ?? -1)) ?? [];
  const notesOf = (seat: Seat): string[] => [
    ...(seat !== reader && partners.includes(seat) ? [labelOf('partner')] : []),
    ...(definition.playOn ? [words.score(view.totals[seat] ?? 0)] : []),
    ...vars.flatMap(([name, value]) => {
      if (isSeat([name, value])) return value === seat ? labelOf(name) : [];
      if (!isBySeat([name, value])) return [];
      const own = (value as unknown[])[seat];
      const first = (firstValues[name] as unknown[] | undefined)?.[seat];
      // Beside other seats' numbers, a 0 says something too.
      if (!isWorthShowing(own, isWorthShowing(value, 0) ? null : first)) return [];
      return own === true ? labelOf(name) : `${labelOf(name)}: ${textOf(own)}`;
    }),
  ];
  return {
    signs: definition.playOn || definition.zones.trick || vars.length > 0 ? signs : undefined,
    notesOf,
  };
}
