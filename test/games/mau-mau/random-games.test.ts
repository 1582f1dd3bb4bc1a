import { mauMau } from 'cardtable/mau-mau';
import { it } from 'vitest';
import { times } from '../../support/helpers.js';
import { checkRandomGame } from '../../support/random-play.js';
import { randomMauMauSettings } from './settings.js';

const knowledge = {
  packSize: ({ packs, packSize }) => packSize * packs,
  allCards: ({ stock, pile, hands }) => [stock, pile, hands].flat(2),
  visibleCards: ({ pile, hands }, reader) => [...pile, ...(hands[reader] ?? [])],
};

it.each(times(40, randomMauMauSettings))('keeps its promises in random game $seed', (settings) => {
  checkRandomGame(mauMau, settings, knowledge);
});
