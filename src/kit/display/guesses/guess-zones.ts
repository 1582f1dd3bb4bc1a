// How zones are shown where a game does not say. It goes by their declarations, and by the name `trick`.
import { HIDDEN, byRank, type CardLike } from '../../../index.js';
import { hasUsualFace } from '../../../look/faces.js';
import { bySuitInColours, sorted } from '../../../look/parts.js';
import { keyOf } from '../../../look/places.js';
import { capitalised, cardOf, inWords } from '../../../words/names.js';
import type { Message } from '../../../words/wording.js';
import { belongsToSeats, hasSlots, listAt } from '../../definition/zone-map.js';
import type { ZoneDeclaration } from '../../types/declarations.js';
import type { AnyDefinition } from '../../types/definition.js';
import type { ZonePlace } from '../../types/table.js';
import { DISPLAY_TEXTS } from '../texts.js';
import type { Moment, WholeZone } from '../types.js';

/** No more events than these are read, so that a redraw costs the same in a long game. */
export const MOST_EVENTS = 200;

/** In card widths: the most that a row takes, and what each card adds to a short one or to a fanned stack. */
const [ROW_WIDTH, CARD_STEP] = [3.1, 0.35];

export const numbered = (label: Message, { slot }: ZonePlace): Message =>
  slot === undefined || typeof label !== 'string'
    ? label
    : [DISPLAY_TEXTS.slot, { zone: { text: label }, slot: slot + 1 }];

/** The first zone that seats have is a hand if only its owner sees it, and a shared one named `trick` is a trick. */
function shapeOf({ zones, display }: AnyDefinition, name: string): WholeZone['shape'] {
  const { kind, seenBy, shape } = zones[name] as ZoneDeclaration;
  const stated = display?.zones?.[name]?.shape;
  if (stated) return stated;
  const isFirstOfSeats =
    Object.keys(zones).find((other) => belongsToSeats(zones[other] as ZoneDeclaration)) === name;
  const hasOtherHand = Object.values(display?.zones ?? {}).some((zone) => zone?.shape === 'hand');
  if (isFirstOfSeats && !hasOtherHand && kind === 'perSeat' && seenBy === 'owner' && !shape)
    return 'hand';
  if (name === 'trick' && kind === 'shared') return 'trick';
  return shape ?? (kind === 'perSeat' && seenBy !== 'nobody' ? 'row' : 'stack');
}

export const trickOf = (definition: AnyDefinition): string | undefined =>
  Object.keys(definition.zones).find(
    (name) => definition.zones[name]?.kind === 'shared' && shapeOf(definition, name) === 'trick',
  );

function sortedHand({ setting }: Moment, cards: string[], hasTricks: boolean): string[] {
  if (cards.every((code) => code === HIDDEN || hasUsualFace(cardOf(code))))
    return sorted(cards, hasTricks ? bySuitInColours : byRank);
  const placeOf = ({ code }: CardLike): number =>
    setting.pack.distinct.findIndex((card) => card.code === code);
  return sorted(cards, (a, b) => placeOf(a) - placeOf(b));
}

/** Until the round's first card is played to it, an empty trick leaves the middle to the other zones that have cards. */
function isTrickWaiting({ setting, view, events }: Moment, trick: string): boolean {
  const inMiddle = setting.zoneMap.infos
    .slice(0, -1)
    .filter(({ place }) => place.seat === undefined);
  const filled = inMiddle.filter(({ place }) => listAt(view.zones, place).length > 0);
  if (filled.length === 0 || filled.some(({ place }) => place.zone === trick)) return false;
  const last = events
    .slice(-MOST_EVENTS)
    .findLast(
      (event) => event.type === 'start' || (event.type === 'cards' && keyOf(event.to) === trick),
    );
  return last?.type !== 'cards';
}

export function guessZone(definition: AnyDefinition, name: string): WholeZone {
  const { zones, display } = definition;
  const declared = zones[name] as ZoneDeclaration;
  const all = Object.values(zones);
  const shape = shapeOf(definition, name);
  const trick = trickOf(definition);
  const isFirst = Object.keys(zones)[0] === name;
  const isShared = !belongsToSeats(declared);
  const isOnlyOneOfSeat =
    !isShared && declared.count === 1 && all.filter(belongsToSeats).length === 1;
  /** An author who lays the middle out wants those zones to keep their places. */
  const isLaidOut = isShared && display?.layout?.flat().includes(name) === true;

  function isSideline(): boolean {
    if (shape === 'hand' || shape === 'trick' || isLaidOut) return false;
    if (display?.zones?.[name]?.over !== undefined) return true;
    if (!isShared) return hasSlots(declared) ? shape === 'row' : !isOnlyOneOfSeat;
    const isSpentStock = isFirst && !all.some(({ kind }) => kind === 'several');
    return isSpentStock || trick !== undefined;
  }
  const usually = isSideline() && 'empty';

  return {
    name: inWords(name),
    seenBy: declared.seenBy,
    shape,
    isStock: isFirst && isShared && shape === 'stack',
    label: (_, place) => numbered(capitalised(inWords(name)), place),
    badge: () => undefined,
    fan: () => undefined,
    width(cards, fan) {
      const widthOf = (count: number): number => 1 + CARD_STEP * Math.max(0, count - 1);
      if (shape === 'row')
        return isShared || isOnlyOneOfSeat ? ROW_WIDTH : Math.min(ROW_WIDTH, widthOf(cards.length));
      return shape === 'stack' && fan ? widthOf(fan) : undefined;
    },
    sort: (at, cards) => [shape === 'hand' ? sortedHand(at, cards, trick !== undefined) : cards],
    hidden(at, place) {
      if (trick === undefined || !isShared || isLaidOut) return usually;
      if (isTrickWaiting(at, trick)) return name === trick || usually;
      const cards = listAt<string>(at.view.zones, place);
      const isFaceDown = cards.length > 0 && cards.every((code) => code === HIDDEN);
      return name !== trick && isFaceDown ? 'as-sign' : usually;
    },
  };
}

/** The rows of the middle: those that are stated, and then the other zones, with columns in a row of their own. */
export function layoutOf(definition: AnyDefinition): (readonly string[])[] {
  const { zones, display } = definition;
  const liesFlat = (name: string): boolean =>
    name === '' || display?.zones?.[name]?.over === undefined;
  const stated = (display?.layout ?? []) as readonly (readonly string[])[];
  const others = Object.keys(zones).filter(
    (name) => !belongsToSeats(zones[name] as ZoneDeclaration) && !stated.flat().includes(name),
  );
  const isColumn = (name: string): boolean =>
    !display?.layout && shapeOf(definition, name) === 'column';
  return [...stated, others.filter((name) => !isColumn(name)), others.filter(isColumn)].map((row) =>
    row.filter(liesFlat),
  );
}
