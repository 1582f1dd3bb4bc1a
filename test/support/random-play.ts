import { createGame, createRandom, loadGame } from 'cardtable';
import { expect } from 'vitest';

const codesIn = (value) => JSON.stringify(value).match(/(?<=")(?:10|[2-9JQKA])[CDHS](?=")/g) ?? [];

/** Plays one random game, and checks what every game promises. */
export function checkRandomGame(rules, settings, { allCards, visibleCards, packSize }) {
  const game = createGame(rules, settings);
  const random = createRandom(`moves ${settings.seed}`);
  const pack = allCards(game.position()).sort();
  expect(pack).toHaveLength(packSize(game.options));
  let before = game.position();
  for (let told = 0; ;) {
    const now = game.position();
    expect(allCards(now).sort().join()).toBe(pack.join());
    const reader = random.pick([null, random.int(game.players)]);
    const visible = new Set(visibleCards(now, reader, game.options));
    const leaks = (value) => codesIn(value).filter((code) => !visible.has(code));
    expect(leaks({ ...game.view(reader), options: null })).toEqual([]);
    for (const code of visibleCards(before, reader, game.options)) visible.add(code);
    expect(leaks(game.events(reader, told))).toEqual([]);
    [before, told] = [now, game.eventCount];
    if (game.turn === null) break;
    const moves = game.legalMoves(game.turn);
    expect(moves.filter((move) => !game.check(game.turn, structuredClone(move)).ok)).toEqual([]);
    game.play(game.turn, random.pick(moves));
  }
  expect(loadGame(rules, JSON.stringify(game.save())).position()).toEqual(game.position());
  expect(createGame(rules, { ...settings, position: game.position() }).result).toEqual(game.result);
}
