// Make trumps with four, or with three and a bower. Then win as cheaply as you can, unless your partner is winning.
import { Card, SUITS, type Seat, type Suit } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy, minBy } from '../common/lists.js';
import { partnerOf } from '../common/tricks.js';
import { isRightBower, isTrump, strengthOf, winningPlace } from './bowers.js';
import { isStuck, mustOrderAlone, type Euchre, type rules } from './rules.js';

type QuickMove = QuickMoveOf<typeof rules>;

/** The trumps that a seat would have. A dealer who may still order counts the upcard. */
function trumpsOf(t: Euchre, me: Seat, suit: Suit): Card[] {
  const upcard = me === t.vars.dealer ? t.upcard.cards : [];
  return [...t.hand(me), ...upcard].filter((card) => isTrump(card, suit));
}

/** One for each trump, and a half for having a bower. */
const promiseOf = (trumps: Card[]): number =>
  trumps.length + (trumps.some(({ rank }) => rank === 'J') ? 0.5 : 0);

function call(t: Euchre, me: Seat): ReturnType<QuickMove> {
  const { phase, turnedDown } = t.vars;
  const suits = SUITS.filter((suit) =>
    phase === 'order' ? suit === t.upcard.top?.suit : suit !== turnedDown,
  );
  const suit = maxBy(suits, (suit) => promiseOf(trumpsOf(t, me, suit)));
  if (!suit) return undefined;
  const trumps = trumpsOf(t, me, suit);
  const alone = trumps.length >= 4 && trumps.some((card) => isRightBower(card, suit));
  const isWorthIt = mustOrderAlone(t, me) ? alone : promiseOf(trumps) > 3;
  if (!isWorthIt && !isStuck(t, me)) return { type: 'pass' };
  return phase === 'order' ? { type: 'order', alone } : { type: 'name', suit, alone };
}

function cardToPlay(t: Euchre, me: Seat, cards: Card[]): Card | undefined {
  const { trump, maker } = t.vars;
  const strength = (card: Card): number => strengthOf(card, trump);
  const trick = t.trick.cards;
  if (trick.length === 0) {
    const leads = cards.filter((card) => me === maker || !isTrump(card, trump));
    return maxBy(leads, strength) ?? maxBy(cards, strength);
  }
  const isPartnerWinning = t.next(me, winningPlace(trick, trump) - trick.length) === partnerOf(me);
  if (isPartnerWinning) return minBy(cards, strength);
  const winners = cards.filter((card) => winningPlace([...trick, card], trump) === trick.length);
  return minBy(winners, strength) ?? minBy(cards, strength);
}

export const quickMove: QuickMove = (t, me, moves) => {
  const { phase, trump } = t.vars;
  if (phase === 'order' || phase === 'name') return call(t, me);
  const cards = moves.flatMap((move) => ('card' in move ? Card.of(move.card) : []));
  const card =
    phase === 'play' ? cardToPlay(t, me, cards) : minBy(cards, (held) => strengthOf(held, trump));
  return card && { type: phase, card: card.code };
};
