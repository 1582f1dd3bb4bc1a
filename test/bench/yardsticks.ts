// Simple, sensible players to measure the bots against. They use only the public API.
import { Card, HIDDEN, RANKS, type Bot, type CardCode, type Random, type Suit } from 'cardtable';
import { previewPlacement, type CleaverMove, type CleaverView } from 'cardtable/cleaver';
import type { IdiotMove, IdiotView } from 'cardtable/idiot';
import type { MauMauMove, MauMauView } from 'cardtable/mau-mau';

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
