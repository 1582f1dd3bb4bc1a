// Refuses a `display` that does not fit its game. The compiler catches most of this first, but not every author has one.
import type { Wording } from '../../index.js';
import { describe, isRecord, listOf, mistake, requireKnown } from '../mistakes.js';
import type { AnyDefinition } from '../types/definition.js';
import type { ZoneDeclaration } from '../types/declarations.js';
import { SEAT_PARAMS, checkMessage } from './check-message.js';
import type { MoveSpec } from './move-spec.js';
import { belongsToSeats } from './zone-map.js';

/** Throws for a wrong value of the field that it is given the name of. */
type Check = (value: unknown, field: string) => void;

const mustBe =
  (what: string, test: (value: unknown) => boolean): Check =>
  (value, field) => {
    if (!test(value)) mistake(`${field} must be ${what}, not ${describe(value)}`);
  };

const aFunction = mustBe('a function', (value) => typeof value === 'function');
const aText = mustBe('text', (value) => typeof value === 'string');
const aFlag = mustBe('true or false', (value) => typeof value === 'boolean');
const aNumber = mustBe('a number', Number.isFinite);
export const aCount = mustBe(
  'a whole number, 1 or more',
  (value) => Number.isInteger(value) && (value as number) > 0,
);
const anObject = mustBe('an object', isRecord);

const orFunction =
  (check: Check): Check =>
  (value, field) => {
    if (typeof value !== 'function') check(value, field);
  };

const oneOf =
  (names: readonly string[], problem: string): Check =>
  (value, field) =>
    requireKnown(value, names, field, problem);

/** An object with some of these keys, each of which has its own check. */
const withKeys =
  (checks: Record<string, Check>, problem = 'not a known field'): Check =>
  (value, field) => {
    anObject(value, field);
    for (const [key, inner] of Object.entries(value as object)) {
      requireKnown(key, Object.keys(checks), field, problem);
      if (inner !== undefined) checks[key]?.(inner, `${field}.${key}`);
    }
  };

const forEach = (
  names: Iterable<string>,
  checkFor: (name: string) => Check,
): Record<string, Check> => Object.fromEntries([...names].map((name) => [name, checkFor(name)]));

function isParam(value: unknown): boolean {
  const isCard = (card: unknown): boolean => isRecord(card) && typeof card.code === 'string';
  if (Array.isArray(value)) return value.every(isCard);
  if (!isRecord(value))
    return Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean';
  if (typeof value.text === 'string') return Object.values(value.params ?? {}).every(isParam);
  if (Array.isArray(value.cards)) return value.cards.every((code) => typeof code === 'string');
  const isPlace = isRecord(value.place) && typeof value.place.zone === 'string';
  return isCard(value) || typeof value.card === 'string' || Number.isInteger(value.seat) || isPlace;
}

/** For a wording that is read with no table at hand. With `implied`, the params that it is given anyway, even a plain string is a message. */
export function checkFixedWording(
  value: unknown,
  field: string,
  implied?: readonly string[],
): asserts value is Wording {
  const [text, params] = Array.isArray(value) ? (value as unknown[]) : [value];
  if (typeof text !== 'string' || (Array.isArray(value) && !isRecord(params)))
    mistake(`${field} must be text or [message, params], not ${describe(value)}`);
  if (implied ?? params)
    checkMessage(text, [...(implied ?? []), ...Object.keys(params ?? {})], field);
  for (const [name, param] of Object.entries(params ?? {}))
    if (!isParam(param))
      mistake(
        `the param ${describe(name)} of ${field} cannot be shown, as it is ${describe(param)}`,
      );
}

const aWording =
  (implied?: readonly string[]): Check =>
  (value, field) =>
    checkFixedWording(value, field, implied);

function layoutOf({ zones }: AnyDefinition): Check {
  return (rows, field) => {
    const names = listOf(rows, field).flatMap((row) => listOf(row, `each row of ${field}`));
    for (const [index, name] of names.entries()) {
      if (name === '') continue;
      requireKnown(name, Object.keys(zones), field, 'not a zone');
      if (belongsToSeats(zones[name as string] as ZoneDeclaration))
        mistake(`${field} has ${describe(name)}, which lies at the seats and not in the middle`);
      if (names.indexOf(name) < index) mistake(`${field} has ${describe(name)} twice`);
    }
  };
}

function zoneOf({ zones, display }: AnyDefinition, name: string): Check {
  const over: Check = (other, field) => {
    requireKnown(other, Object.keys(zones), field, 'not a zone');
    const [upper, lower] = [zones[name], zones[other as string]];
    if (upper?.kind !== lower?.kind || upper?.count !== lower?.count)
      mistake(`${field} has ${describe(other)}, which does not have the same seats and slots`);
    if (display?.zones?.[other as string]?.over !== undefined)
      mistake(`${field} has ${describe(other)}, which lies over a zone itself`);
  };
  return withKeys({
    label: orFunction(aWording()),
    badge: orFunction(aWording()),
    shape: oneOf(['stack', 'row', 'column', 'hand', 'trick'], 'not a shape'),
    sort: aFunction,
    fan: orFunction(aCount),
    columns: aCount,
    over,
    hidden: orFunction(
      mustBe('true, false or "empty"', (value) => typeof value === 'boolean' || value === 'empty'),
    ),
  });
}

function moveOf({ choices, isOutOfTurn, isLastResort }: MoveSpec): Check {
  const withValues = choices.filter(({ kind }) => kind === 'choose' || kind === 'number');
  const told = aWording([...SEAT_PARAMS, ...choices.map(({ name }) => name)]);
  return withKeys({
    label: orFunction(aWording()),
    prompt: orFunction(aWording()),
    values: withKeys(
      forEach(
        withValues.map(({ name }) => name),
        () => aFunction,
      ),
      'not a .choose or a .number of that move',
    ),
    told: (value, field) => value === false || told(value, field),
    tap: aFunction,
    drop: aFunction,
    auto(value, field) {
      orFunction(aFlag)(value, field);
      if (value && (isOutOfTurn || isLastResort))
        mistake(`${field} cannot be set for an outOfTurn or a lastResort move`);
    },
  });
}

const anOption: Check = (value, field) => {
  const choices: Check = (names, inner) =>
    withKeys(forEach(Object.keys(Object(names)), () => aText))(names, inner);
  withKeys({ meaning: aText, choices, label: aText, min: aNumber, max: aNumber, rare: aFlag })(
    value,
    field,
  );
  aText((value as { meaning?: unknown }).meaning, `${field}.meaning`);
};

export function checkDisplay(
  definition: AnyDefinition,
  moves: ReadonlyMap<string, MoveSpec>,
): void {
  const { display, zones, options } = definition;
  if (display === undefined) return;
  withKeys({
    ...forEach(
      ['signs', 'round', 'notes', 'dealer', 'suit', 'total', 'headline', 'ending', 'card', 'help'],
      () => aFunction,
    ),
    layout: layoutOf(definition),
    zones: withKeys(
      forEach(Object.keys(zones), (name) => zoneOf(definition, name)),
      'not a zone',
    ),
    moves: withKeys(
      forEach(moves.keys(), (type) => moveOf(moves.get(type) as MoveSpec)),
      'not a move',
    ),
    unit: (value, field) => (aText(value, field), aWording(['n'])(value, field)),
    options: withKeys(
      forEach(Object.keys(options?.defaults ?? {}), () => anOption),
      'not an option',
    ),
    presets: withKeys(
      forEach(Object.keys(options?.presets ?? {}), () => aText),
      'not a preset',
    ),
  })(display, 'display');
}
