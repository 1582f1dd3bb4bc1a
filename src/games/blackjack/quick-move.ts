// A short form of the basic strategy, by the hand's total and the dealer's face-up card.
import type { QuickMoveOf } from '../../kit/index.js';
import { isAce, isSoft, totalOf } from './counting.js';
import { handInPlay, phaseOf, type rules } from './rules.js';

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  if (phaseOf(t) === 'betting') return { type: 'bet', chips: 10 };
  if (phaseOf(t) === 'insurance') return { type: 'decline' };

  const may = (type: string): boolean => moves.some((move) => move.type === type);
  const { cards } = handInPlay(t).zone;
  const [total, shown] = [totalOf(cards), totalOf(t.dealer.faceUp)];
  if (may('split') && cards.every((card) => isAce(card) || card.rank === '8'))
    return { type: 'split' };
  if (isSoft(cards)) return { type: total <= 17 ? 'hit' : 'stand' };
  if (may('surrender') && total === 16 && shown >= 9) return { type: 'surrender' };
  if (may('double') && (total === 10 || total === 11) && shown < total) return { type: 'double' };
  return { type: total <= (shown >= 7 ? 16 : 11) ? 'hit' : 'stand' };
};
