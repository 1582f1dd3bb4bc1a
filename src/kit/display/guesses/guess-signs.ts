// Where a game has no `signs` or `notes`, its variables are shown: as signs on the table, or as notes at the seats.
import { SUITS, createRandom, isCardCode, type Seat, type Suit } from '../../../index.js';
import { capitalised, inWords } from '../../../words/names.js';
import type { Message, Value } from '../../../words/wording.js';
import type { Setting } from '../../definition/setting.js';
import { dealRound } from '../../play/rounds.js';
import { emptyState } from '../../state/rules-table.js';
import { DISPLAY_TEXTS } from '../texts.js';
import type { Moment } from '../types.js';

/** A number in a variable of such a name is taken for a seat. */
const NAMES_A_SEAT = /^(dealer|maker|declarer|leader|bidder|caller|knocker|winner|seat)$|Seat$/;

export const labelOfVariable = (name: string): string => inWords(name).replace(/ seat$/, '');

function valueOf(value: unknown): Value {
  if (typeof value === 'object' && value !== null)
    return { list: Object.values(value).map(valueOf), joint: 'comma' };
  if (typeof value === 'number' || SUITS.includes(value as Suit)) return value as number | Suit;
  return isCardCode(value) ? { card: value } : { text: String(value ?? '–') };
}

/** Null, false and an empty text say nothing. Nor does a 0 that a variable began with. */
const isWorthShowing = (value: unknown, first: unknown): boolean =>
  Array.isArray(value)
    ? value.some((item) => isWorthShowing(item, 0))
    : Boolean(value) || (value === 0 && first === null);

const factOf = (label: string, value: unknown): Message =>
  value === true ? label : [DISPLAY_TEXTS.fact, { name: { text: label }, value: valueOf(value) }];

const dealtVars = /* @__PURE__ */ new WeakMap<Setting, Record<string, unknown>>();

/** The variables as a deal leaves them. A list that has an entry for each seat then is one by seat, and one that grows to that is not. */
function varsAtTheDeal(setting: Setting): Record<string, unknown> {
  const known = dealtVars.get(setting);
  if (known) return known;
  const state = emptyState(setting);
  state.random = createRandom(0);
  try {
    dealRound(state, {});
  } catch {
    // A game that starts only from positions may have no deal that works. What its setup had done by then will do.
  }
  dealtVars.set(setting, state.vars);
  return state.vars;
}

interface Variable {
  label: string;
  value: unknown;
  first: unknown;
  kind: 'by-seat' | 'seat' | 'sign';
}

function variablesIn({ setting, view, renamed }: Moment): Variable[] {
  const hasEachSeat = (list: unknown): boolean =>
    Array.isArray(list) && list.length === setting.players;
  const kindOf = (name: string, value: unknown): Variable['kind'] => {
    if (hasEachSeat(value) && hasEachSeat(varsAtTheDeal(setting)[name])) return 'by-seat';
    return NAMES_A_SEAT.test(name) && typeof value === 'number' ? 'seat' : 'sign';
  };
  const isStated = (name: string): boolean =>
    labelOfVariable(name) === 'dealer' && setting.definition.display?.dealer !== undefined;
  // The prompt says what phase it is, and an empty phrase hides any other variable.
  return Object.entries(view.vars)
    .filter(([name]) => name !== 'phase' && renamed(name) !== '' && !isStated(name))
    .map(([name, value]) => ({
      label: renamed(name) ?? labelOfVariable(name),
      value,
      first: setting.definition.vars?.[name],
      kind: kindOf(name, value),
    }));
}

/** Undefined if there is no variable that could ever be one. */
export function guessSigns(at: Moment): Message[] | undefined {
  const variables = variablesIn(at);
  if (variables.length === 0) return undefined;
  return variables
    .filter(({ kind, value, first }) => kind === 'sign' && isWorthShowing(value, first))
    .map(({ label, value }) => factOf(capitalised(label), value));
}

export const guessNotes = (at: Moment, seat: Seat): Message[] =>
  variablesIn(at).flatMap(({ label, value, first, kind }): Message[] => {
    if (kind !== 'by-seat') return kind === 'seat' && value === seat ? [label] : [];
    const own = (value as unknown[])[seat];
    // Beside other seats' numbers, a 0 says something too.
    const firstOwn = isWorthShowing(value, 0) ? null : (first as unknown[] | undefined)?.[seat];
    return isWorthShowing(own, firstOwn) ? [factOf(label, own)] : [];
  });
