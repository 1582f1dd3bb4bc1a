import { Card, byRank } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `Pass three cards left, right, across and not at all, by turns. The 2♣ leads. Follow suit
if you can, and do not lead a heart until one has been played. The highest card of the suit led takes
the trick. Each heart costs 1 and the Q♠ 13, but whoever takes them all gives the others 26. When
somebody has 100, the lowest total wins.`;

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  passed: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = { passTo: '', broken: false };
type Hearts = Table<typeof zones, typeof vars>;

const isHeart = (card: Card) => card.suit === 'hearts';
const pointsOf = (card: Card) => (isHeart(card) ? 1 : card.code === 'QS' ? 13 : 0);
const passStep = (t: Hearts) => [1, 3, 2, 0][t.round % 4] ?? 0;
const suitLed = (t: Hearts) => t.trick.cards[0]?.suit;

function startPlay(t: Hearts) {
  t.vars.passTo = '';
  for (const seat of t.seats) t.passed(seat).moveAll(t.hand(t.next(seat, passStep(t))));
  t.turn = t.seats.findIndex((seat) => t.hand(seat).has('2C'));
}

function takeTrick(t: Hearts) {
  const following = t.trick.filter((card) => card.suit === suitLed(t));
  t.turn = t.next(t.turn, t.trick.cards.indexOf(following.sort(byRank).at(-1)!));
  t.trick.moveAll(t.taken(t.turn));
  if (t.hand(t.turn).size > 0) return;
  const points = t.seats.map((seat) => t.taken(seat).cards.reduce((n, c) => n + pointsOf(c), 0));
  t.end(points.includes(26) ? points.map((n) => 26 - n) : points);
}

/** How gladly a seat parts with a card now: duck as high as you can, and shed danger when void. */
function eagerness(t: Hearts, card: Card) {
  const danger =
    card.index + 12 * pointsOf(card) + (card.index > 43 && card.suit === 'spades' ? 80 : 0);
  if (t.waiting.length > 0) return danger;
  if (card.suit !== suitLed(t)) return t.trick.size === 0 ? -danger : danger;
  if (t.trick.cards.some((c) => c.suit === card.suit && c.index > card.index)) return 500 + danger;
  return t.trick.size === 3 && card.code !== 'QS' ? danger : -danger;
}

export const hearts = defineGame({
  id: 'hearts',
  help,
  players: 4,
  zones,
  vars,
  best: 'lowest',
  playOn: ({ totals }) => Math.max(...totals) < 100,
  setup(t) {
    t.stock.deal(13, t.hand);
    t.vars.passTo = ['nobody', 'left', 'across', 'right'][passStep(t)]!;
    if (passStep(t) > 0) t.waitFor(t.seats);
    else startPlay(t);
  },
  moves: (move) => ({
    pass: move
      .when((t) => t.waiting.length > 0)
      .cards('cards', 3, (t, me) => t.hand(me))
      .do((t, me, { cards }) => {
        t.hand(me).move(cards, t.passed(me));
        if (t.waiting.length === 0) startPlay(t);
      }),
    play: move
      .when((t) => t.waiting.length === 0)
      .card('card', (t, me) => t.hand(me))
      .rule('Lead the 2♣.', (t, me, { card }) => card.code === '2C' || !t.hand(me).has('2C'))
      .rule('Follow suit.', (t, me, { card }) => {
        return card.suit === suitLed(t) || !t.hand(me).cards.some((c) => c.suit === suitLed(t));
      })
      .rule('Hearts are not broken.', (t, me, { card }) => {
        if (t.trick.size > 0 || t.vars.broken) return true;
        return !isHeart(card) || t.hand(me).cards.every(isHeart);
      })
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.trick);
        if (card.suit !== suitLed(t)) t.hand(me).lacks((c) => c.suit === suitLed(t));
        t.vars.broken ||= isHeart(card);
        t.turn = t.next();
        if (t.trick.size === 4) takeTrick(t);
      }),
  }),
  quickMove(t, me, moves) {
    const keenest = (cards: Card[]) =>
      cards.sort((a, b) => eagerness(t, b) - eagerness(t, a)).map((card) => card.code);
    if (t.waiting.length > 0) return { type: 'pass', cards: keenest(t.hand(me).cards).slice(0, 3) };
    const playable = moves.flatMap((move) => (move.type === 'play' ? Card.of(move.card) : []));
    return { type: 'play', card: keenest(playable)[0]! };
  },
});
