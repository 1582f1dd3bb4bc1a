import { Deck, defineRules, rankSeats, showCards } from 'cardtable';

/** The least that a module gives. Each seat keeps its secret card or swaps it; the highest wins. */
export const highCard = defineRules({
  id: 'high-card',
  players: { min: 2, max: 6 },
  setup({ players, random }) {
    const deck = Deck.standard().shuffle(random);
    return { deck, cards: deck.draw(players), turn: 0 };
  },
  turn: (state) => state.turn,
  legalMoves: (state, seat) => (seat === state.turn ? [{ type: 'keep' }, { type: 'swap' }] : []),
  apply(state, seat, move, { random, emit }) {
    state.turn++;
    if (move.type === 'keep') return;
    const card = (state.cards[seat] = state.deck.addCard(state.cards[seat]).shuffle(random).draw());
    emit((reader) => ({
      type: 'cards',
      cause: 'swap',
      from: { zone: 'stock' },
      to: { zone: 'hand', seat },
      cards: showCards([card], reader === seat),
    }));
  },
  result({ cards, turn }) {
    const scores = cards.map((card) => card.index);
    return turn < cards.length ? null : { reason: 'finished', ranking: rankSeats(scores), scores };
  },
  view: ({ cards, turn }, seat) => ({ turn, card: cards[seat]?.code ?? null }),
});
