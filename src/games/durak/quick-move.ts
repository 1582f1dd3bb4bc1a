// Part with the cheapest card that will do, and waste none on a bout that cannot be beaten off.
import { Card, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { minBy } from '../common/lists.js';
import { attackCount, beats, isTrump, unbeaten, type Durak, type rules } from './rules.js';

type QuickMove = QuickMoveOf<typeof rules>;

/** Every trump is dearer than any other card. */
const costOf = (t: Durak, card: Card): number =>
  card.index + (isTrump(t, card) ? Card.all.length : 0);
const cheapest = (t: Durak, cards: Card[]): Card | undefined =>
  minBy(cards, (card) => costOf(t, card));

const isWorthKeeping = (t: Durak, card: Card): boolean =>
  t.stock.size > 0 && (isTrump(t, card) || card.rank === 'K' || card.rank === 'A');

function defendOrTake(t: Durak, me: Seat): ReturnType<QuickMove> {
  // The dearest attack chooses first, or another might use up the only trump that beats it.
  const open = unbeaten(t).sort((a, b) => costOf(t, b.top as Card) - costOf(t, a.top as Card));
  let spare = t.hand(me).cards;
  let move: ReturnType<QuickMove>;
  for (const zone of open) {
    const winners = spare.filter((held) => beats(t, held, zone.top as Card));
    const card = cheapest(t, winners);
    if (!card) return { type: 'take' };
    spare = spare.filter((held) => held !== card);
    move ??= { type: 'defend', card: card.code, on: { ...zone.place, zone: 'attack' } };
  }
  return move;
}

export const quickMove: QuickMove = (t, me, moves) => {
  const offered = moves.flatMap((move) =>
    move.type === 'attack' || move.type === 'transfer' ? Card.of(move.card) : [],
  );
  if (me === t.vars.defender) {
    const card = offered.find((held) => !isTrump(t, held));
    return card ? { type: 'transfer', card: card.code } : defendOrTake(t, me);
  }
  const spare = offered.filter((held) => attackCount(t) === 0 || !isWorthKeeping(t, held));
  const card = cheapest(t, spare);
  return card ? { type: 'attack', card: card.code } : { type: 'done' };
};
