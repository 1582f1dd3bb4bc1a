// Turns an author's wording into the JSON that an event carries.
import type { JsonParam } from '../../words/wording.js';
import { checkMessage } from '../definition/check-message.js';
import { zoneInfoAt } from '../definition/zone-map.js';
import {
  Mistake,
  describe,
  isRecord,
  listOf,
  mistake,
  requireKnown,
  requireSeat,
} from '../mistakes.js';
import type { JsonWording } from '../secrets/entries.js';
import type { ZonePlace } from '../types/table.js';
import type { CardState } from './live-zone.js';

const MAX_DEPTH = 8;
const PARAM_FIELDS = ['card', 'cards', 'place', 'seat', 'text', 'params'];

/** `implied` are the params that the message gets anyway. `field` names it in a mistake. */
export function readWording(
  state: CardState,
  wording: unknown,
  field: string,
  implied: readonly string[] = [],
  depth = 0,
): JsonWording {
  if (typeof wording === 'string') return { text: wording };
  const [text, given] = Array.isArray(wording) ? (wording as unknown[]) : [];
  if (typeof text !== 'string' || !isRecord(given))
    mistake(`${field} takes text or [message, params], not ${describe(wording)}`);
  if (depth > MAX_DEPTH) mistake(`${field} has phrases that are nested too deeply`);
  checkMessage(text, [...implied, ...Object.keys(given)], field);
  const params = Object.entries(given).map(([name, value]) => [
    name,
    readParam(state, value, `the param ${describe(name)} of ${field}`, depth),
  ]);
  return { text, params: Object.fromEntries(params) };
}

/** What `read` gives. A mistake in it gets the name of the field. */
function within<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) mistake(`${field}: ${error.message}`);
    throw error;
  }
}

function readParam(state: CardState, value: unknown, field: string, depth: number): JsonParam {
  const { pack, players, zoneMap } = state.setting;
  const codeOf = (card: unknown): string => within(field, () => pack.require(card).code);

  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  if (Array.isArray(value)) return { cards: value.map(codeOf) };
  if (isRecord(value)) {
    if ('code' in value) return { card: codeOf(value) };
    // A zone has `cards` too, and must never be taken for them.
    const info = isRecord(value.place) && zoneInfoAt(zoneMap, value.place as unknown as ZonePlace);
    if (info) return { place: info.place };
    if ('~of' in value) mistake(`${field}: under is only a target for move, draw and moveAll`);
    for (const key in value) requireKnown(key, PARAM_FIELDS, field, 'not a known field');
    if ('card' in value) return { card: codeOf(value.card) };
    if ('cards' in value) return { cards: listOf(value.cards, field).map(codeOf) };
    if ('seat' in value) return { seat: within(field, () => requireSeat(value.seat, players)) };
    if ('text' in value)
      return readWording(
        state,
        value.params ? [value.text, value.params] : value.text,
        field,
        [],
        depth + 1,
      );
  }
  mistake(
    `${field} must be text, a number, a boolean, a card, a list of cards, a zone, { seat } or { text, params }, not ${describe(value)}`,
  );
}
