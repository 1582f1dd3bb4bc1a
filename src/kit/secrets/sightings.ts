// What one reader sees of each thing that happens. A card that it does not see is null.
import { HIDDEN, type CardLike, type Reader } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import { isOthersHand, sees } from '../definition/zone-map.js';
import type { Pack } from '../definition/pack.js';
import type { Announcement, ChosenCard, Entry, Contents, Transfer } from './entries.js';

export type Seen = CardLike | null;

/** One zone as a reader sees it. */
export interface ZoneInSight {
  cards: Seen[];
  isFaceUp: readonly boolean[];
}

export interface TransferSighting extends Omit<Transfer, 'cards' | 'wereFaceUp' | 'indexes'> {
  cards: Seen[];
  /** Null if they left another seat's hand. */
  indexes: number[] | null;
  /** Whether `cards` may be in another order than the one that they landed in. */
  isOrderUnknown: boolean;
}

/** Cards that were shown or turned up where they lie. */
export interface Glimpse {
  cards: Seen[];
  /** Null if the reader did not see them, or they are in another seat's hand. */
  indexes: number[] | null;
}

/** Cards of another seat's hand, in an order that does not show how it is held: the unseen ones, then the rest as in the deck. */
function withoutOrder(cards: readonly Seen[], pack: Pack): Seen[] {
  const seen = cards.filter((card) => card !== null);
  return [...Array<Seen>(cards.length - seen.length).fill(null), ...pack.sort(seen)];
}

export function lookAt(
  { info, items, isFaceUp }: Contents[number],
  reader: Reader,
  pack: Pack,
): ZoneInSight {
  if (sees(reader, info)) return { cards: items.slice(), isFaceUp };
  const cards = items.map((card, index) => (isFaceUp[index] ? card : null));
  if (!isOthersHand(reader, info) || !isFaceUp.includes(true)) return { cards, isFaceUp };
  const unordered = withoutOrder(cards, pack);
  return { cards: unordered, isFaceUp: unordered.map((card) => card !== null) };
}

/** A reader sees a card move if it sees either zone, or if the card is shown or face up. */
const seesMove = (
  reader: Reader,
  { from, to, how, wereFaceUp }: Transfer,
  index: number,
): boolean =>
  how !== undefined || sees(reader, from) || sees(reader, to) || wereFaceUp[index] === true;

export function watchTransfer(transfer: Transfer, reader: Reader, pack: Pack): TransferSighting {
  const { type, cause, from, to, taken, hadFaceUpCards, how, swap, isUnder } = transfer;
  const cards = transfer.cards.map((card, index) =>
    seesMove(reader, transfer, index) ? card : null,
  );
  const leavesOthersHand = isOthersHand(reader, from);
  const isOrderUnknown = leavesOthersHand && (cards.includes(null) || isOthersHand(reader, to));
  return {
    type,
    cause,
    from,
    to,
    taken,
    hadFaceUpCards,
    how,
    swap,
    isUnder,
    isOrderUnknown,
    cards: isOrderUnknown ? withoutOrder(cards, pack) : cards,
    indexes: leavesOthersHand ? null : transfer.indexes,
  };
}

type Showing = Entry & { type: 'show' | 'turn-up' };

const seesShown = (reader: Reader, entry: Showing): boolean =>
  entry.type === 'turn-up' ||
  entry.seats === null ||
  sees(reader, entry.info) ||
  entry.seats.some((seat) => seat === reader);

export function glimpse(entry: Showing, reader: Reader, pack: Pack): Glimpse {
  const { cards, indexes, info } = entry;
  if (!seesShown(reader, entry)) return { cards: cards.map(() => null), indexes: null };
  return isOthersHand(reader, info)
    ? { cards: withoutOrder(cards, pack), indexes: null }
    : { cards, indexes };
}

/** Follows a chosen card through the move's effects, and says whether the reader sees it on the way. */
function seesChosenCard(
  reader: Reader,
  { card, sources, isPublic }: ChosenCard,
  effects: readonly Entry[],
  claimed: Set<string>,
): boolean {
  let infos = sources;
  let justSwapped = false;
  for (const [number, effect] of effects.entries()) {
    // With twins, each card of an effect accounts for only one of those chosen.
    const claimIn = (cards: readonly CardLike[]): number => {
      const index = cards.findIndex(
        (other, at) => other === card && !claimed.has(`${number} ${at}`),
      );
      claimed.add(`${number} ${index}`);
      return index;
    };
    if (effect.type === 'transfer') {
      // The second half of a swap takes what the zone had before the first half arrived.
      const mayTakeIt: boolean =
        infos.includes(effect.from) && !(justSwapped && effect.swap === 'second');
      const index: number = mayTakeIt ? claimIn(effect.cards) : -1;
      justSwapped = index >= 0 && effect.swap === 'first';
      if (index < 0) continue;
      if (seesMove(reader, effect, index)) return true;
      infos = [effect.to];
    } else if (effect.type === 'show' || effect.type === 'turn-up') {
      if (infos.includes(effect.info) && seesShown(reader, effect) && claimIn(effect.cards) >= 0)
        return true;
    } else if (effect.type === 'shuffle' && infos !== sources && infos.includes(effect.info)) {
      // Should the card turn up after a shuffle, nobody can tell that it was the chosen one.
      return false;
    }
  }
  return infos === sources && isPublic;
}

/** The move as the reader hears it: a card that it has not seen by the move's end is hidden. */
export function hearMove({ seat, move, chosen, effects }: Announcement, reader: Reader): Move {
  const heard = { ...move };
  const claimed = new Set<string>();
  for (const { name, cards } of chosen) {
    const seen = cards.filter(
      (card) => reader === seat || seesChosenCard(reader, card, effects, claimed),
    );
    // The hidden ones come last, as their places in a sorted list would hint at what they are.
    const codes = cards.map((_, index) => seen[index]?.card.code ?? HIDDEN);
    heard[name] = Array.isArray(move[name]) ? codes : codes[0];
  }
  return heard;
}
