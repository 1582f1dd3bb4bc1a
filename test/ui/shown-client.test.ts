import { german } from 'cardtable/languages';
import { expect, it } from 'vitest';
import { shownClient } from '../../src/ui/online/shown-client.js';
import { tableTexts } from '../../src/ui/texts.js';
import { Phrasebook } from '../../src/words/phrasebook.js';

it("tells names apart that are twins only in the reader's language", () => {
  const seats = ['Fox', 'Fuchs', 'du', 'North'].map((name) => ({ name }));
  const client = { table: { game: 'any' }, snapshot: { view: {}, result: null, seats } };
  const { snapshot } = shownClient(client, tableTexts(new Phrasebook(german), {}, german));
  expect(snapshot.seats.map(({ name }) => name)).toEqual(['Fox', 'Fuchs 2', 'du 3', 'North']);
});
