// Play few hands, bet the strong ones, and pay only a little with the rest.
import { RANKS, type Card, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { pokerHand } from '../poker-hand/index.js';
import {
  bigBlindOf,
  costOfCall,
  handOf,
  limitOf,
  potOf,
  sizedByPot,
  wagersOf,
  type Holdem,
  type rules,
} from './rules.js';

/** A seat wagers `to` if that is given and it may. Otherwise it checks, or calls if that costs `pays` or less. */
interface Plan {
  to?: number;
  pays: number;
}

const [JACK, QUEEN, KING, ACE] = [11, 12, 13, 14];
const heightOf = (card: Card): number => RANKS.indexOf(card.rank) + 2;

function planBeforeFlop(t: Holdem, me: Seat): Plan {
  const heights = t.hand(me).cards.map(heightOf);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const isPair = low === high;
  const isStrong = low >= (isPair ? 8 : 10);
  if (!isStrong && !isPair && high < ACE) return { pays: 0 };

  const bigBlind = bigBlindOf(t);
  if (limitOf(t, me) < 10 * bigBlind) return { to: limitOf(t, me), pays: Infinity };
  if (!isStrong) return { pays: 3 * bigBlind };
  const isUnraised = t.vars.price === bigBlind;
  if (isUnraised || low >= (isPair ? QUEEN : KING)) return { to: 3 * t.vars.price, pays: Infinity };
  return { pays: isPair || (high === ACE && low >= JACK) ? Infinity : 10 * bigBlind };
}

/** Whether one more card would make a flush or a straight that uses a card of the seat's own. */
function isDrawing(own: Card[], board: Card[]): boolean {
  const cards = [...own, ...board];
  if (own.some(({ suit }) => cards.filter((card) => card.suit === suit).length === 4)) return true;
  const countFrom = (low: number, some: Card[]): number =>
    new Set(
      some
        .map((card) => (low === 1 && card.rank === 'A' ? 1 : heightOf(card)))
        .filter((height) => height >= low && height < low + 5),
    ).size;
  for (let low = 1; low <= 10; low++)
    if (countFrom(low, cards) === 4 && countFrom(low, board) < 4) return true;
  return false;
}

/** What the seat's own cards add to the board, which everyone has. */
function strengthOf(t: Holdem, me: Seat): 'monster' | 'top-pair' | 'some' | 'none' {
  const [own, board] = [t.hand(me).cards, t.board.cards];
  const { kind } = handOf(t, me);
  if (!['high-card', 'pair', 'two-pairs', 'three-of-a-kind'].includes(kind))
    return board.length === 5 && pokerHand(board).kind === kind ? 'top-pair' : 'monster';

  const matches = board.filter(({ rank }) => own.some((card) => card.rank === rank));
  const isPocketPair = own[0]?.rank === own[1]?.rank;
  if (matches.length >= (isPocketPair ? 1 : 2)) return 'monster';
  const pair = isPocketPair ? own[0] : matches[0];
  if (pair) return board.some((card) => heightOf(card) > heightOf(pair)) ? 'some' : 'top-pair';
  return board.length < 5 && isDrawing(own, board) ? 'some' : 'none';
}

function planAfterFlop(t: Holdem, me: Seat): Plan {
  const strength = strengthOf(t, me);
  if (strength === 'none') return { pays: 0 };
  if (strength === 'some') return { pays: potOf(t) / 2 };
  const wagers = strength === 'monster' || t.vars.price === 0;
  return { to: wagers ? sizedByPot(t, me, 2 / 3) : undefined, pays: Infinity };
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const { to, pays } = t.board.size === 0 ? planBeforeFlop(t, me) : planAfterFlop(t, me);
  const wager = moves.find((move) => move.type === 'bet' || move.type === 'raise');
  if (wager && to !== undefined) {
    const { min, max } = wagersOf(t, me);
    return { type: wager.type, to: Math.min(Math.max(to, min), max) };
  }
  const cost = costOfCall(t, me);
  if (cost === 0) return { type: 'check' };
  return { type: cost <= pays ? 'call' : 'fold' };
};
