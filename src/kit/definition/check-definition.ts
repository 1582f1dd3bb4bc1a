// Refuses a definition that cannot work, before any game is played with it.
import type { AnyDefinition } from '../types/definition.js';
import { didYouMean } from '../../spelling.js';
import { describe, isBelow, isRecord, mistake, requireKnown } from '../mistakes.js';
import { checkVars } from './vars.js';

const FIELDS = [
  'id',
  'version',
  'title',
  'help',
  'players',
  'teams',
  'teamsFor',
  'options',
  'deck',
  'zones',
  'vars',
  'best',
  'playOn',
  'keep',
  'setup',
  'moves',
  'quickMove',
  'display',
];

/** Never add to this list: a zone shadows any member that the table gains, so that its game still works. */
const TABLE_MEMBERS = [
  'vars',
  'turn',
  'options',
  'rulesVersion',
  'players',
  'seats',
  'round',
  'totals',
  'random',
  'next',
  'others',
  'waitFor',
  'waiting',
  'say',
  'end',
];

const KINDS = ['shared', 'perSeat', 'several', 'severalPerSeat'];
const SHAPES = ['stack', 'row', 'column'];
const OPTIONS_FIELDS = ['defaults', 'presets', 'inEverySave', 'schema', 'fit', 'forStrangers'];
const MAX_SLOTS = 1000;

export const playerRange = ({ players }: AnyDefinition): { min: number; max: number } =>
  typeof players === 'number'
    ? { min: players, max: players }
    : { min: players?.min, max: players?.max };

/** For an object that is refused: the known field that one of its own may be a misspelling of. */
function hintFor(fields: unknown, known: readonly string[]): string {
  const strangers = Object.keys(isRecord(fields) ? fields : {}).filter(
    (key) => !known.includes(key),
  );
  return strangers.map((key) => didYouMean(key, known)).find(Boolean) ?? '';
}

export function checkDefinition(definition: AnyDefinition): void {
  if (!isRecord(definition)) mistake(`it must be an object, not ${describe(definition)}`);
  const stranger = Object.keys(definition).find((key) => !FIELDS.includes(key));
  if (stranger !== undefined)
    mistake(`${describe(stranger)} is not a known field${didYouMean(stranger, FIELDS)}`);
  checkFieldTypes(definition);

  const { min, max } = playerRange(definition);
  if (!Number.isInteger(min) || !Number.isInteger(max) || min < 1 || max < min) {
    mistake(
      `players must be a whole number, 1 or more, or { min, max }${hintFor(definition.players, ['min', 'max'])}`,
    );
  }
  for (const [name, declaration] of Object.entries(definition.zones)) checkZone(name, declaration);
  checkVars(definition.vars ?? {}, definition.vars ?? {});
  checkTeams(definition.teams, max);
  checkKeep(definition);
}

function checkFieldTypes(definition: AnyDefinition): void {
  const { id, version = 1, best = 'highest', zones, vars = {}, options } = definition;
  if (typeof id !== 'string' || id === '') mistake('id must be text');
  if (!Number.isInteger(version) || version < 1)
    mistake('version must be a whole number, 1 or more');
  if (best !== 'highest' && best !== 'lowest')
    mistake(
      `best must be "highest" or "lowest", not ${describe(best)}${didYouMean(best, ['highest', 'lowest'])}`,
    );
  if (!isRecord(zones)) mistake('zones must be an object');
  if (!isRecord(vars)) mistake('vars must be an object');
  if (options !== undefined && !isRecord(options?.defaults))
    mistake(`options must have defaults${hintFor(options, OPTIONS_FIELDS)}`);

  const requireType = (type: string, key: keyof AnyDefinition): void => {
    if (typeof definition[key] !== type) mistake(`${key} must be a ${type}`);
  };
  for (const key of ['setup', 'moves'] as const) requireType('function', key);
  for (const key of ['deck', 'playOn', 'quickMove', 'teamsFor'] as const)
    if (definition[key] !== undefined) requireType('function', key);
  for (const key of ['title', 'help'] as const)
    if (definition[key] !== undefined) requireType('string', key);
}

function checkZone(name: string, declaration: unknown): void {
  const zone = `the zone ${describe(name)}`;
  if (TABLE_MEMBERS.includes(name) || name === '__proto__')
    mistake(`${zone} has the name of a member of the table`);
  if (!isRecord(declaration) || !KINDS.includes(declaration.kind as string)) {
    mistake(`${zone} must be made by one of ${KINDS.join(', ')}`);
  }
  const { kind, count, seenBy, shape } = declaration;
  const viewers =
    kind === 'perSeat' || kind === 'severalPerSeat'
      ? ['all', 'owner', 'nobody']
      : ['all', 'nobody'];
  if (!viewers.includes(seenBy as string)) {
    mistake(
      `${zone} cannot be seen by ${describe(seenBy)}: choose from ${viewers.join(', ')}${didYouMean(seenBy, viewers)}`,
    );
  }
  if (shape !== undefined && !SHAPES.includes(shape as string)) {
    mistake(
      `${zone} cannot have the shape ${describe(shape)}: choose from ${SHAPES.join(', ')}${didYouMean(shape, SHAPES)}`,
    );
  }
  if (!isBelow(count, MAX_SLOTS + 1) || count === 0)
    mistake(`${zone} must have a count from 1 to ${MAX_SLOTS}`);
}

export function checkTeams(teams: AnyDefinition['teams'], seatCount: number): void {
  if (teams === undefined) return;
  const seats =
    Array.isArray(teams) && teams.every((team) => Array.isArray(team) && team.length > 0)
      ? teams.flat()
      : [];
  const hasEachOnce =
    seats.length === seatCount &&
    new Set(seats).size === seatCount &&
    seats.every((seat) => isBelow(seat, seatCount));
  if (!hasEachOnce) mistake(`teams must have each seat from 0 to ${seatCount - 1} once`);
}

function checkKeep({ keep = {}, vars = {} }: AnyDefinition): void {
  const isSound =
    isRecord(keep) &&
    Object.keys(keep).every((key) => key === 'vars' || key === 'cards') &&
    Array.isArray(keep.vars ?? []);
  if (!isSound)
    mistake(
      `keep may have only vars, a list of names, and cards${hintFor(keep, ['vars', 'cards'])}`,
    );
  for (const name of keep.vars ?? [])
    requireKnown(name, Object.keys(vars), 'keep.vars', 'not in vars');
}
