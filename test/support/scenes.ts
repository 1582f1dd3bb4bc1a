import { after, times } from './helpers.js';

/** What a table is given of the game, with the seats named A, B, C and so on. */
export const sceneOf = (game, seat = null, picked = []) => ({
  seat,
  seats: times(game.players, (at) => ({ name: 'ABCDEFGHIJ'[at] })),
  view: game.view(seat),
  legalMoves: game.legalMoves(seat),
  events: game.events(seat),
  turn: game.turn,
  result: game.result,
  picked,
});

/** Makes the move, and gives what the look calls out for it. */
export function calloutsAfter(look, game, move) {
  const told = game.eventCount;
  const scene = sceneOf(after(game, move));
  return look.callouts(scene.events.slice(told), scene, look.words);
}
