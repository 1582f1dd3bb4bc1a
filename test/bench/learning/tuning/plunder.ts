// Plunder, for two, after Dead Man's Draw without its powers. Eight kinds of loot each have cards
// worth 2 to 7. A turn begins by turning up a card. Then turn up another, or bank all that are up. A
// second card of one kind loses all that are up, and ends the turn. When the stock is empty, the last
// haul is banked. Only the best banked card of each kind counts, and the higher sum wins.
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { range, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

interface Loot {
  code: string;
  kind: string;
  value: number;
}

const KINDS = ['amber', 'gold', 'ivory', 'pearls', 'rum', 'silk', 'spice', 'tea'];
const LOOT: Loot[] = KINDS.flatMap((kind) =>
  range(2, 7).map((value) => ({ code: `${kind}:${value}`, kind, value })),
);

const zones = {
  stock: shared('nobody'),
  haul: shared('all', 'row'),
  lost: shared('all', 'stack'),
  bank: perSeat('all', 'row'),
};
type Plunder = Table<typeof zones, object, object, Loot>;

function bankValue(bank: readonly Loot[]): number {
  const bestOf = (kind: string): number =>
    Math.max(0, ...bank.map((loot) => (loot.kind === kind ? loot.value : 0)));
  return sum(KINDS.map(bestOf));
}

function endTurn(t: Plunder): void {
  if (t.stock.size === 0) return t.end(t.seats.map((seat) => bankValue(t.bank(seat).cards)));
  t.turn = t.next();
  t.stock.draw(1, t.haul);
}

export const plunder = defineGame({
  id: 'plunder',
  players: 2,
  deck: () => LOOT,
  zones,
  setup(t) {
    t.stock.draw(1, t.haul);
  },
  moves: (move) => ({
    flip: move
      .when((t) => t.stock.size > 0)
      .do((t) => {
        t.stock.draw(1, t.haul);
        if (new Set(t.haul.cards.map(({ kind }) => kind)).size === t.haul.size) return;
        t.haul.moveAll(t.lost);
        endTurn(t);
      }),
    bank: move.do((t, me) => {
      t.haul.moveAll(t.bank(me));
      endTurn(t);
    }),
  }),
});

const LOOT_BY_CODE = new Map(LOOT.map((loot) => [loot.code, loot]));
const lootOf = (codes: readonly string[] = []): Loot[] =>
  codes.flatMap((code) => LOOT_BY_CODE.get(code) ?? []);

/** Turns up another card while what it may add outweighs the risk to the haul, without counting cards. */
export const plunderPlayer: PlayerOf<typeof plunder> = ({ seat, view, legalMoves }) => {
  if (legalMoves.length === 1) return legalMoves[0]!;
  const bank = lootOf(view.zones.bank[seat]);
  const haul = lootOf(view.zones.haul);
  const ifBanked = bankValue([...bank, ...haul]);
  const atStake = ifBanked - bankValue(bank);
  if (atStake === 0) return { type: 'flip' };
  const held = [...bank, ...haul];
  const gainFrom = (next: Loot): number => {
    if (haul.some(({ kind }) => kind === next.kind)) return -atStake;
    const toBeat = held.filter(({ kind }) => kind === next.kind).map(({ value }) => value);
    return Math.max(0, next.value - Math.max(0, ...toBeat));
  };
  return { type: sum(LOOT.map(gainFrom)) > 0 ? 'flip' : 'bank' };
};
