// Decline, for three, after No Thanks! The cards are numbered 3 to 35, and nine stay unseen. Each player
// has eleven chips. In a turn, put a chip on the card that is up, or take it with its chips and turn up
// the next. Each run of numbers costs its lowest, and each chip takes a point off. The fewest points wins.
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { range, sum, type Numbered } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const UNSEEN = 9;
const CHIPS = 11;

const zones = {
  stock: shared('nobody'),
  offer: shared('all'),
  taken: perSeat('all', 'row'),
};
const vars = { chips: [CHIPS, CHIPS, CHIPS], pot: 0 };
type Decline = Table<typeof zones, typeof vars, object, Numbered>;

const costOf = (numbers: readonly number[]): number =>
  sum(numbers.filter((number) => !numbers.includes(number - 1)));

const pointsOf = (t: Decline, seat: number): number =>
  costOf(t.taken(seat).cards.map(({ number }) => number)) - t.vars.chips[seat]!;

export const decline = defineGame({
  id: 'decline',
  players: 3,
  best: 'lowest',
  deck: () => range(3, 35).map((number): Numbered => ({ code: String(number), number })),
  zones,
  vars,
  setup(t) {
    t.stock.draw(1, t.offer);
  },
  moves: (move) => ({
    decline: move
      .when((t, me) => t.vars.chips[me]! > 0)
      .do((t, me) => {
        t.vars.chips[me]!--;
        t.vars.pot++;
        t.turn = t.next();
      }),
    take: move.do((t, me) => {
      t.offer.moveAll(t.taken(me));
      t.vars.chips[me]! += t.vars.pot;
      t.vars.pot = 0;
      if (t.stock.size > UNSEEN) t.stock.draw(1, t.offer);
      else t.end(t.seats.map((seat) => pointsOf(t, seat)));
    }),
  }),
});

/** Takes a card once its chips pay for it. A chip is worth more than a point while cards are to come, the more so the fewer it has. */
export const declinePlayer: PlayerOf<typeof decline> = ({ seat, view, legalMoves }) => {
  if (legalMoves.length === 1) return legalMoves[0]!;
  const taken = view.zones.taken[seat]!.map(Number);
  const cost = costOf([...taken, Number(view.zones.offer[0])]) - costOf(taken);
  const shareToCome = (view.zones.stock.length - UNSEEN) / 23;
  const worthOfChip = 1 + shareToCome * (0.5 + 8 / (view.vars.chips[seat]! + 1));
  return { type: cost <= (view.vars.pot + 1) * worthOfChip ? 'take' : 'decline' };
};
