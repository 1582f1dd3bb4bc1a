// Whole games in our languages. A word that no translation has can only have come from the English.
import { createGame, createHost, createRandom } from 'cardtable';
import { hearts } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { cleaverLook, idiotLook, lookOf, mauMauLook } from 'cardtable/ui';
import { describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../support/games.js';
import { times } from '../../support/helpers.js';
import { shownIn, textsOfForm } from '../shown.js';
import { LANGUAGES, hasForeignWordFor } from './support.js';

const LOOKS = { idiot: idiotLook, cleaver: cleaverLook, mau: mauMauLook };

const OURS = GAMES.map(
  ({ id, rules, bot, presets, randomSettings, randomHouseRules = randomSettings }) => ({
    id,
    rules,
    bot,
    look: LOOKS[id.split('-')[0]],
    allSettings: [
      ...presets.map((preset) => ({
        players: Math.min(3, rules.players.max),
        options: { preset },
        seed: preset,
      })),
      ...times(4, randomHouseRules),
    ],
  }),
);

/** Seat 0 holds every club and leads, so it takes every trick. The fourth round has no pass. */
const MOON = {
  zones: {},
  round: 3,
  stacked: '2 3 4 5 6 7 8 9 10 J Q K A'
    .split(' ')
    .flatMap((rank) => [...'CDHS'].map((suit) => rank + suit)),
};

const HEARTS = {
  id: 'hearts',
  rules: hearts,
  bot: quickBot(hearts),
  look: lookOf(hearts),
  allSettings: [
    { seed: 'usual', options: { target: 50 } },
    {
      seed: 'house',
      options: { target: 20, jackOfDiamonds: true, queenBreaks: true, firstTrickPoints: true },
    },
    ...['add', 'subtract', 'choose'].map((moon) => ({
      seed: moon,
      options: { moon, target: 20 },
      position: MOON,
    })),
  ],
};

describe.each(LANGUAGES)('%s', (_, language) => {
  const hasForeignWord = hasForeignWordFor(language);

  it.each([...OURS, HEARTS])('leaves no English in $id', ({ rules, bot, look, allSettings }) => {
    const reports = vi.spyOn(console, 'error');
    const words = look.words.in(language);
    const shown = new Set(textsOfForm(words));
    for (const settings of allSettings) {
      const game = createGame(rules, settings);
      const { seats } = createHost(game).connect(0).snapshot;
      const parts = { bot, look, words, nameOf: (seat) => seats[seat].name };
      for (const [, texts] of shownIn(game, parts, createRandom(settings.seed)))
        for (const text of texts.filter(Boolean)) shown.add(text);
    }
    expect(shown.size).toBeGreaterThan(200);
    expect([...shown].filter(hasForeignWord)).toEqual([]);
    expect(reports).not.toHaveBeenCalled();
  });
});
