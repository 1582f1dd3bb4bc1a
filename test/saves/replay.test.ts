import { readFileSync, readdirSync } from 'node:fs';
import { loadGame } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { describe, expect, it } from 'vitest';
import { findOffering } from '../support/offerings.js';
import { KIT_GAMES } from '../examples/games/all.js';
import { GAMES } from '../support/games.js';
import { transcriptOf } from './transcript.js';

const read = (name) => JSON.parse(readFileSync(`test/saves/${name}`, 'utf8'));

describe.each(GAMES)('kept saves of $id', ({ id, rules, presets }) => {
  const files = readdirSync('test/saves').filter((name) => name.startsWith(`${id}.`));

  it('cover every preset', () => {
    expect(files).toEqual(
      expect.arrayContaining(
        presets.map((preset) => `${id}.${preset}.v${rules.version ?? 1}.json`),
      ),
    );
  });

  it.each(files)('%s deals the same cards and replays to the same end', (name) => {
    const { save, start, end, result } = read(name);
    expect(loadGame(rules, { ...save, moves: [] }).position()).toEqual(start);
    const game = loadGame(rules, save);
    expect([game.position(), game.result]).toEqual([end, result]);
  });

  it.each(files)('%s gives every reader the same views, legal moves and events', (name) => {
    expect(transcriptOf(rules, read(name).save)).toEqual(read(`transcripts/${name}`));
  });
});

describe.each(readdirSync('test/saves/kit'))('the kit game %s', (name) => {
  const { save, start, end, result } = read(`kit/${name}`);

  it('replays to the same cards in the example that saved it', () => {
    const { rules } = KIT_GAMES.find(({ id }) => id === save.game);
    expect(loadGame(rules, { ...save, moves: [] }).position()).toEqual(start);
    const game = loadGame(rules, save);
    expect([game.position(), game.result]).toEqual([end, result]);
  });

  // The catalogue's game may have more zones and variables than the example.
  it('replays to the same cards in the game that the examples now offer', () => {
    const { rules } = findOffering(save.game);
    expect(loadGame(rules, { ...save, moves: [] }).position().zones).toMatchObject(start.zones);
    const game = loadGame(rules, save);
    expect(game.position()).toMatchObject({ zones: end.zones, totals: end.totals });
    expect(game.result).toEqual(result);
  });
});

describe.each(catalogue.filter((rules) => 'definition' in rules))('kept saves of $id', (rules) => {
  it.each(['usual', 'house-rules'])(
    '%s deals the same cards and replays to the same end',
    (name) => {
      const { save, start, end, result } = read(
        `catalogue/${rules.id}.${name}.v${rules.version ?? 1}.json`,
      );
      expect(loadGame(rules, { ...save, moves: [] }).position()).toEqual(start);
      const game = loadGame(rules, save);
      expect([game.position(), game.result]).toEqual([end, result]);
    },
  );
});
