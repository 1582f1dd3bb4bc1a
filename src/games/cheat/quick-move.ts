// Tell the truth when you can, and lie with the card that you need last. Challenge what must be stopped or cannot be
// true, and now and then a claim that is cheap to be wrong about.
import { RANKS, type Card, type Rank, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy } from '../common/lists.js';
import { isClaimOpen, mustName, rankAbove, ranksToName, type Cheat, type rules } from './rules.js';

/** A wrong challenge costs little while the pile has fewer cards than this. */
const BIG_PILE = 8;

const held = (t: Cheat, me: Seat, rank: Rank): Card[] =>
  t.hand(me).filter((card) => card.rank === rank);

function doubts(t: Cheat, me: Seat): boolean {
  const isImpossible = held(t, me, t.vars.rank).length + t.claim.size > 4;
  if (isImpossible || t.hand(t.turn).size === 0) return true;
  return t.pile.size < BIG_PILE && t.random.int(10) === 0;
}

function cardsToLay(t: Cheat, me: Seat): Card[] {
  const due = held(t, me, t.vars.rank);
  if (due.length > 0) return due;
  const myNextRanks = RANKS.map((_, turns) => rankAbove(t.vars.rank, turns * t.players));
  const neededLast = maxBy(t.hand(me), ({ rank }) => myNextRanks.indexOf(rank));
  return neededLast ? [neededLast] : [];
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me) => {
  if (isClaimOpen(t)) return { type: doubts(t, me) ? 'challenge' : 'believe' };
  if (!mustName(t)) return { type: 'claim', cards: cardsToLay(t, me).map(({ code }) => code) };
  const rank = maxBy(ranksToName(t), (offered) => held(t, me, offered).length);
  return rank && { type: 'name', rank };
};
