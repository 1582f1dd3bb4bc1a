// What holds for every kit game of the catalogue.
import { createGame, createRandom, playGame } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { describe, expect, it } from 'vitest';

const KIT_GAMES = catalogue.filter((rules) => 'definition' in rules);

/** The ends of an option's range, or all its values, as its display gives them. */
function extremesOf(usual, { min, max, choices }) {
  if (choices) return Object.keys(choices).map((key) => (isNaN(key) ? key : Number(key)));
  return typeof usual === 'boolean' ? [false, true] : [min, max];
}

const anyMove = ({ legalMoves, random }) => random.pick(legalMoves);

describe.each(KIT_GAMES)('$id', (rules) => {
  const { defaults = {} } = rules.options ?? {};
  const shown = rules.definition.display.options ?? {};
  const names = Object.keys(defaults);

  it('has a label and a meaning for every option', () => {
    const isDescribed = (name) => shown[name]?.label && shown[name].meaning;
    expect(names.filter((name) => !isDescribed(name))).toEqual([]);
  });

  it.each(names)('names %s when its value is wrong', (name) => {
    const start = () => createGame(rules, { players: rules.players.min, options: { [name]: 'x' } });
    expect(start).toThrow(
      expect.objectContaining({ code: 'invalid-options', message: expect.stringContaining(name) }),
    );
  });

  it('ends under random play, with options at the ends of their ranges', async () => {
    const random = createRandom(rules.id);
    let ended = 0;
    for (let seed = 0; ended < 3 && seed < 30; seed++) {
      const chosen = names.map((name) => [
        name,
        random.pick(extremesOf(defaults[name], shown[name])),
      ]);
      const players = random.pick([rules.players.min, rules.players.max]);
      const settings = { seed, players, options: Object.fromEntries(chosen) };
      let game;
      try {
        game = createGame(rules, settings);
      } catch (error) {
        expect(error.code).toBe('invalid-options');
        continue;
      }
      await playGame(game, Array(players).fill(anyMove), { maxMoves: 200_000 });
      expect(game.result, JSON.stringify(settings)).not.toBeNull();
      ended++;
    }
    expect(ended).toBe(3);
  });
});
