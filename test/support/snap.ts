import { defineRules } from 'cardtable';

/**
 * Seat 0 turns up `a`, `b` or `none`, or ends the game, and the last seat gives the turn back. Those in between may snap
 * at what lies there, out of turn.
 */
export const snap = defineRules({
  id: 'snap',
  players: { min: 2, max: 4 },
  setup: ({ players }) => ({ last: players - 1, turn: 0, offer: '' }),
  turn: ({ turn }) => turn,
  legalMoves({ turn, offer }, seat) {
    if (seat === turn) return seat === 0 ? ['a', 'b', 'none', 'end'] : ['go on'];
    return offer && seat !== 0 ? [`snap ${offer}`] : [];
  },
  apply(state, seat, move) {
    if (move.startsWith('snap')) return void (state.offer = '');
    if (seat === 0) state.offer = move === 'none' ? '' : move;
    state.turn = seat === 0 ? state.last : 0;
  },
  result: ({ offer, last }) =>
    offer === 'end'
      ? {
          reason: 'finished',
          scores: Array(last + 1).fill(0),
          ranking: [[...Array(last + 1).keys()]],
        }
      : null,
  view: ({ offer }) => ({ offer }),
});
