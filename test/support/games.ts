import { Card, Joker, createGame, createRandom, fisherYates } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot, idiotBot, idiotWithJokers } from 'cardtable/idiot';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { randomCleaverSettings } from '../games/cleaver/table.js';
import {
  randomIdiotHouseRules,
  randomIdiotSettings,
  randomJokerHouseRules,
  randomJokerSettings,
} from '../games/idiot/settings.js';
import {
  randomMatchHouseRules,
  randomMatchSettings,
  randomMauMauHouseRules,
  randomMauMauSettings,
} from '../games/mau-mau/settings.js';

export const GAMES = [
  {
    rules: idiot,
    bot: idiotBot,
    randomSettings: randomIdiotSettings,
    randomHouseRules: randomIdiotHouseRules,
  },
  { rules: cleaver, bot: cleaverBot, randomSettings: randomCleaverSettings },
  {
    rules: mauMau,
    bot: mauMauBot,
    randomSettings: randomMauMauSettings,
    randomHouseRules: randomMauMauHouseRules,
  },
  {
    rules: mauMauMatch,
    bot: mauMauBot,
    randomSettings: randomMatchSettings,
    randomHouseRules: randomMatchHouseRules,
  },
  {
    rules: idiotWithJokers,
    bot: idiotBot,
    randomSettings: randomJokerSettings,
    randomHouseRules: randomJokerHouseRules,
  },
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

/** The places in a position that the seat's view hides and that no public fact pins down. */
function hiddenPlaces(position, view) {
  const places = [];
  const visit = (truth, shown, pinned = []) => {
    for (const key of Object.keys(shown ?? {})) {
      if (shown[key] === '??' && !pinned.includes(truth[key])) places.push([truth, key]);
      else if (typeof shown[key] === 'object' && key in truth)
        visit(truth[key], shown[key], truth.known);
    }
  };
  const withoutCallers = view.hands?.map((hand, seat) =>
    view.calls?.[seat] === 'mau-mau' ? [] : hand,
  );
  visit(position, { ...view, hands: withoutCallers });
  return places;
}

const colourOf = (code) => (({ RJ: Joker.red, BJ: Joker.black })[code] ?? Card.of(code)).color;

/** The same game for all that the seat to move can tell, with the hidden cards lying elsewhere. */
export function lookalike(rules, game) {
  const position = game.position();
  const places = hiddenPlaces(position, game.view(game.turn));
  // In Cleaver a card's colour tells its owner, so cards change places only within a colour.
  for (const colour of ['red', 'black']) {
    const group = places.filter(([list, key]) => colourOf(list[key]) === colour);
    const cards = group.map(([list, key]) => list[key]);
    fisherYates(cards, createRandom(colour));
    group.forEach(([list, key], index) => (list[key] = cards[index]));
  }
  return createGame(rules, { players: game.players, options: game.options, position });
}
