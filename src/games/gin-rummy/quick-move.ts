// Take a discard only into a meld, throw the card that leaves the least deadwood, and knock as soon as that is allowed.
import type { Card, Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import { minBy } from '../common/lists.js';
import { arrangementsOf, countOf, leastDeadwood, pointsOf } from '../common/melds.js';
import { bestDefence } from './lay-out.js';
import type { rules } from './rules.js';
import { meldZonesOf, type Gin } from './table.js';

type QuickMove = QuickMoveOf<typeof rules>;

interface Discard {
  card: Card;
  /** What is left without the card. */
  deadwood: number;
  /** The cards that were in no meld, with this one. */
  loose: Card[];
}

/** The discard that leaves the least deadwood, and of equals the highest. It is never the card that was `taken`. */
function bestDiscard(hand: readonly Card[], taken: string): Discard | undefined {
  const discards: Discard[] = [];
  for (const { deadwood: loose } of arrangementsOf(hand)) {
    const count = countOf(loose);
    for (const card of loose)
      if (card.code !== taken) discards.push({ card, deadwood: count - pointsOf(card), loose });
  }
  return minBy(discards, ({ card, deadwood }) => 100 * deadwood - heightOf(card));
}

function isWorthTaking(card: Card, hand: readonly Card[]): boolean {
  const best = bestDiscard([...hand, card], card.code);
  return best !== undefined && !best.loose.includes(card) && best.deadwood < leastDeadwood(hand);
}

/** The next step of the best defence, in version 1. */
function defend(t: Gin, me: Seat): ReturnType<QuickMove> {
  const seat = t.next(me);
  const targets = t.vars.deadwood > 0 ? meldZonesOf(t, seat).map((zone) => zone.cards) : [];
  const { melds, layOffs } = bestDefence(t.hand(me).cards, targets);
  const [meld, layOff] = [melds[0], layOffs[0]];
  if (meld) return { type: 'meld', cards: meld.map((card) => card.code) };
  if (!layOff) return { type: 'finish' };
  return { type: 'layOff', card: layOff.card.code, onto: t.meld(seat, layOff.slot).place };
}

export const quickMove: QuickMove = (t, me, moves) => {
  const { phase, taken, limit } = t.vars;
  const hand = t.hand(me).cards;
  if (phase === 'defend') return defend(t, me);
  if (phase === 'discard') {
    if (moves.some(({ type }) => type === 'bigGin')) return { type: 'bigGin' };
    const best = bestDiscard(hand, taken);
    return best && { type: best.deadwood <= limit ? 'knock' : 'discard', card: best.card.code };
  }
  const upcard = t.discards.top;
  if (phase !== 'passed' && upcard && isWorthTaking(upcard, hand))
    return { type: 'take', from: t.discards.place };
  return phase === 'offer' ? { type: 'pass' } : { type: 'take', from: t.stock.place };
};
