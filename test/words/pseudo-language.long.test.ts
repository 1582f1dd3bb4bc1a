// A language whose translations are the English in full-width letters. Any ordinary letter that is left was not translated.
import { createGame, createRandom } from 'cardtable';
import { expect, it, vi } from 'vitest';
import { cleaverLook } from '../../src/games/cleaver/look.js';
import { idiotLook } from '../../src/games/idiot/look.js';
import { mauMauLook } from '../../src/games/mau-mau/look.js';
import { declaredTextsOf } from '../../src/words/make-words.js';
import { GAMES } from '../support/games.js';
import { times } from '../support/helpers.js';
import { shownIn, textsOfForm } from './shown.js';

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

const nameOf = (seat) => `Ж${seat}`;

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

    const shown = { form: textsOfForm(words) };
    const allSettings = [
      ...presets.map((preset) => ({ players: 2, options: { preset }, seed: preset })),
      ...times(4, randomHouseRules),
    ];
    for (const settings of allSettings) {
      const game = createGame(rules, settings);
      for (const [kind, some] of shownIn(
        game,
        { bot, look, words, nameOf },
        createRandom(settings.seed),
      ))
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
