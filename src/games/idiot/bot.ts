import { byRank, type BotInput, type Card, type CardCode, type Seat } from '../../index.js';
import { roleOf, type Roles } from './fit.js';
import { CHANCE, PICK_UP, chanceBar, fittingCards, mustNameFaceUp } from './moves.js';
import { playerAt, zoneOf, type State } from './state.js';
import type { IdiotMove, IdiotView } from './types.js';
import { sample } from './view.js';

/** How much a card is worth keeping. */
function worth(roles: Roles, card: Card): number {
  const { height, wild, effect } = roleOf(roles, card);
  return wild ? 20 + (effect === 'burn' ? 20 : -height) : height;
}

export function quickMove(state: State, seat: Seat): IdiotMove {
  const player = playerAt(state, seat);
  const byWorth = (a: Card, b: Card): number =>
    worth(state.roles, a) - worth(state.roles, b) || byRank(a, b);
  if (state.arranging.length > 0) {
    const best = [...player.hand, ...player.faceUp].sort(byWorth).slice(-3).sort(byRank);
    return {
      type: 'arrange',
      faceUp: best.map((card) => card.code) as [CardCode, CardCode, CardCode],
    };
  }
  if (zoneOf(player) === 'faceDown') return { type: 'flip', index: 0 };

  const fitting = fittingCards(state, player).sort(byWorth);
  const [cheapest] = fitting;
  if (cheapest) {
    const copies = roleOf(state.roles, cheapest).wild
      ? [cheapest]
      : fitting.filter(({ rank }) => rank === cheapest.rank);
    return { type: 'play', cards: copies.map((card) => card.code) };
  }
  if (!chanceBar(state, false)) return CHANCE;
  if (!mustNameFaceUp(state, player)) return PICK_UP;
  return { type: 'pickUp', faceUp: [...player.faceUp].sort(byWorth)[0]?.code };
}

/** Plays Idiot by rules of thumb, under any options. */
export function idiotBot({ seat, view }: BotInput<IdiotView, IdiotMove>): IdiotMove {
  return quickMove(sample(view), seat);
}
