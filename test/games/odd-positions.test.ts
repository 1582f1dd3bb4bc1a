import { createGame, createRandom, isCardGameError, searchBot } from 'cardtable';
import { expect, it } from 'vitest';
import { GAMES } from '../support/games.js';
import { inputFor, times } from '../support/helpers.js';
import {
  oddCleaverPosition,
  oddIdiotPosition,
  oddMatchPosition,
  oddMauMauPosition,
} from './odd-positions.js';

const POSITIONS = {
  idiot: oddIdiotPosition,
  'idiot-jokers': oddIdiotPosition,
  cleaver: oddCleaverPosition,
  'mau-mau': oddMauMauPosition,
  'mau-mau-match': oddMatchPosition,
};
const SEEDS = 100;
const MOVES = 12;

/** Null if the game refuses the position. */
function gameFrom(rules, settings) {
  try {
    return createGame(rules, { ...settings, position: POSITIONS[rules.id](settings) });
  } catch (error) {
    if (isCardGameError(error) && error.code === 'invalid-position') return null;
    throw error;
  }
}

/** Asks the bot and the hooks of search about each seat that has moves. */
function expectLegalAnswers(rules, bot, game, random) {
  for (const seat of times(game.players, (seat) => seat)) {
    const input = { ...inputFor(game, seat), events: game.events(seat), random };
    if (input.legalMoves.length === 0) continue;
    const answers = [game.mustMove(seat) ? bot(input) : bot.outOfTurn(input)];
    const state = rules.sample(input.view, input);
    if (game.mustMove(seat)) answers.push(rules.quickMove(state, seat, random));
    if (game.mustMove(seat) && game.moveCount % 6 === 0)
      answers.push(searchBot(rules, { iterations: 4 })(input));
    expect(answers.map((move) => game.check(seat, move))).toEqual(
      answers.map(() => ({ ok: true })),
    );
    const chance = rules.estimate?.(state, seat, 100) ?? 0;
    expect(chance >= 0 && chance <= 1).toBe(true);
  }
}

it.each(GAMES)('the bots of $id make legal moves in positions that no deal gives', (subject) => {
  const { rules, bot, randomSettings, randomHouseRules = randomSettings } = subject;
  let played = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const game = gameFrom(rules, (seed % 2 ? randomSettings : randomHouseRules)(seed));
    if (!game || game.result) continue;
    played++;
    const random = createRandom(seed);
    while (game.turn !== null && game.moveCount < MOVES) {
      expectLegalAnswers(rules, bot, game, random);
      game.play(game.turn, random.pick(game.legalMoves(game.turn)));
    }
  }
  expect(played).toBeGreaterThan(SEEDS / 5);
});
