import { createGame, createRandom } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot, idiotBot } from 'cardtable/idiot';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { randomCleaverSettings } from '../games/cleaver/table.js';
import { randomIdiotSettings } from '../games/idiot/settings.js';
import { randomMatchSettings, randomMauMauSettings } from '../games/mau-mau/settings.js';

export const GAMES = [
  { rules: idiot, bot: idiotBot, randomSettings: randomIdiotSettings },
  { rules: cleaver, bot: cleaverBot, randomSettings: randomCleaverSettings },
  { rules: mauMau, bot: mauMauBot, randomSettings: randomMauMauSettings },
  { rules: mauMauMatch, bot: mauMauBot, randomSettings: randomMatchSettings },
].map((game) => ({ ...game, id: game.rules.id, presets: Object.keys(game.rules.options.presets) }));

/** A game after up to `moves` random moves, stopped short of its end. */
export function gameInProgress(rules, settings, moves) {
  const game = createGame(rules, settings);
  const random = createRandom(`moves ${settings.seed}`);
  while (game.moveCount < moves && game.turn !== null)
    game.play(game.turn, random.pick(game.legalMoves(game.turn)));
  if (game.turn === null) game.undo();
  return game;
}

/** All that a game can tell, as text. */
export const everything = (game) =>
  JSON.stringify([
    game.save(),
    game.position(),
    game.options,
    game.result,
    game.turn,
    game.view(0),
    game.events(0),
    game.legalMoves(game.turn),
  ]);
