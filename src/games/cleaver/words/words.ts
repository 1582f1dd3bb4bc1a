import type { Audience, Seat } from '../../../index.js';
import { fewCards } from '../../../words/texts/common-texts.js';
import { makeWords, textsIn } from '../../../words/make-words.js';
import type { Phrasebook } from '../../../words/phrasebook.js';
import { tellEach } from '../../../words/story.js';
import type { Message } from '../../../words/wording.js';
import type { TranslatableWords } from '../../../words/words.js';
import type { CleaverOptions } from '../options.js';
import { REFUSALS } from '../play/moves.js';
import { previewPlacement } from '../play/preview.js';
import type { CleaverEvent, CleaverMove, CleaverTypes } from '../types.js';
import { TEXTS } from './texts.js';

function help(options: CleaverOptions, book: Phrasebook): string[] {
  const texts = TEXTS.help;
  return [
    book.paragraph(
      texts.aim,
      options.barricades > 0 && [texts.barricades, { n: options.barricades }],
      options.seer && texts.seer,
    ),
    book.paragraph(texts.placeByHandSize[options.handSize], texts.topCard),
    book.paragraph(
      options.shortDiagonals ? texts.linesWithShortDiagonals : texts.lines,
      texts.captures,
    ),
    book.say(texts.border),
    book.say(texts.whenBlocked[options.whenBlocked]),
  ];
}

function nameMove(move: CleaverMove, { view }: Audience<CleaverTypes>): Message {
  const texts = TEXTS.move;
  const { cell } = move;
  if (move.type === 'barricade') return [texts.barricade, { cell }];
  const n = previewPlacement(view, move)?.cards.length ?? 0;
  return [n > 0 ? texts.capture : texts.place, { card: { card: move.card }, cell, n }];
}

export const capturedIn = (events: readonly CleaverEvent[]): string[] =>
  events.flatMap((event) =>
    event.type === 'cards' && event.cause === 'capture' ? event.cards : [],
  );

function tell(
  event: CleaverEvent,
  after: readonly CleaverEvent[],
  { view }: Audience<CleaverTypes>,
): Message | undefined {
  const texts = TEXTS.story;
  switch (event.type) {
    case 'cards': {
      if (event.cause !== 'place') return undefined;
      const { from, to, cards } = event;
      const captured = capturedIn(after);
      const { place, capture } = to.zone === 'locked' ? texts.border : texts.centre;
      const params = { who: { seat: from.seat as Seat }, card: { cards }, cell: to.cell as string };
      return captured.length > 0
        ? [capture, { ...params, cards: fewCards(captured) }]
        : [place, params];
    }
    case 'barricade':
      return [texts.barricade, { who: { seat: event.seat }, cell: event.cell }];
    case 'line':
      return [texts.line, { line: event.cells.join('–') }];
    case 'triple':
      return texts.triple;
    case 'blocked':
      return [texts.blocked[view.options.whenBlocked], { who: { seat: event.seat } }];
    case 'end':
      return undefined;
  }
}

/** Cleaver in English. Its `in` gives it in another language. */
export const cleaverWords: TranslatableWords<
  CleaverTypes,
  | 'stock'
  | 'hand'
  | 'captured'
  | 'black'
  | 'red'
  | 'place'
  | 'barricade'
  | 'empty'
  | 'locked'
  | 'barricaded'
  | 'captures'
> = /* @__PURE__ */ makeWords({
  id: 'cleaver',
  title: 'Cleaver',
  texts: () => textsIn({ TEXTS, REFUSALS }),
  speak: (book) => ({
    help: (options) => help(options, book),
    move: (move, audience) => book.say(nameMove(move, audience)),
    story: (events, audience) =>
      tellEach(events, (event, _, after) => {
        const message = tell(event, after, audience);
        return message && book.say(message, audience);
      }),
    score: (n) => book.name([TEXTS.score, { n }]),
  }),
  options: {
    barricades: {
      label: 'Barricades',
      meaning: 'Border cells that each player closes first, up to 8',
      min: 0,
      max: 8,
    },
    seer: { label: 'The seer', meaning: 'Both hands, and the top card of each stock, are open' },
    handSize: {
      label: 'Hand size',
      meaning: 'Cards to choose from',
      choices: { 1: 'one', 2: 'two' },
    },
    firstPlayer: {
      label: 'First player',
      meaning: 'Who starts',
      choices: { 0: 'black', 1: 'red' },
      rare: true,
    },
    whenBlocked: {
      label: 'When blocked',
      meaning: 'A player who cannot place a card',
      choices: { end: 'ends the game', pass: 'is passed over' },
      rare: true,
    },
    shortDiagonals: {
      label: 'Short diagonals',
      meaning: 'Diagonals that miss the middle cell are lines',
      rare: true,
    },
  },
  presets: { cleaver: 'Standard', barricades: 'Barricades', seer: 'The seer' },
  phrases: {
    stock: 'Stock',
    hand: 'Hand',
    captured: 'Captured',
    black: 'black',
    red: 'red',
    place: 'Your turn: place {card}.',
    barricade: 'Your turn: barricade a border cell.',
    empty: 'empty',
    locked: 'locked',
    barricaded: 'barricaded',
    captures: 'captures {count}',
  },
});
