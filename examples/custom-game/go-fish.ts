// Go Fish. Ask another player for a rank that you hold. If they have any, you get them all and ask
// again; if not, you draw a card and the turn passes. Four of a rank are a book, and most books win.
import {
  Card,
  Deck,
  HIDDEN,
  Hand,
  atSeat,
  defineRules,
  rankSeats,
  sampleCards,
  showCards,
  type CardCode,
  type CardsEvent,
  type Emit,
  type Random,
  type Rank,
  type Seat,
  type ShownCard,
} from 'cardtable';

interface Player {
  hand: Hand;
  books: Hand;
}

interface State {
  stock: Deck;
  players: Player[];
  /** Cards that were handed over, which the whole table saw. */
  seen: Set<Card>;
  turn: Seat;
}

interface Move {
  target: Seat;
  rank: Rank;
}

interface View {
  stock: ShownCard[];
  players: { hand: ShownCard[]; books: CardCode[] }[];
  turn: Seat;
}

type Event = CardsEvent<'draw' | 'give' | 'book'> | ({ type: 'ask'; seat: Seat } & Move);

type Reason = 'no-such-target' | 'rank-not-held';

const ofRank = (hand: Hand, rank: Rank): Card[] => hand.cards.filter((card) => card.rank === rank);

const booksIn = (hand: Hand): Card[][] =>
  [...hand.groupBy((card) => card.rank).values()].filter((cards) => cards.length === 4);

const ranksOf = (state: State, seat: Seat): Rank[] => [
  ...atSeat(state.players, seat)
    .hand.groupBy((card) => card.rank)
    .keys(),
];

/** The other seats that have cards, in the order of play. */
function targetsOf({ players }: State, seat: Seat): Seat[] {
  const others = players.slice(1).map((_, step) => (seat + step + 1) % players.length);
  return others.filter((other) => players[other]?.hand.size);
}

function draw(state: State, seat: Seat, count: number, emit: Emit<Event>): void {
  if (state.stock.size === 0) return;
  const cards = state.stock.draw(count);
  atSeat(state.players, seat).hand.addCards(cards);
  // A function, because each reader is told something else: only the drawer sees the cards.
  emit((reader) => ({
    type: 'cards',
    cause: 'draw',
    from: { zone: 'stock' },
    to: { zone: 'hand', seat },
    cards: showCards(cards, reader === seat),
  }));
}

/** Lays down the seat's books, and draws a card if that leaves it none. */
function tidy(state: State, seat: Seat, emit: Emit<Event>): void {
  const { hand, books } = atSeat(state.players, seat);
  for (const cards of booksIn(hand)) {
    books.addCards(hand.removeCards(cards));
    emit({
      type: 'cards',
      cause: 'book',
      from: { zone: 'hand', seat },
      to: { zone: 'books', seat },
      cards: showCards(cards, true),
    });
  }
  if (hand.size === 0) draw(state, seat, 1, emit);
}

/** A state that agrees with the view, with the unseen cards dealt at random. */
function guess({ stock, players, turn }: View, seat: Seat, random: Random): State {
  const shown = players.flatMap(({ hand, books }) => [...hand, ...books]);
  const fill = sampleCards(Card.all, shown, random);
  const othersHands = players.flatMap(({ hand }, other) => (other === seat ? [] : hand));
  return {
    stock: new Deck(fill(stock)),
    players: players.map(({ hand, books }) => ({
      hand: new Hand(fill(hand)),
      books: new Hand(fill(books)),
    })),
    seen: new Set(fill(othersHands.filter((code) => code !== HIDDEN))),
    turn,
  };
}

export const goFish = defineRules<{
  state: State;
  move: Move;
  view: View;
  event: Event;
  reason: Reason;
}>({
  id: 'go-fish',
  players: { min: 2, max: 6 },

  setup({ players, random, emit }) {
    const state: State = {
      stock: Deck.standard().shuffle(random),
      players: Array.from({ length: players }, () => ({ hand: new Hand(), books: new Hand() })),
      seen: new Set(),
      turn: 0,
    };
    for (let seat = 0; seat < players; seat++) {
      draw(state, seat, players <= 3 ? 7 : 5, emit);
      tidy(state, seat, emit);
    }
    return state;
  },

  turn: (state) => state.turn,

  legalMoves(state, seat) {
    if (seat !== state.turn) return [];
    return targetsOf(state, seat).flatMap((target) =>
      ranksOf(state, seat).map((rank) => ({ target, rank })),
    );
  },

  check(state, seat, { target, rank }) {
    if (!targetsOf(state, seat).includes(target)) {
      return { reason: 'no-such-target', message: 'Ask another player who has cards.' };
    }
    if (!ranksOf(state, seat).includes(rank)) {
      return { reason: 'rank-not-held', message: 'Ask for a rank that you hold.' };
    }
    return null;
  },

  apply(state, seat, { target, rank }, { emit }) {
    emit({ type: 'ask', seat, target, rank });
    const { hand } = atSeat(state.players, seat);
    const theirs = atSeat(state.players, target).hand;
    const caught = theirs.removeCards(ofRank(theirs, rank));
    if (caught.length > 0) {
      hand.addCards(caught);
      for (const card of caught) state.seen.add(card);
      emit({
        type: 'cards',
        cause: 'give',
        from: { zone: 'hand', seat: target },
        to: { zone: 'hand', seat },
        cards: showCards(caught, true),
      });
    } else {
      draw(state, seat, 1, emit);
    }
    tidy(state, seat, emit);
    tidy(state, target, emit);
    if (caught.length === 0 || hand.size === 0) state.turn = targetsOf(state, seat)[0] ?? seat;
  },

  result({ players }) {
    if (players.some(({ hand }) => hand.size > 0)) return null;
    const scores = players.map(({ books }) => books.size / 4);
    return { reason: 'finished', ranking: rankSeats(scores), scores };
  },

  view: ({ stock, players, seen, turn }, reader) => ({
    stock: showCards(stock, false),
    players: players.map(({ hand, books }, seat) => ({
      hand: hand.cards.map((card) => (seat === reader || seen.has(card) ? card.code : HIDDEN)),
      books: books.codes,
    })),
    turn,
  }),

  // With a sample searchBot can play, and with a quick move it plays better.
  sample(view, { seat, random }) {
    // A hand never holds a whole book, so such a guess is thrown back.
    for (;;) {
      const state = guess(view, seat, random);
      if (state.players.every(({ hand }) => booksIn(hand).length === 0)) return state;
    }
  },

  quickMove(state, seat, random) {
    const [targets, ranks] = [targetsOf(state, seat), ranksOf(state, seat)];
    for (const target of targets) {
      const sure = atSeat(state.players, target).hand.cards.find(
        (card) => state.seen.has(card) && ranks.includes(card.rank),
      );
      if (sure) return { target, rank: sure.rank };
    }
    return { target: random.pick(targets), rank: random.pick(ranks) };
  },

  // With these, checkRules counts the cards and looks for leaks.
  allCards: ({ stock, players }) => [
    ...stock,
    ...players.flatMap(({ hand, books }) => [...hand, ...books]),
  ],
  hiddenCards({ stock, players, seen }, reader) {
    const others = players.flatMap(({ hand }, seat) => (seat === reader ? [] : hand.cards));
    return [...stock, ...others.filter((card) => !seen.has(card))];
  },
});
