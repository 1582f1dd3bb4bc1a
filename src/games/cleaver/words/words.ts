import type { Audience, Words } from '../../../index.js';
import { cardLabel, cardsLabel, count, paragraph, tellEach, who } from '../../../words/english.js';
import type { CleaverOptions } from '../options.js';
import { previewPlacement } from '../play/preview.js';
import type { CleaverEvent, CleaverMove, CleaverTypes } from '../types.js';

const help = ({
  barricades,
  seer,
  handSize,
  whenBlocked,
  shortDiagonals,
}: CleaverOptions): string[] => [
  paragraph(
    'Capture more cards than the other player. One of you has the black cards, and the other the red.',
    barricades > 0 &&
      `First take turns to put ${count(barricades, 'barricade')} each on the border. No card can ever go there.`,
    seer && 'You play with the seer: both hands, and the top card of each stock, are open.',
  ),
  `On your turn, place ${handSize === 2 ? 'either of your two cards' : 'the card that you drew'} on an empty cell of the centre, or on a card of its rank there. Only the top card of a cell counts.`,
  `Three cards of one suit side by side are a line: in a row, a column or ${shortDiagonals ? 'any diagonal' : 'a diagonal through the middle'}. A line captures every card on its cells. The third card of a rank on one cell captures that cell.`,
  'A border cell takes only a card that completes a line. That card stays, scores for nobody, and locks the cell.',
  whenBlocked === 'end'
    ? 'The game ends when all cards are placed, or at once when a player is blocked and cannot place one.'
    : 'A player who is blocked, and cannot place a card, is passed over. The game ends when neither can place one.',
];

function nameMove(move: CleaverMove, { view }: Audience<CleaverTypes>): string {
  if (move.type === 'barricade') return `Barricade ${move.cell}`;
  const captured = previewPlacement(view, move)?.cards.length;
  return `Place ${cardLabel(move.card)} on ${move.cell}${captured ? `, capturing ${captured}` : ''}`;
}

function tell(
  event: CleaverEvent,
  after: readonly CleaverEvent[],
  audience: Audience<CleaverTypes>,
): string | undefined {
  switch (event.type) {
    case 'cards': {
      if (event.cause !== 'place') return undefined;
      const { from, to, cards } = event;
      const captured = after.flatMap((later) =>
        later.type === 'cards' && later.cause === 'capture' ? later.cards : [],
      );
      const lock = to.zone === 'locked' ? ', locking it' : '';
      const gain = captured.length > 0 ? `, and captured ${cardsLabel(captured)}` : '';
      return `${who(from.seat, audience)} placed ${cardsLabel(cards)} on ${to.cell}${lock}${gain}.`;
    }
    case 'barricade':
      return `${who(event.seat, audience)} barricaded ${event.cell}.`;
    case 'line':
      return `It made the line ${event.cells.join('–')}.`;
    case 'triple':
      return 'It was the third of its rank there.';
    case 'blocked':
      return `${who(event.seat, audience)} could not place a card${audience.view.options.whenBlocked === 'end' ? ', which ends the game' : ''}.`;
    case 'end':
      return undefined;
  }
}

/** Cleaver in English. */
export const cleaverWords: Words<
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
> = {
  title: 'Cleaver',
  help,
  move: nameMove,
  story: (events, audience) => tellEach(events, (event, _, after) => tell(event, after, audience)),
  score: (cards) => `${cards} captured`,
  options: {
    barricades: { meaning: 'Border cells that each player closes first, up to 8' },
    seer: { meaning: 'The seer: hands and the top of each stock are open' },
    handSize: { meaning: 'Cards to choose from', choices: { 1: 'one', 2: 'two' } },
    firstPlayer: { meaning: 'Who starts', choices: { 0: 'black', 1: 'red' } },
    whenBlocked: {
      meaning: 'A player who cannot place a card',
      choices: { end: 'ends the game', pass: 'is passed over' },
    },
    shortDiagonals: { meaning: 'Diagonals that miss the middle cell are lines' },
  },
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
};
