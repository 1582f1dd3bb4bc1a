import { RANKS, SUITS, type Card, type Seat } from 'cardtable';
import { defineGame, perSeat, severalPerSeat, shared, type Table } from 'cardtable/kit';

const help = `Take the top card of the stock or of the discards, and discard another. A meld is three or
more of a rank, or of a suit in a row with the ace low. Other cards are deadwood: an ace counts 1 and a
court card 10. With 10 or less, you may knock as you discard. The defender then lays down melds and,
unless you have gin (no deadwood), adds cards to yours. You score the difference, and 25 more for gin;
but a defender with no more deadwood than you scores the difference and 25. With two cards left in the
stock, nobody scores. The game ends at 100 points, or after ten deals.`;

const zones = {
  stock: shared('nobody'),
  discards: shared('all', 'stack'),
  hand: perSeat('owner'),
  meld: severalPerSeat(3, 'all', 'row'),
};
const vars = { phase: 'take' as 'take' | 'discard' | 'defend', taken: '', deadwood: 0 };
type Gin = Table<typeof zones, typeof vars>;

const height = (card: Card) => ((RANKS.indexOf(card.rank) + 1) % 13) + 1;
const points = (cards: Card[]) => cards.reduce((sum, card) => sum + Math.min(10, height(card)), 0);
const without = (cards: Card[], gone: Card[]) => cards.filter((card) => !gone.includes(card));
const meldsOf = (t: Gin, seat: Seat) => [0, 1, 2].map((slot) => t.meld(seat, slot));

function meldsIn(cards: Card[]): Card[][] {
  const sets = RANKS.map((rank) => cards.filter((card) => card.rank === rank));
  const threes = sets.flatMap((set) =>
    set.length === 4 ? set.map((card) => without(set, [card])) : [],
  );
  const runs = SUITS.flatMap((suit) => {
    const row = cards.filter((card) => card.suit === suit).sort((a, b) => height(a) - height(b));
    const stretches = row.flatMap((_, from) => row.map((_, to) => row.slice(from, to + 1)));
    return stretches.filter((run) => run.every((card, i) => height(card) === height(run[0]!) + i));
  });
  return [...sets, ...threes, ...runs].filter((meld) => meld.length >= 3);
}

/** The melds that leave the least deadwood. */
function bestMelds(cards: Card[], melds = meldsIn(cards)): Card[][] {
  const [meld, ...others] = melds;
  if (!meld) return [];
  const apart = others.filter((other) => !other.some((card) => meld.includes(card)));
  const [withIt, withoutIt] = [[meld, ...bestMelds(cards, apart)], bestMelds(cards, others)];
  return points(withIt.flat()) > points(withoutIt.flat()) ? withIt : withoutIt;
}

const deadwood = (cards: Card[]) => points(cards) - points(bestMelds(cards).flat());
const discardable = (t: Gin, me: Seat) => t.hand(me).filter((card) => card.code !== t.vars.taken);

function layDown(t: Gin, seat: Seat, meld: Card[]) {
  t.hand(seat).move(
    meld,
    meldsOf(t, seat).find((zone) => zone.size === 0)!,
  );
}

function score(t: Gin, defender: Seat) {
  t.hand(defender).turnUp(t.hand(defender));
  const lead = points(t.hand(defender).cards) - t.vars.deadwood;
  const isGin = t.vars.deadwood === 0;
  const winner = isGin || lead > 0 ? t.next(defender) : defender;
  const won = Math.abs(lead) + (isGin || winner === defender ? 25 : 0);
  t.end(t.seats.map((seat) => (seat === winner ? won : 0)));
}

export const ginRummy = defineGame({
  id: 'gin-rummy',
  help,
  players: 2,
  zones,
  vars,
  playOn: ({ totals, rounds }) => Math.max(...totals) < 100 && rounds < 10,
  setup(t) {
    t.stock.deal(10, t.hand);
    t.stock.draw(1, t.discards);
    t.turn = t.round % 2;
  },
  moves: (move) => ({
    take: move
      .when((t) => t.vars.phase === 'take')
      .zone('from', (t) => [t.stock, t.discards])
      .do((t, me, { from }) => {
        // Everyone sees the variables, so a card from the stock must not go in them.
        t.vars.taken = from === t.discards ? from.top!.code : '';
        from.draw(1, t.hand(me));
        t.vars.phase = 'discard';
      }),
    discard: move
      .when((t) => t.vars.phase === 'discard')
      .card('card', discardable)
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.discards);
        t.vars.phase = 'take';
        t.turn = t.next();
        if (t.stock.size <= 2) t.end([0, 0]);
      }),
    knock: move
      .when((t) => t.vars.phase === 'discard')
      .card('card', discardable)
      .rule(
        'You need 10 or less in deadwood.',
        (t, me, { card }) => deadwood(without(t.hand(me).cards, [card])) <= 10,
      )
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.discards);
        for (const meld of bestMelds(t.hand(me).cards)) layDown(t, me, meld);
        t.hand(me).turnUp(t.hand(me));
        t.vars = { phase: 'defend', taken: '', deadwood: points(t.hand(me).cards) };
        t.turn = t.next();
      }),
    meld: move
      .when((t) => t.vars.phase === 'defend')
      .group('cards', (t, me) => meldsIn(t.hand(me).cards))
      .do((t, me, { cards }) => layDown(t, me, cards)),
    layOff: move
      .when((t) => t.vars.phase === 'defend' && t.vars.deadwood > 0)
      .card('card', (t, me) => t.hand(me))
      .zone('onto', (t, me) => meldsOf(t, t.next(me)))
      .rule('It does not extend that meld.', (_t, _me, { card, onto }) => {
        return meldsIn([...onto, card]).some((meld) => meld.length > onto.size);
      })
      .do((t, me, { card, onto }) => t.hand(me).move(card, onto)),
    finish: move.when((t) => t.vars.phase === 'defend').do(score),
  }),
});
