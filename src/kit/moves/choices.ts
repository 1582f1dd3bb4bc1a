// What each kind of choice offers, and how a chosen value is written in a move and read back.
import type { CardLike, Seat } from '../../index.js';
import { describe, listOf, mistake, requireSeats, withoutRepeats } from '../mistakes.js';
import type { ChosenCard } from '../secrets/entries.js';
import { sees, zoneInfoAt } from '../definition/zone-map.js';
import { LiveZone } from '../state/live-zone.js';
import type { State } from '../state/state.js';
import type { ZonePlace } from '../types/table.js';
import type { Choice, Move, MoveSpec, Picked } from '../definition/move-spec.js';
import { listedNumbers, readRange } from '../definition/numbers.js';
import type { Scalar } from '../types/moves.js';

export const isScalar = (value: unknown): value is Scalar =>
  value === null ||
  typeof value === 'string' ||
  typeof value === 'boolean' ||
  Number.isFinite(value);

/** The same for the same cards in any order. */
export const keyOfCodes = (codes: readonly string[]): string => JSON.stringify([...codes].sort());

export const codesOf = (cards: readonly CardLike[]): string[] => cards.map((card) => card.code);

function showsTo(me: Seat, { info, items, isFaceUp }: LiveZone, card: CardLike): boolean {
  if (sees(me, info)) return items.includes(card);
  for (let at = items.indexOf(card); at >= 0; at = items.indexOf(card, at + 1))
    if (isFaceUp[at]) return true;
  return false;
}

/** The pack's own objects for the offered cards, all of which the mover must be able to see. */
function visibleCards(state: State, me: Seat, { name }: Choice, offered: unknown): CardLike[] {
  if (offered instanceof LiveZone && sees(me, offered.info)) return offered.cards;
  const list = Array.isArray(offered) ? offered : listOf(offered, `what ${describe(name)} offers`);
  let source: LiveZone | undefined;
  return list.map((given) => {
    const card = state.setting.pack.require(given);
    // A card mostly lies in the same zone as the one before it.
    if (!source || !showsTo(me, source, card))
      source = state.zones.find((zone) => showsTo(me, zone, card));
    if (source) return card;
    // The message may reach a player, so it does not name the card.
    mistake(
      `${describe(name)} offers a card that seat ${me} cannot see. Let the player choose a face-down card by its zone`,
    );
  });
}

/** How many copies of a card everyone sees in these zones. */
function copiesInPlainSight(zones: readonly LiveZone[], card: CardLike): number {
  let copies = 0;
  for (const { info, items, isFaceUp } of zones) {
    for (let at = items.indexOf(card); at >= 0; at = items.indexOf(card, at + 1))
      if (info.seenBy === 'all' || isFaceUp[at]) copies++;
  }
  return copies;
}

/** Where the mover finds each chosen card. `offered` is the zone that they were chosen from, or else all the cards on offer. */
export function traceCards(
  state: State,
  me: Seat,
  cards: readonly CardLike[],
  offered: LiveZone | CardLike[],
): ChosenCard[] {
  const zones = offered instanceof LiveZone ? [offered] : state.zones;
  const copiesIn = (list: readonly CardLike[], card: CardLike): number =>
    list.filter((other) => other === card).length;

  /** With a twin in the mover's hand, a list does not say which of the two it offers, so this goes by its other cards. */
  function offersOnlyTheTwinInHand(card: CardLike): boolean {
    if (
      offered instanceof LiveZone ||
      offered.every((other) => copiesInPlainSight(zones, other) > 0)
    )
      return false;
    const held = zones
      .filter(({ info }) => info.seenBy === 'owner' && sees(me, info))
      .flatMap(({ items, isFaceUp }) => items.filter((_, index) => !isFaceUp[index]));
    return copiesIn(offered, card) <= copiesIn(held, card);
  }

  return cards.map((card, index) => ({
    card,
    sources: zones.filter((zone) => showsTo(me, zone, card)).map(({ info }) => info),
    isPublic:
      copiesIn(cards.slice(0, index), card) < copiesInPlainSight(zones, card) &&
      !offersOnlyTheTwinInHand(card),
  }));
}

/**
 * The values of a choice, each once, from what its function gave. For `cards` they are the cards to choose
 * among, with twins side by side.
 */
export function valuesOf(state: State, me: Seat, choice: Choice, offered: unknown): unknown[] {
  const { pack, players } = state.setting;
  switch (choice.kind) {
    case 'card': {
      const cards = visibleCards(state, me, choice, offered);
      return offered instanceof LiveZone && !pack.hasTwins ? cards : withoutRepeats(cards);
    }
    case 'cards': {
      const cards = visibleCards(state, me, choice, offered);
      // Chosen cards go to the action in this order, which must not show how a hand was held.
      const isFromHand = state.zones.some(
        ({ info, items }) =>
          info.seenBy === 'owner' && sees(me, info) && cards.some((card) => items.includes(card)),
      );
      return isFromHand || pack.hasTwins ? pack.sort(cards) : withoutRepeats(cards);
    }
    case 'group': {
      const groups = listOf(offered, choice.name).map((group) =>
        visibleCards(state, me, choice, group),
      );
      return [...new Map(groups.map((cards) => [keyOfCodes(codesOf(cards)), cards])).values()];
    }
    case 'seat':
      return requireSeats(offered, players, choice.name);
    case 'zone':
      return withoutRepeats(
        listOf(offered, choice.name).map((zone) => LiveZone.require(state, zone)),
      );
    case 'number':
      return listedNumbers(readRange(offered, choice.name));
    case 'choose': {
      const values = withoutRepeats(listOf(offered, choice.name));
      const stranger = values.findIndex((value) => !isScalar(value));
      if (stranger < 0) return values;
      mistake(
        `${describe(choice.name)} may offer strings, numbers, booleans and null, not ${describe(values[stranger])}`,
      );
    }
  }
}

/** What tells a value of a single choice from the others, in any game of these rules. */
export function keyOf({ kind }: Choice, value: unknown): unknown {
  if (kind === 'card') return (value as CardLike).code;
  return kind === 'zone' ? (value as LiveZone).info.label : value;
}

/** A choice's value as a move names it. */
export function encodeValue(kind: Choice['kind'], value: unknown): unknown {
  if (kind === 'card') return (value as CardLike).code;
  if (kind === 'zone') return (value as LiveZone).place;
  if (Array.isArray(value)) return codesOf(value);
  // JSON would turn −0 into 0.
  return value === 0 ? 0 : value;
}

/** The move with these values, which are in the order of its choices. */
export function encodeMove({ type, choices }: MoveSpec, values: readonly unknown[]): Move {
  const move: Move = { type };
  for (let index = 0; index < choices.length; index++) {
    const { kind, name } = choices[index] as Choice;
    move[name] = encodeValue(kind, values[index]);
  }
  return move;
}

/** A choice's value as the game's functions get it; undefined if the game has no such card or zone. */
export function decodeValue(
  { setting: { pack, zoneMap }, zones }: State,
  { kind }: Choice,
  json: unknown,
): unknown {
  if (kind === 'card') return pack.find(json);
  if (kind === 'zone') return zones[zoneInfoAt(zoneMap, json as ZonePlace)?.id ?? -1];
  if (!Array.isArray(json)) return json;
  const cards = json.map((code) => pack.find(code));
  return cards.includes(undefined) ? undefined : cards;
}

/** All of a move's choices, without asking whether they are on offer; null if one names nothing. */
export function decodeMove(state: State, move: Move): Picked | null {
  const choices = state.setting.moves.get(move.type)?.choices ?? [];
  const entries = choices.map((choice) => [
    choice.name,
    decodeValue(state, choice, move[choice.name]),
  ]);
  return entries.some(([, value]) => value === undefined)
    ? null
    : (Object.fromEntries(entries) as Picked);
}
