// A language whose translations are the English in full-width letters. Any ordinary letter that is left was not translated.
import { createGame, createRandom } from 'cardtable';
import { expect, it, vi } from 'vitest';
import { cleaverLook } from '../../src/games/cleaver/look.js';
import { idiotLook } from '../../src/games/idiot/look.js';
import { mauMauLook } from '../../src/games/mau-mau/look.js';
import { zonesOf } from '../../src/look/places.js';
import { declaredTextsOf } from '../../src/words/make-words.js';
import { GAMES } from '../support/games.js';
import { times } from '../support/helpers.js';

const LOOKS = {
  idiot: ['idiot', idiotLook],
  'idiot-jokers': ['idiot', idiotLook],
  cleaver: ['cleaver', cleaverLook],
  'mau-mau': ['mau-mau', mauMauLook],
  'mau-mau-match': ['mau-mau', mauMauLook],
};

/** Within braces, ICU's own words and the text of a branch come by turns. */
function marked(message) {
  let depth = 0;
  return message.replace(/[{}a-z]/gi, (character) => {
    if ('{}'.includes(character)) depth += character === '{' ? 1 : -1;
    else if (depth % 2 === 0) return String.fromCharCode(character.charCodeAt(0) + 0xfee0);
    return character;
  });
}

const CARDS_AND_CELLS = /[JQKA][♣♦♥♠]|\b[a-e][1-5]\b/g;
const hasEnglish = (text) => /[a-z{}]/i.test(text.replace(CARDS_AND_CELLS, ''));

const sceneOf = (game, seat) => ({
  seat,
  seats: times(game.players, (at) => ({ name: `Ж${at}` })),
  view: game.view(seat),
  legalMoves: seat === null ? [] : game.legalMoves(seat),
  turn: game.turn,
  result: game.result,
  picked: [],
});

const cardsOf = (layout) => zonesOf(layout).flatMap(({ cards }) => cards);

const textsOfLayout = (layout) => [
  layout.prompt,
  layout.ending,
  layout.suit?.name,
  ...(layout.signs ?? []),
  ...(layout.buttons ?? []).map(({ label }) => label),
  ...layout.seats.flatMap(({ notes = [] }) => notes),
  ...zonesOf(layout).flatMap(({ label, badge, description }) => [label, badge, description]),
  ...cardsOf(layout).map(({ click }) => click?.say),
];

/** Plays a game to its end, and gives all that it showed, by kind. */
function* shownIn(game, { bot, look, words }, random) {
  yield ['help', words.help(game.options)];
  const seen = [];
  while (!game.result) {
    const seat = random.pick(
      times(game.players, (at) => at).filter((at) => game.legalMoves(at).length),
    );
    const scene = sceneOf(game, seat);
    const layout = look.draw(scene, words);
    const clicks = [...cardsOf(layout), ...zonesOf(layout)].flatMap(({ click }) => click ?? []);
    const { pick = [], play } = random.pick(clicks);
    yield ['table', [layout, look.draw({ ...scene, picked: pick }, words)].flatMap(textsOfLayout)];

    const { view, legalMoves } = scene;
    seen.push(random.pick(legalMoves));
    yield ['move', [words.move(seen.at(-1), scene)]];
    const verdicts = [play ?? seen[0], random.pick(seen)].map((move) => game.check(seat, move));
    yield ['refusal', verdicts.filter(({ ok }) => !ok).map((verdict) => words.refusal(verdict))];
    game.play(seat, random.int(4) ? bot({ seat, view, legalMoves, random }) : seen.at(-1));
  }
  for (const reader of [0, null]) {
    const [scene, events] = [sceneOf(game, reader), game.events(reader)];
    yield ['story', words.story(events, scene)];
    yield ['table', textsOfLayout(look.draw({ ...scene, events }, words))];
    yield ['callout', look.callouts(events, scene, words).map(({ text }) => text)];
    for (const event of events) {
      const {
        headline,
        details = [],
        lines = [],
      } = look.roundEnd?.(event, { ...scene, events }, words) ?? {};
      yield ['table', [headline, ...details, ...lines.map(({ why }) => why)]];
    }
  }
  yield ['score', game.result.scores.map(words.score)];
  yield ['refusal', [words.refusal(game.check(0, seen[0]))]];
}

it.each(GAMES)(
  'leaves no English in $id',
  ({ id, rules, bot, presets, randomSettings, randomHouseRules = randomSettings }) => {
    const reports = vi.spyOn(console, 'error');
    const [key, look] = LOOKS[id];
    const texts = Object.fromEntries(
      declaredTextsOf(look.words).map((text) => [text, marked(text)]),
    );
    // Russian joins lists with no Latin letter.
    const words = look.words.in({ locale: 'ru', games: { [key]: texts } });

    const options = Object.values(words.options);
    const shown = {
      form: [
        words.title,
        ...Object.values(words.presets),
        ...options.flatMap(({ label, meaning, choices = {} }) => [
          label,
          meaning,
          ...Object.values(choices),
        ]),
      ],
    };
    const allSettings = [
      ...presets.map((preset) => ({ players: 2, options: { preset }, seed: preset })),
      ...times(4, randomHouseRules),
    ];
    for (const settings of allSettings) {
      const game = createGame(rules, settings);
      for (const [kind, some] of shownIn(game, { bot, look, words }, createRandom(settings.seed)))
        (shown[kind] ??= []).push(...some.filter(Boolean));
    }

    for (const kind of ['form', 'help', 'table', 'callout', 'move', 'refusal', 'story', 'score']) {
      const different = [...new Set(shown[kind])];
      expect(different.length, kind).toBeGreaterThan(3);
      expect(different.filter(hasEnglish), kind).toEqual([]);
    }
    expect(reports).not.toHaveBeenCalled();
  },
);
