// Bid the sure-looking tricks. Then win cheaply while the pair has a use for tricks, and duck when it has none.
import { Card, RANKS, trickWinner, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy, minBy } from '../common/lists.js';
import { pairOf, partnerOf, suitLed } from '../common/tricks.js';
import {
  contractOf,
  highestBid,
  isBidding,
  isNil,
  isSpade,
  tricksForContract,
  type Spades,
  type rules,
} from './rules.js';

const heightOf = (card: Card): number => RANKS.indexOf(card.rank);
/** Every spade is worth more than any other card. */
const worthOf = (card: Card): number => heightOf(card) + (isSpade(card) ? RANKS.length : 0);
const lowest = (cards: Card[]): Card | undefined => minBy(cards, worthOf);
const highest = (cards: Card[]): Card | undefined => maxBy(cards, worthOf);

const isAceOrKing = ({ rank }: Card): boolean => rank === 'A' || rank === 'K';
const beats = (card: Card, best: Card): boolean =>
  (card.suit === best.suit || isSpade(card)) && worthOf(card) > worthOf(best);

function bidOf(t: Spades, me: Seat): number {
  const spades = t.hand(me).filter(isSpade);
  const honours = t.hand(me).filter((card) => isAceOrKing(card) || card.code === 'QS');
  const likely = honours.length + Math.max(0, spades.length - 3);
  const hasHighSpade = spades.some((card) => heightOf(card) > RANKS.indexOf('9'));
  const least = hasHighSpade || isNil(t, partnerOf(me)) ? 1 : 0;
  return Math.min(Math.max(least, likely), highestBid(t, me));
}

function wantsTricks(t: Spades, me: Seat): boolean {
  if (isNil(t, me)) return false;
  return isNil(t, partnerOf(me)) || tricksForContract(t, pairOf(me)) < contractOf(t, pairOf(me));
}

function lead(t: Spades, me: Seat, cards: Card[]): Card | undefined {
  const winners = wantsTricks(t, me) ? cards.filter(isAceOrKing) : [];
  return maxBy(winners, heightOf) ?? lowest(cards);
}

function follow(t: Spades, me: Seat, cards: Card[]): Card | undefined {
  const place = trickWinner(t.trick, 'spades');
  const best = t.trick.cards[place];
  const winners = cards.filter((card) => best && beats(card, best));
  const isLast = t.trick.size === 3;

  if (!wantsTricks(t, me)) {
    const losers = cards.filter((card) => !winners.includes(card));
    // A trick that cannot be helped may as well take the most dangerous card.
    return highest(losers) ?? (isLast ? highest(cards) : lowest(cards));
  }
  const isPartnerWinning = t.next(me, place - t.trick.size) === partnerOf(me);
  if (winners.length === 0 || (isPartnerWinning && !isNil(t, partnerOf(me)))) return lowest(cards);
  const isTrumping = winners.some((card) => card.suit !== suitLed(t.trick));
  return isLast || isTrumping ? lowest(winners) : highest(winners);
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  if (t.vars.mayBidBlind.length > 0) return { type: 'look' };
  if (isBidding(t)) return { type: 'bid', tricks: bidOf(t, me) };
  const cards = moves.flatMap((move) => (move.type === 'play' ? Card.of(move.card) : []));
  const card = t.trick.size === 0 ? lead(t, me, cards) : follow(t, me, cards);
  return card && { type: 'play', card: card.code };
};
