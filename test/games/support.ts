// What the tests of the catalogue's kit games share.
import { createGame, createHost, createRandom, loadGame, playGame } from 'cardtable';
import { kitWords, quickBot } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { expect } from 'vitest';
import { codes } from '../support/helpers.js';

const toCodes = (text) => (Array.isArray(text) ? text.map(toCodes) : codes(text));

/** A game from a diagram of its zones, such as `{ stock: 'AS KH', hand: ['2C', ''] }`, and the rest of a position. */
export function table(rules, diagram, { options, players = diagram.hand?.length, ...rest } = {}) {
  const zones = Object.fromEntries(
    Object.entries(diagram).map(([name, text]) => [name, toCodes(text)]),
  );
  return createGame(rules, { players, options, seed: 'test', position: { zones, ...rest } });
}

/** A game whose `setup` finds these cards on top of the stock, the first to be drawn first. */
export function stacked(rules, cards, { options, players, ...rest } = {}) {
  const position = { zones: {}, stacked: Array.isArray(cards) ? cards : codes(cards), ...rest };
  return createGame(rules, { players, options, seed: 'test', position });
}

/** The scores of the round that ended last. */
export const lastScores = (game) =>
  game.events(null).findLast(({ type }) => type === 'round')?.scores;

/** What the log tells a reader of a move, which this makes. */
export function told(rules, game, seat, move, reader = 0) {
  const before = game.events(reader).length;
  game.play(seat, move);
  const host = createHost(game);
  const { snapshot } = host.connect(reader);
  host.close();
  return kitWords(rules).story(game.events(reader).slice(before), snapshot);
}

/** Runs `checkRules` under each of the settings, and gives the moves that were never made and the rules that never refused. */
export function uncovered(rules, settingsList) {
  const counts = new Map();
  for (const settings of settingsList) {
    const { coverage, skipped } = checkRules(rules, settings);
    expect(skipped).toEqual([]);
    for (const [name, count] of Object.entries({ ...coverage.moves, ...coverage.rules }))
      counts.set(name, (counts.get(name) ?? 0) + count);
  }
  return [...counts].filter(([, count]) => count === 0).map(([name]) => name);
}

/** Lets the quick move play a game to its end. */
export async function playedOut(rules, settings) {
  const game = createGame(rules, settings);
  const bots = Array(game.players).fill(quickBot(rules));
  expect(await playGame(game, bots, { maxMoves: 50_000 })).not.toBeNull();
  return game;
}

const hasCards = (zone) => zone.flat(2).length > 0;

/** All that version 1 promises to keep. A zone that is empty may be one that only the later version has. */
function promised(game) {
  const { zones, totals, round } = game.position();
  const seats = Array.from({ length: game.players }, (_, seat) => seat);
  return {
    zones: Object.fromEntries(Object.entries(zones).filter(([, zone]) => hasCards(zone))),
    moves: seats.map((seat) => game.legalMoves(seat)),
    turn: game.turn,
    round,
    totals,
    result: game.result,
  };
}

/**
 * Plays the example that is version 1 of a game, and expects the game to follow it from its save, move by move. From
 * time to time the example starts again from its own position, since saves may start from one too.
 */
export function expectVersion1(rules, example, { players, seed = 1, moves = 400, restartEvery }) {
  const random = createRandom(`version 1, ${seed}`);
  let old = createGame(example, { players, seed });
  let today = loadGame(rules, old.save());
  for (let made = 1; made <= moves && old.turn !== null; made++) {
    expect(promised(today)).toEqual(promised(old));
    const [seat, legal] = [old.turn, old.legalMoves(old.turn)];
    const staying = legal.filter(({ type }) => type !== 'giveUp');
    const move = random.pick(staying.length > 0 ? staying : legal);
    old.play(seat, move);
    today.play(seat, move);
    if (made % restartEvery === 0 && old.turn !== null) {
      old = createGame(example, { players, seed, position: old.position() });
      today = loadGame(rules, old.save());
    }
  }
  expect(promised(today)).toEqual(promised(old));
  expect(promised(loadGame(rules, today.save()))).toEqual(promised(old));
}
