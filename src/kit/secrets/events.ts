import { HIDDEN, type Reader } from '../../index.js';
import { listByZone, sees } from '../definition/zone-map.js';
import type { Setting } from '../definition/setting.js';
import type { Entry, Contents, Transfer } from './entries.js';
import { glimpse, hearMove, lookAt, watchTransfer, type Seen } from './sightings.js';

const shownCodes = (cards: readonly Seen[]): string[] => cards.map((card) => card?.code ?? HIDDEN);

/** The `zones` of a view or an event. */
export const zonesAsSeen = (
  { zoneMap, pack }: Setting,
  contents: Contents,
  reader: Reader,
): object =>
  listByZone(zoneMap, ({ id }) =>
    shownCodes(lookAt(contents[id] as Contents[number], reader, pack).cards),
  );

function cardsEvent({ pack }: Setting, transfer: Transfer, reader: Reader): object {
  const { cause, from, to, cards, indexes, hadFaceUpCards, how, swap, isUnder } = watchTransfer(
    transfer,
    reader,
    pack,
  );
  return {
    type: 'cards',
    cause,
    from: from.place,
    to: to.place,
    cards: shownCodes(cards),
    ...(how === 'face-up' && { faceUp: true }),
    ...(hadFaceUpCards && indexes && { indexes }),
    ...(swap && { swap: true }),
    ...(isUnder && { under: true }),
  };
}

/** An entry of the action log as the event that one reader gets. */
export function eventOf(setting: Setting, entry: Entry, reader: Reader): object {
  const { type } = entry;
  switch (type) {
    case 'transfer':
      return cardsEvent(setting, entry, reader);
    case 'move':
      return { type, seat: entry.seat, move: hearMove(entry, reader) };
    case 'sealed':
      return {
        type: 'move',
        seat: entry.seat,
        move: reader === entry.seat ? entry.move : null,
        sealed: true,
      };
    case 'start':
      return { type, round: entry.round, zones: zonesAsSeen(setting, entry.contents, reader) };
    case 'round':
      return {
        type,
        round: entry.round,
        scores: entry.scores,
        totals: entry.totals,
        zones: zonesAsSeen(setting, entry.contents, reader),
        vars: entry.vars,
        out: entry.out,
      };
    case 'shuffle':
      return {
        type,
        place: entry.info.place,
        cards: entry.cards.map((card) => (sees(reader, entry.info) ? card.code : HIDDEN)),
      };
    case 'show':
    case 'turn-up': {
      const { cards, indexes } = glimpse(entry, reader, setting.pack);
      return {
        type,
        place: entry.info.place,
        cards: shownCodes(cards),
        ...(type === 'show' && { seats: entry.seats }),
        ...(indexes && { indexes }),
      };
    }
    case 'lacks':
    case 'holds':
      return { type, place: entry.info.place };
    case 'say':
    case 'score':
    case 'sit-out':
    case 'eliminate':
      return entry;
  }
}
