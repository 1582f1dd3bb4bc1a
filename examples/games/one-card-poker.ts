import { defineGame, perSeat, shared, type DisplayOf, type Table } from 'cardtable/kit';

const help = `Everyone starts with 50 chips, pays the ante and gets one card. In turn, check, call, raise or fold.
When all who are still in have spoken and put in the same, the highest card takes the pot. Aces are high, and equal cards share it.

The limit is what the poorest player in the hand can match. A raise is by at least the cost of calling, or else by the limit.
The ante starts at 1, and doubles every three hands. Whoever has no chips left is out, and the last player wins.`;

const STACK = 50;
const RANKS = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');

const zones = { stock: shared('nobody'), hand: perSeat('owner') };
const vars = {
  dealer: 0,
  /** What each seat has put into this hand's pot. */
  bets: [] as number[],
  /** The seats that have spoken since the last raise. */
  spoken: [] as number[],
};
type Poker = Table<typeof zones, typeof vars>;

/** From 2, to 14 for an ace. */
const held = (t: Poker, seat: number) => 2 + RANKS.indexOf(t.hand(seat).top?.rank ?? '');
const bet = (t: Poker, seat: number) => t.vars.bets[seat] ?? 0;
const chips = (t: Poker, seat: number) =>
  STACK + (t.totals[seat] ?? 0) + (t.scores[seat] ?? 0) - bet(t, seat);
const pot = (t: Poker) => t.vars.bets.reduce((sum, chips) => sum + chips, 0);
const owed = (t: Poker, seat: number) => Math.max(...t.vars.bets) - bet(t, seat);
/** The most that every player in the hand could still add, after calling. */
const room = (t: Poker) => Math.min(...t.active.map((seat) => chips(t, seat) - owed(t, seat)));

function pay(t: Poker, seat: number, amount: number) {
  t.vars.bets[seat] = bet(t, seat) + amount;
}

/** The last seat in the hand, or those with the highest card. */
function winners(t: Poker): readonly number[] {
  if (t.active.length === 1) return t.active;
  const best = Math.max(...t.active.map((seat) => held(t, seat)));
  return t.active.filter((seat) => held(t, seat) === best);
}

function passTurn(t: Poker, me: number) {
  t.vars.spoken.push(me);
  if (t.active.length === 1) return award(t, 'the others folded');
  t.turn = t.next(me);
  if (!t.active.every((seat) => t.vars.spoken.includes(seat))) return;
  for (const seat of t.active) t.hand(seat).turnUp(t.hand(seat));
  award(t, 'the showdown');
}

function award(t: Poker, why: string) {
  // Chips that do not divide go to the lowest seats.
  winners(t).forEach((seat, place, { length }) =>
    t.score(seat, Math.ceil((pot(t) - place) / length), why),
  );
  for (const seat of t.active) if (chips(t, seat) === 0) t.eliminate(seat);
  t.end(t.seats.map((seat) => 0 - bet(t, seat)));
  // The bets are in the totals from here on, and must not come off the chips twice.
  t.vars.bets = t.seats.map(() => 0);
}

const rules = defineGame({
  id: 'one-card-poker',
  title: 'One-card poker',
  help,
  players: { min: 2, max: 6 },
  zones,
  vars,
  keep: { vars: ['dealer'] },
  playOn: () => true,
  setup(t) {
    t.vars.bets = t.seats.map(() => 0);
    const ante = Math.min(2 ** Math.floor(t.round / 3), room(t));
    for (const seat of t.active) pay(t, seat, ante);
    t.stock.deal(1, t.hand);
    t.vars.dealer = t.next(t.vars.dealer, t.round === 0 ? -1 : 1);
    t.turn = t.next(t.vars.dealer);
  },
  moves: (move) => ({
    check: move.when((t, me) => owed(t, me) === 0).do(passTurn),
    call: move
      .when((t, me) => owed(t, me) > 0)
      .do((t, me) => {
        pay(t, me, owed(t, me));
        passTurn(t, me);
      }),
    raise: move
      .number('by', (t, me) => ({
        min: Math.max(1, Math.min(owed(t, me), room(t))),
        max: room(t),
        suggest: [pot(t), room(t)],
      }))
      .do((t, me, { by }) => {
        pay(t, me, owed(t, me) + by);
        t.vars.spoken = [];
        passTurn(t, me);
      }),
    fold: move
      .when((t, me) => owed(t, me) > 0)
      .do((t, me) => {
        t.sitOut(me);
        passTurn(t, me);
      }),
  }),
  quickMove(t, me) {
    const card = held(t, me);
    if (card >= 12 && t.vars.spoken.length === 0 && room(t) > 0) {
      return { type: 'raise', by: Math.min(pot(t), room(t)) };
    }
    if (owed(t, me) === 0) return { type: 'check' };
    return { type: card >= 9 ? 'call' : 'fold' };
  },
});

const display: DisplayOf<typeof rules> = {
  zones: { stock: { hidden: true } },
  unit: '{n, plural, one {# chip} other {# chips}}',
  total: chips,
  dealer: (t) => t.vars.dealer,
  signs: (t) => [pot(t) > 0 && ['Pot: {pot}', { pot: pot(t) }]],
  notes: (t, seat) => [bet(t, seat) > 0 && ['Bet {bet}', { bet: bet(t, seat) }]],
  headline(t) {
    const [seat = 0, another] = winners(t);
    if (another !== undefined) return 'The pot is shared.';
    return ['The pot goes to {winner}.', { winner: { seat } }];
  },
  moves: {
    check: {
      prompt: (t) => (room(t) > 0 ? 'Check, or raise?' : 'No more can be bet.'),
      auto: true,
      told: 'checks',
    },
    call: {
      label: (t, me) => ['Call {n}', { n: owed(t, me) }],
      prompt: (t, me) => ['It costs {n} to stay in.', { n: owed(t, me) }],
      told: 'calls',
    },
    raise: {
      label: (_t, _me, { by }) => (by === undefined ? 'Raise' : ['Raise by {by}', { by }]),
      values: { by: (by, t) => (by === room(t) ? 'The limit' : 'The pot') },
      told: 'raises by {by}',
    },
    fold: { told: 'folds' },
  },
};

export const oneCardPoker = defineGame({ ...rules.definition, display });
