// What a game says of a zone, laid over what would be guessed.
import { HIDDEN, type CardLike } from '../../index.js';
import { aCount } from '../definition/check-display.js';
import { listOf, mistake } from '../mistakes.js';
import { codesOf, keyOfCodes } from '../moves/choices.js';
import type { State } from '../state/state.js';
import type { AnyDefinition } from '../types/definition.js';
import { zoneAt, type Author } from './author.js';
import { guessZone, numbered } from './guesses/guess-zones.js';
import type { WholeZone } from './types.js';

type Sort = (t: never, cards: CardLike[]) => unknown;

/** The backs come first, with the first group. */
function groupsBy(sort: Sort, state: State, codes: readonly string[]): string[][] {
  const { pack } = state.setting;
  const faces = codes.filter((code) => code !== HIDDEN);
  const given = listOf(
    sort(
      state.table,
      faces.map((code) => pack.require(code)),
    ),
    'what it gives',
  );
  const groups = (given.every(Array.isArray) ? given : [given]).map((group) =>
    codesOf(group.map((card) => pack.require(card))),
  );
  if (keyOfCodes(groups.flat()) !== keyOfCodes(faces))
    mistake('it must give each of the cards that it got, once');
  const [first = [], ...others] = groups.filter((group) => group.length > 0);
  return [[...codes.filter((code) => code === HIDDEN), ...first], ...others];
}

/** "Foundation" is "the foundation" in a sentence. */
const inSentence = (label: string): string =>
  label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

export function wholeZone(definition: AnyDefinition, name: string, author: Author): WholeZone {
  const guessed = guessZone(definition, name);
  const { label, badge, sort, fan, columns, over, hidden } =
    definition.display?.zones?.[name] ?? {};
  const field = `zones.${name}`;
  return {
    ...guessed,
    name: typeof label === 'string' ? inSentence(label) : guessed.name,
    columns,
    over,
    label(at, place) {
      const renamed = at.renamed(name);
      if (renamed !== undefined) return numbered(renamed, place);
      const stated = author.text(at, `${field}.label`, label, (state) => [zoneAt(state, place)]);
      if (stated === undefined) return guessed.label(at, place);
      return typeof label === 'function' ? stated : numbered(stated, place);
    },
    badge: (at, place) =>
      author.text(at, `${field}.badge`, badge, (state) => [zoneAt(state, place)]),
    fan: (at, place) =>
      typeof fan === 'function'
        ? author.ask(at, `${field}.fan`, (state) => {
            const count = fan(state.table, zoneAt(state, place));
            aCount(count, 'what it gives');
            return count;
          })
        : fan,
    sort(at, cards) {
      const isWorthSorting = sort && cards.some((code) => code !== HIDDEN);
      const groups =
        isWorthSorting && author.ask(at, `${field}.sort`, (state) => groupsBy(sort, state, cards));
      return groups || guessed.sort(at, cards);
    },
    hidden(at, place) {
      if (typeof hidden !== 'function') return hidden ?? guessed.hidden(at, place);
      const answer = author.ask(at, `${field}.hidden`, (state) =>
        hidden(state.table, zoneAt(state, place)),
      );
      return answer === 'empty' ? answer : Boolean(answer);
    },
  };
}
