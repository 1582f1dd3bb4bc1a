import { defineRules } from 'cardtable';

const cardFor = (seat, random) => `card of ${seat} ${random.int(1e9)}`;

/** Each seat in turn passes, and gets a new secret card, or wins. A card says whose it is, so that a leak is easy to find. */
export const roundAbout = (id = 'round-about', players = { min: 2, max: 4 }) =>
  defineRules({
    id,
    players,
    teamsFor: (table) =>
      table.players === 4
        ? [
            [0, 2],
            [1, 3],
          ]
        : undefined,
    setup: ({ players: count, random }) => ({
      cards: Array.from({ length: count }, (_, seat) => cardFor(seat, random)),
      turn: 0,
      winner: null,
    }),
    turn: ({ turn }) => turn,
    legalMoves: ({ turn }, seat) => (seat === turn ? ['pass', 'win'] : []),
    apply(state, seat, move, { random, emit }) {
      const card = (state.cards[seat] = cardFor(seat, random));
      emit((reader) => ({ type: move, seat, card: reader === seat ? card : null }));
      state.turn = (seat + 1) % state.cards.length;
      if (move === 'win') state.winner = seat;
    },
    result: ({ winner, cards }) =>
      winner === null
        ? null
        : {
            reason: 'finished',
            scores: cards.map((_, seat) => Number(seat === winner)),
            ranking: [[winner], [...cards.keys()].filter((seat) => seat !== winner)],
          },
    view: ({ cards }, reader) => ({ card: cards[reader] ?? null }),
  });

export const RULES = roundAbout();
/** The same for exactly two. */
export const DUEL = roundAbout('duel', { min: 2, max: 2 });
export const GAMES = [RULES, DUEL].map((rules) => ({ rules, bot: () => 'pass' }));
