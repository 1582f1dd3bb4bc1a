import { RANKS, type Card } from 'cardtable';
import { defineGame, several, shared } from 'cardtable/kit';

const help = `Build the columns down in alternating colours, and the four homes up by suit from the ace.
Only a king may fill an empty column. Turn the stock one card at a time, and go through it three times
at most. You win if all 52 cards get home.`;

const height = (card: Card) => ((RANKS.indexOf(card.rank) + 1) % 13) + 1;
const count = (n: number) => Array.from({ length: n }, (_, i) => i);

export const klondike = defineGame({
  id: 'klondike',
  help,
  players: 1,
  zones: {
    stock: shared('nobody'),
    waste: shared('all'),
    home: several(4, 'all'),
    column: several(7, 'nobody', 'column'),
  },
  vars: { redeals: 2 },
  setup(t) {
    for (const i of count(7)) {
      t.stock.draw(i, t.column(i));
      t.stock.draw(1, t.column(i), 'face-up');
    }
  },
  moves: (move) => ({
    turn: move.when((t) => t.stock.size > 0).do((t) => t.stock.draw(1, t.waste)),
    redeal: move
      .when((t) => t.stock.size === 0 && t.vars.redeals > 0)
      .do((t) => {
        t.waste.draw(52, t.stock);
        t.vars.redeals--;
      }),
    build: move
      .card('card', (t) => [
        ...t.waste.cards.slice(-1),
        ...count(7).flatMap((i) => t.column(i).faceUp),
      ])
      .zone('to', (t) => [...count(4).map(t.home), ...count(7).map(t.column)])
      .rule('It does not fit there.', (t, _, { card, to }) => {
        const { top } = to;
        if (to.place.zone === 'column')
          return top
            ? height(top) === height(card) + 1 && top.color !== card.color
            : card.rank === 'K';
        const free = card === t.waste.top || count(7).some((i) => t.column(i).top === card);
        return free && height(card) === to.size + 1 && (!top || top.suit === card.suit);
      })
      .do((t, _, { card, to }) => {
        const from =
          count(7)
            .map(t.column)
            .find((column) => column.has(card)) ?? t.waste;
        from.move(from.cards.slice(from.cards.indexOf(card)), to, 'face-up');
        if (from.top && from.faceUp.length === 0) from.turnUp(from.top);
        if (count(4).every((i) => t.home(i).size === 13)) t.end([52]);
      }),
    giveUp: move.do((t) => t.end([count(4).reduce((n, i) => n + t.home(i).size, 0)], [])),
  }),
  // Builds home, or else uncovers a card, or else turns one. It never moves a card to and fro.
  quickMove(t, _, moves) {
    const free = [t.waste.top, ...count(7).map((i) => t.column(i).faceUp[0])];
    const builds = moves.flatMap((move) => (move.type === 'build' ? move : []));
    const feet = count(7).map((i) => t.column(i).cards[0]?.code);
    return (
      builds.find(({ to }) => to.zone === 'home') ??
      builds.find(
        ({ card }) =>
          free.some((c) => c?.code === card) && !(card[0] === 'K' && feet.includes(card)),
      ) ??
      moves.find(({ type }) => type !== 'build')!
    );
  },
});
