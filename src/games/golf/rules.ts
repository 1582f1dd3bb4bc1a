// Four-card Golf, for two to six. Each seat has four cards face down, and looks at two. Swap them for lower ones, and
// knock when you think that yours are low enough. After nine holes, the lowest total wins.
import type { Card, Seat } from '../../index.js';
import {
  defineGame,
  perSeat,
  severalPerSeat,
  shared,
  type Table,
  type Zone,
} from '../../kit/index.js';
import { sum } from '../common/lists.js';

const zones = {
  stock: shared('nobody'),
  discards: shared('all', 'stack'),
  grid: severalPerSeat(4, 'nobody'),
  drawn: perSeat('owner'),
};
const vars = {
  knocker: null as Seat | null,
  /** For each seat, the slots that it has looked at or filled. It tells the quick move which cards are no guess. */
  seen: [] as number[][],
};
export type Golf = Table<typeof zones, typeof vars>;

export const HOLES = 9;
const SLOTS = [0, 1, 2, 3];

/** What a card counts at the end of a hole. */
export const pointsOf = ({ rank }: Card): number =>
  rank === 'A' ? 1 : rank === 'K' ? 0 : rank === 'J' || rank === 'Q' ? 10 : Number(rank);

/** A seat's four places, each a zone of one card. */
export const gridOf = (t: Golf, seat: Seat): Zone[] => SLOTS.map((slot) => t.grid(seat, slot));

/** Whether the seat knows its card in that slot. */
export const hasSeen = (t: Golf, seat: Seat, slot: number): boolean =>
  t.vars.seen[seat]?.includes(slot) ?? false;

function noteSeen(t: Golf, place: Zone): void {
  t.vars.seen = t.seats.map((seat) =>
    SLOTS.filter((slot) => hasSeen(t, seat, slot) || t.grid(seat, slot) === place),
  );
}

function swapDrawn(t: Golf, me: Seat, place: Zone): void {
  t.drawn(me).swap(place);
  noteSeen(t, place);
  discardDrawn(t, me);
}

function discardDrawn(t: Golf, me: Seat): void {
  const { cards } = t.drawn(me);
  t.drawn(me).moveAll(t.discards);
  t.say(['discards {cards}', { cards }], me);
  endTurn(t);
}

function endTurn(t: Golf): void {
  t.turn = t.next();
  if (t.turn === t.vars.knocker || t.stock.size === 0) endHole(t);
}

function endHole(t: Golf): void {
  if (t.stock.size === 0) t.say('The stock is gone.');
  for (const seat of t.seats) {
    for (const place of gridOf(t, seat)) place.turnUp(place);
    const cards = gridOf(t, seat).flatMap((place) => place.cards);
    t.score(seat, sum(cards.map(pointsOf)), ['for {cards}', { cards }]);
  }
  t.end();
}

export const rules = defineGame({
  id: 'golf',
  // Version 1 is the same game without `seen`.
  version: 2,
  players: { min: 2, max: 6 },
  zones,
  vars,
  best: 'lowest',
  playOn: ({ rounds }) => rounds < HOLES,
  setup(t) {
    for (const slot of SLOTS) t.stock.deal(1, (seat) => t.grid(seat, slot));
    t.stock.draw(1, t.discards);
    t.turn = t.round % t.players;
    t.waitFor(t.seats);
  },
  moves: (move) => {
    const toStart = move.when((t, me) => t.waiting.length === 0 && t.drawn(me).size === 0);
    const afterDraw = move.when((t, me) => t.drawn(me).size > 0);
    return {
      lookAt: move
        .when((t) => t.waiting.length > 0)
        .zone('first', gridOf)
        .zone('second', (t, me, { first }) => gridOf(t, me).filter((place) => place !== first))
        .do((t, me, { first, second }) => {
          for (const place of [first, second]) {
            place.show(place, [me]);
            noteSeen(t, place);
          }
        }),
      draw: toStart.do((t, me) => t.stock.draw(1, t.drawn(me))),
      takeDiscard: toStart.zone('place', gridOf).do((t, me, { place }) => {
        t.discards.draw(1, t.drawn(me));
        swapDrawn(t, me, place);
      }),
      knock: toStart
        .when((t) => t.vars.knocker === null)
        .do((t, me) => {
          t.vars.knocker = me;
          endTurn(t);
        }),
      swap: afterDraw.zone('place', gridOf).do((t, me, { place }) => swapDrawn(t, me, place)),
      discard: afterDraw.do(discardDrawn),
    };
  },
});
