// The shape of a game's moves, which follows from their choices. No function of the game sees another shape.
import { isCardCode, type Schema } from '../../index.js';
import { isRecord } from '../mistakes.js';
import type { Choice, Move, MoveSpec } from '../definition/move-spec.js';
import { isScalar } from './choices.js';

type Moves = ReadonlyMap<string, MoveSpec>;
type Test = (value: unknown) => boolean;

interface Fault {
  path: string[];
  message: string;
  /** The words that are allowed, from which the engine offers the nearest. */
  values?: readonly string[];
}

const isText: Test = (value) => typeof value === 'string';

function faultInPlace(place: unknown, zoneNames: readonly string[] | undefined): Fault | null {
  if (!isRecord(place) || typeof place.zone !== 'string')
    return { path: [], message: 'expected a place, such as { zone, seat }' };
  if (zoneNames?.includes(place.zone) === false)
    return {
      path: ['zone'],
      message: `expected one of ${zoneNames.join(', ')}`,
      values: zoneNames,
    };
  const isNumberKey = (name: string): boolean => name === 'seat' || name === 'slot';
  const key = Object.keys(place).find(
    (name) =>
      name !== 'zone' &&
      place[name] !== null &&
      !(isNumberKey(name) && Number.isInteger(place[name])),
  );
  return key === undefined
    ? null
    : { path: [key], message: 'a place has a zone, and whole numbers for its seat and slot' };
}

function faultInValue(
  { kind }: Choice,
  value: unknown,
  isCode: Test,
  zoneNames?: readonly string[],
): Fault | null {
  const expect = (isRight: boolean, what: string): Fault | null =>
    isRight ? null : { path: [], message: `expected ${what}` };
  switch (kind) {
    case 'card':
      return expect(isCode(value), 'a card code');
    case 'cards':
    case 'group':
      return expect(Array.isArray(value) && value.every(isCode), 'a list of card codes');
    case 'seat':
      return expect(Number.isInteger(value), 'a seat');
    case 'number':
      return expect(Number.isSafeInteger(value), 'a whole number');
    case 'zone':
      return faultInPlace(value, zoneNames);
    case 'choose':
      return expect(isScalar(value), 'a string, a number, a boolean or null');
  }
}

/** The first thing that is wrong with a move's shape; null if nothing is. */
export function faultInShape(
  moves: Moves,
  move: unknown,
  isCode = isText,
  zoneNames?: readonly string[],
): Fault | null {
  if (!isRecord(move)) return { path: [], message: 'expected an object with a type' };
  const spec = moves.get(move.type as string);
  if (!spec)
    return {
      path: ['type'],
      message: `expected one of ${[...moves.keys()].join(', ')}`,
      values: [...moves.keys()],
    };
  for (const choice of spec.choices) {
    if (move[choice.name] === undefined) return { path: [choice.name], message: 'it is missing' };
    const fault = faultInValue(choice, move[choice.name], isCode, zoneNames);
    if (fault) return { ...fault, path: [choice.name, ...fault.path] };
  }
  return null;
}

/** In a place, a field that is null counts as absent. */
const withoutNulls = (value: unknown): unknown =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
    : value;

/** A deck of the game's own may depend on the options, so there any text passes for a code until the move is checked. */
export function moveSchemaOf(
  moves: Moves,
  zoneNames: readonly string[],
  hasOwnDeck: boolean,
): Schema {
  function validate(input: unknown): unknown {
    const fault = faultInShape(moves, input, hasOwnDeck ? isText : isCardCode, zoneNames);
    if (fault) return { issues: [fault] };
    // The engine refuses any key that is left out here.
    const move = input as Move;
    const choices = moves.get(move.type)?.choices ?? [];
    return {
      value: {
        type: move.type,
        ...Object.fromEntries(choices.map(({ name }) => [name, withoutNulls(move[name])])),
      },
    };
  }
  return { '~standard': { validate } };
}
