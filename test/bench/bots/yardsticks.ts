// Simple, sensible players to measure the bots against. They use only the public API.
import {
  Card,
  HIDDEN,
  RANKS,
  SUITS,
  type Bot,
  type CardCode,
  type Random,
  type Suit,
} from 'cardtable';
import { previewPlacement, type CleaverMove, type CleaverView } from 'cardtable/cleaver';
import type { IdiotMove, IdiotView } from 'cardtable/idiot';
import type { KitView } from 'cardtable/kit';
import type { MauMauMove, MauMauView } from 'cardtable/mau-mau';
import { goFish } from '../../../examples/games/go-fish.js';
import type { hearts } from '../../../examples/games/hearts.js';

/** The move of the highest value; of equals, one at random. */
function best<Move>(moves: readonly Move[], random: Random, valueOf: (move: Move) => number): Move {
  const values = moves.map(valueOf);
  const highest = Math.max(...values);
  const equals = moves.filter((_, index) => values[index] === highest);
  return equals.length === 1 ? (equals[0] as Move) : random.pick(equals);
}

/** Best cards face up, then all copies of the lowest plain rank, wild cards last and singly. */
export const idiotYardstick: Bot<IdiotView, IdiotMove> = ({ view, legalMoves, random }) => {
  const isWild = (code: CardCode): boolean => view.options.wild.includes(Card.of(code).rank);
  const strength = (code: CardCode): number =>
    RANKS.indexOf(Card.of(code).rank) + (isWild(code) ? 13 : 0);
  return best(legalMoves, random, (move) => {
    if (move.type === 'arrange') return move.faceUp.reduce((sum, code) => sum + strength(code), 0);
    if (move.type !== 'play') return move.type === 'chance' ? -1000 : -2000;
    const card = move.cards[0] as CardCode;
    return -10 * strength(card) + (isWild(card) ? -move.cards.length : move.cards.length);
  });
};

/** The largest capture now, else any move. */
export const cleaverYardstick: Bot<CleaverView, CleaverMove> = ({ view, legalMoves, random }) =>
  best(legalMoves, random, (move) =>
    move.type === 'place' ? (previewPlacement(view, move)?.cards.length ?? 0) : 0,
  );

/** Always call, wild cards last, stay in the longest suit, draw only when stuck. */
export const mauMauYardstick: Bot<MauMauView, MauMauMove> = ({
  seat,
  view,
  legalMoves,
  random,
}) => {
  const hand = (view.hands[seat] ?? []).flatMap((code) => (code === HIDDEN ? [] : [Card.of(code)]));
  const plain = hand.filter(
    ({ code, rank }) => (view.options.effects[code] ?? view.options.effects[rank]) !== 'wild',
  );
  const length = (suit: Suit): number => plain.filter((card) => card.suit === suit).length;
  return best(legalMoves, random, (move) => {
    if (move.type !== 'play') return move.type === 'layDown' ? 1000 : -1000;
    const call = { none: 0, last: 0.1, 'mau-mau': 0.2 }[move.call ?? 'none'];
    return call + (move.suit ? length(move.suit) - 100 : length(Card.of(move.card).suit));
  });
};

type HeartsBot = Bot<
  KitView<typeof hearts.definition.zones>,
  ReturnType<typeof hearts.legalMoves>[number]
>;

/** Pass the most dangerous cards, lead low, duck as high as can be done, and when void shed the queen, then high hearts. */
export const heartsYardstick: HeartsBot = ({ view, legalMoves, random }) => {
  const height = (code: CardCode): number => RANKS.indexOf(Card.of(code).rank);
  const danger = (code: CardCode): number =>
    height(code) +
    (code === 'QS' ? 40 : code === 'KS' || code === 'AS' ? 20 : code.endsWith('H') ? 4 : 0);
  const trick = view.zones.trick as CardCode[];
  const followsSuit = (code: CardCode): boolean => code.at(-1) === trick[0]?.at(-1);
  const highest = Math.max(...trick.filter(followsSuit).map(height));
  return best(legalMoves, random, (move) => {
    if (move.type === 'pass') return move.cards.reduce((sum, code) => sum + danger(code), 0);
    const { card } = move;
    if (trick.length === 0) return -danger(card);
    if (!followsSuit(card)) return danger(card);
    if (height(card) < highest) return 100 + danger(card);
    // The last to play takes the trick anyway, and so sheds a high card.
    return card === 'QS' ? -100 : trick.length === 3 ? height(card) : -height(card);
  });
};

type GoFishMove = ReturnType<typeof goFish.legalMoves>[number];

/** Asks for a rank of which it has seen the other take a card, and otherwise at random. */
export const goFishYardstick: Bot<Parameters<NonNullable<typeof goFish.sample>>[0], GoFishMove> = ({
  seat,
  view,
  legalMoves,
  random,
}) => {
  // A card that lies in the same hand in many samples is one that this seat has seen go there.
  const guesses = Array.from(
    { length: 12 },
    () => goFish.toPosition?.(goFish.sample?.(view, { seat, random })).zones.hand ?? [],
  );
  return best(legalMoves, random, ({ target, rank }) =>
    Number(
      SUITS.some((suit) =>
        guesses.every((hands) =>
          hands[target]?.some((code) => Card.of(code).rank === rank && Card.of(code).suit === suit),
        ),
      ),
    ),
  );
};
