import { cleaver } from 'cardtable/cleaver';
import { it } from 'vitest';
import { times } from '../../support/helpers.js';
import { checkRandomGame } from '../../support/random-play.js';
import { randomCleaverSettings } from './table.js';

const onTable = ({ board, locked, captured }) =>
  [Object.values(board), Object.values(locked), captured].flat(2);

const knowledge = {
  packSize: () => 52,
  allCards: (position) => [onTable(position), position.stocks, position.hands].flat(2),
  visibleCards: ({ stocks, hands, ...rest }, reader, { seer }) =>
    [
      onTable(rest),
      seer ? [hands, stocks.map((stock) => stock.slice(-1))] : (hands[reader] ?? []),
    ].flat(3),
};

it.each(times(60, randomCleaverSettings))('keeps its promises in random game $seed', (settings) => {
  checkRandomGame(cleaver, settings, knowledge);
});
