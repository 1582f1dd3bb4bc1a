import { Card } from 'cardtable';
import { defineGame, kitWords, shared } from 'cardtable/kit';
import { textsOf } from 'cardtable/testing';
import { expect, it, vi } from 'vitest';

const defaults = { draw: 1, redeal: false, scoring: 'plain' };
const withHelp = (help) =>
  defineGame({
    id: 'patience',
    players: 1,
    options: { defaults, presets: { hard: { draw: 3 } } },
    help: typeof help === 'string' ? help : undefined,
    zones: { stock: shared('nobody') },
    setup() {},
    moves: (move) => ({ stop: move.do((t) => t.end([0])) }),
    display: {
      help: typeof help === 'string' ? undefined : help,
      options: { scoring: { meaning: 'Scoring', choices: { plain: 'Plain', vegas: 'Vegas' } } },
    },
  });

const TURN = 'Turn {draw, plural, one {a card} other {# cards}}.';
const patience = withHelp(({ draw, redeal, scoring }) => [
  [TURN, { draw }],
  redeal && 'Go through the\n    stock {again}.',
  draw === 3 ? ['Start with the {ace}.', { ace: Card.of('AS') }] : null,
  scoring === 'vegas' && 'Each card pays.',
]);

it('splits a text at blank lines, and never parses it', () => {
  expect(kitWords(withHelp(' One\n  {line}.\n \nTwo.\n\n')).help(defaults)).toEqual([
    'One {line}.',
    'Two.',
  ]);
});

it('gives a function the options, and drops false and null', () => {
  const { help } = kitWords(patience);
  expect(help(defaults)).toEqual(['Turn a card.']);
  expect(help({ ...defaults, draw: 3, redeal: true })).toEqual([
    'Turn 3 cards.',
    'Go through the stock {again}.',
    'Start with the A♠.',
  ]);
});

it('takes the default for an option that is not given', () => {
  expect(kitWords(patience).help({ scoring: 'vegas' })).toEqual([
    'Turn a card.',
    'Each card pays.',
  ]);
});

it('translates each paragraph', () => {
  const games = { patience: { [TURN]: 'Tournez {draw, plural, one {# carte} other {# cartes}}.' } };
  const words = kitWords(patience).in({ locale: 'fr', games });
  expect(words.help({ ...defaults, draw: 2, scoring: 'vegas' })).toEqual([
    'Tournez 2 cartes.',
    'Each card pays.',
  ]);
});

it('gives textsOf the paragraphs of each preset, flag and choice', () => {
  expect(textsOf(patience)).toEqual(
    expect.arrayContaining([
      TURN,
      'Go through the stock {again}.',
      'Start with the {ace}.',
      'Each card pays.',
    ]),
  );
  expect(textsOf(withHelp('One.\n\nTwo.'))).toEqual(expect.arrayContaining(['One.', 'Two.']));
});

it.each([
  [() => null.oops, [], 'it threw TypeError'],
  [() => 'One.', [], 'what it gives must be a list'],
  [() => [7, 'Two.'], ['Two.'], 'a paragraph must be text or [message, params], not 7'],
  [() => [['{draws}', { draw: 1 }], 'Two.'], ['Two.'], 'did you mean "draw"?'],
  [
    () => [['{n}', { n: undefined }], 'Two.'],
    ['Two.'],
    'the param "n" of a paragraph cannot be shown',
  ],
])('reports a faulty function once: %#', (help, left, problem) => {
  const report = vi.spyOn(console, 'error').mockImplementation(() => {});
  const words = kitWords(withHelp(help));
  expect([words.help(defaults), words.help(defaults)]).toEqual([left, left]);
  expect(report).toHaveBeenCalledOnce();
  expect(report.mock.calls[0][0].message).toMatch(/^patience, display.help: /);
  expect(report.mock.calls[0][0].message).toContain(problem);
});

it('refuses any other kind of help', () => {
  expect(() => withHelp(['One.'])).toThrow('display.help must be a function');
});

it("lets a text take the place of the function, for a change to someone else's game", () => {
  const changed = defineGame({ ...patience.definition, help: 'Just play.' });
  expect(kitWords(changed).help(defaults)).toEqual(['Just play.']);
});
