// President. A seat leads one or more cards of a rank, and the others top that with as many of a higher rank, or pass.
// The first seat out of cards is the next round's president and the last is its scum, who must hand over its best cards.
import type { Card, Rank, Seat } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { options, type PresidentOptions } from './options.js';
import { heightOf, lowToHigh, setsIn } from './ranks.js';

/** The seat `low` hands its best cards to `high`, which gives as many back. */
export type Exchange = { high: Seat; low: Seat; count: number };

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  /** The trick's earlier plays. */
  pile: shared('all'),
  toBeat: shared('all', 'row'),
  discard: shared('nobody'),
};
const vars = {
  /** The seats as they went out in the round before, from the president to the scum. */
  order: [] as Seat[],
  /** The exchanges that have yet to be answered. */
  owed: [] as Exchange[],
  /** The seat that made the trick's latest play. */
  latest: null as Seat | null,
  passed: [] as Seat[],
  skipped: null as Seat | null,
};
export type President = Table<typeof zones, typeof vars, PresidentOptions>;

const rankOf = (set: readonly Card[]): Rank => (set[0] as Card).rank;
export const clears = (t: President, rank: Rank): boolean => t.options.twoClears && rank === '2';

function exchangesOf(t: President): Exchange[] {
  const { exchange } = t.options;
  const counts = exchange === 2 && t.players >= 4 ? [2, 1] : [exchange];
  return counts.flatMap((count, place) => {
    const [high, low] = [t.vars.order[place], t.vars.order.at(-1 - place)];
    return count === 0 || high === undefined || low === undefined ? [] : [{ high, low, count }];
  });
}

function handOver(t: President, { high, low, count }: Exchange): void {
  const best = lowToHigh(t.hand(low).cards).slice(-count);
  t.say(
    [
      '{you, select, true {hand your} other {hands their}} best {count, plural, one {card} other {two cards}} to {taker}',
      { count, taker: { seat: high } },
    ],
    low,
  );
  // The log leaves out the cards of a deal, so this is what names them to the two seats.
  t.hand(low).show(best, [high, low]);
  t.hand(low).move(best, t.hand(high));
}

function giveOrLead(t: President): void {
  const holdsThreeOfClubs = (seat: Seat): boolean => t.hand(seat).has('3C');
  t.turn = t.vars.owed[0]?.high ?? t.vars.order[0] ?? t.seats.find(holdsThreeOfClubs) ?? 0;
}

function nextInTrick(t: President, mover: Seat): Seat | undefined {
  const { latest, passed, skipped } = t.vars;
  return t
    .others(mover)
    .find((seat) => seat !== latest && seat !== skipped && !passed.includes(seat));
}

function passTurn(t: President, mover: Seat): void {
  const next = nextInTrick(t, mover);
  if (next === undefined) endTrick(t);
  else t.turn = next;
}

function endTrick(t: President): void {
  const winner = t.vars.latest ?? t.turn;
  t.say('wins the trick', winner);
  t.toBeat.moveAll(t.pile);
  t.pile.moveAll(t.discard);
  t.vars.latest = null;
  t.vars.passed = [];
  t.vars.skipped = null;
  t.turn = t.out.includes(winner) ? t.next(winner) : winner;
}

function skipNext(t: President, mover: Seat): void {
  const seat = nextInTrick(t, mover);
  if (seat === undefined) return;
  t.vars.skipped = seat;
  t.say(['{who} {you, select, true {are} other {is}} skipped.', {}], seat);
}

function goOut(t: President, seat: Seat): void {
  t.sitOut(seat);
  if (t.out.length === 1) t.score(seat, 2, 'president');
  if (t.out.length === 2) t.score(seat, 1, 'vice-president');
}

function endRound(t: President): void {
  t.vars.order = [...t.out, ...t.active];
  t.end();
}

export const rules = defineGame({
  id: 'president',
  players: { min: 3, max: 7 },
  options,
  zones,
  vars,
  keep: { vars: ['order'] },
  playOn: (game) => Math.max(...game.totals) < game.options.target,
  setup(t) {
    for (let seat = t.vars.order[0] ?? 0; t.stock.size > 0; seat = t.next(seat))
      t.stock.draw(1, t.hand(seat));
    t.vars.owed = exchangesOf(t);
    for (const exchange of t.vars.owed) handOver(t, exchange);
    giveOrLead(t);
  },
  moves: (move) => ({
    give: move
      .when((t) => t.vars.owed.length > 0)
      .cards(
        'cards',
        (t) => (t.vars.owed[0] as Exchange).count,
        (t, me) => t.hand(me),
      )
      .do((t, me, { cards }) => {
        const { low } = t.vars.owed.shift() as Exchange;
        t.hand(me).move(cards, t.hand(low));
        giveOrLead(t);
      }),
    play: move
      .when((t) => t.vars.owed.length === 0)
      .group('cards', (t, me) => setsIn(t.hand(me).cards))
      .rule(
        'A 2 is played alone.',
        (t, me, { cards }) => !clears(t, rankOf(cards)) || cards.length === 1,
      )
      .rule(
        'Play as many cards as the last play had.',
        (t, me, { cards }) =>
          t.toBeat.size === 0 || cards.length === t.toBeat.size || clears(t, rankOf(cards)),
      )
      .rule('That rank is not high enough.', (t, me, { cards }) => {
        if (!t.toBeat.top) return true;
        const rise = heightOf(rankOf(cards)) - heightOf(t.toBeat.top.rank);
        return rise > 0 || (rise === 0 && t.options.equalRank !== 'refused');
      })
      .do((t, me, { cards }) => {
        const isEqual = rankOf(cards) === t.toBeat.top?.rank;
        t.toBeat.moveAll(t.pile);
        t.hand(me).move(cards, t.toBeat);
        t.vars.latest = me;
        t.vars.skipped = null;
        if (!t.options.passIsFinal) t.vars.passed = [];
        if (t.hand(me).size === 0) goOut(t, me);

        if (t.active.length <= 1) return endRound(t);
        if (clears(t, rankOf(cards))) return endTrick(t);
        if (isEqual && t.options.equalRank === 'skips') skipNext(t, me);
        passTurn(t, me);
      }),
    pass: move
      .when((t) => t.toBeat.size > 0)
      .do((t, me) => {
        t.vars.passed.push(me);
        passTurn(t, me);
      }),
  }),
});
