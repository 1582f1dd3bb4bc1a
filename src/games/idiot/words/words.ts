import type { Audience, Words } from '../../../index.js';
import { cardLabel, cardsLabel, count, tellEach, who } from '../../../words/english.js';
import { help, optionWords } from './help.js';
import type { IdiotEvent, IdiotMove, IdiotTypes } from '../types.js';

function nameMove(move: IdiotMove, { view }: Audience<IdiotTypes>): string {
  switch (move.type) {
    case 'arrange':
      return `Lay ${cardsLabel(move.faceUp)} face up`;
    case 'play':
      return `Play ${move.cards.map(cardLabel).join(' ')}`;
    case 'flip':
      return `Flip face-down card ${move.index + 1}`;
    case 'chance':
      return 'Take a chance';
    case 'pickUp':
      if (move.faceUp) return `Pick up the pile and ${cardLabel(move.faceUp)}`;
      return view.options.chance === 'on-pick-up' && view.stock.length > 0
        ? 'Take a chance, or else pick up'
        : 'Pick up the pile';
  }
}

function tell(
  event: IdiotEvent,
  before: readonly IdiotEvent[],
  audience: Audience<IdiotTypes>,
): string | undefined {
  if (event.type === 'reverse') return 'The order of play turned round.';
  if (event.type === 'end')
    return event.reason === 'stalemate'
      ? 'Nobody was getting anywhere, so the game ended.'
      : undefined;
  if (event.type === 'cards') {
    const { cause, from, to, cards } = event;
    const player = who(to.seat ?? from.seat, audience);
    if (cause === 'play') return `${player} played ${cardsLabel(cards)}.`;
    if (cause === 'draw') return `${player} drew ${cardsLabel(cards)}.`;
    if (cause === 'burn') return `The pile burned, with ${count(cards.length, 'card')}.`;
    return cause === 'pick-up' ? `${player} picked up ${cardsLabel(cards)}.` : undefined;
  }
  const player = who(event.seat, audience);
  switch (event.type) {
    case 'arranged':
      return `${player} laid ${cardsLabel(event.faceUp)} face up.`;
    case 'start':
      return `${player} will start.`;
    case 'blind': {
      const isChance = before.some((other) => other.type === 'cards' && other.cause === 'chance');
      const action = isChance ? 'took a chance and turned' : 'flipped the face-down';
      return `${player} ${action} ${cardLabel(event.card)}, which ${event.fits ? 'fits' : 'does not fit'}.`;
    }
    case 'skip':
      return `${player} missed a turn.`;
    case 'out':
      return `${player} went out.`;
  }
}

/**
 * Idiot in English.
 *
 * @example
 * ```ts
 * import { createGame, createHost } from 'cardtable';
 * import { idiot, idiotWords } from 'cardtable/idiot';
 *
 * const { snapshot } = createHost(createGame(idiot, { players: 2 })).connect(0);
 * idiotWords.move({ type: 'play', cards: ['QS'] }, snapshot); // => 'Play Q♠'
 * ```
 */
export const idiotWords: Words<
  IdiotTypes,
  | 'stock'
  | 'pile'
  | 'burned'
  | 'hand'
  | 'faceUp'
  | 'faceDown'
  | 'arrange'
  | 'keep'
  | 'play'
  | 'playFaceUp'
  | 'howMany'
  | 'flip'
  | 'stuck'
  | 'completeFour'
  | 'handFirst'
  | 'reversed'
> = {
  title: 'Idiot',
  help,
  move: nameMove,
  story: (events, audience) => tellEach(events, (event, before) => tell(event, before, audience)),
  score: (cards) => (cards === 0 ? 'out' : `${count(cards, 'card')} left`),
  options: optionWords,
  phrases: {
    stock: 'Stock',
    pile: 'Pile',
    burned: 'Burned',
    hand: 'Hand',
    faceUp: 'Face-up cards',
    faceDown: 'Face-down cards',
    arrange: 'Pick three of your six cards to lie face up.',
    keep: 'Keep {cards} face up',
    play: 'Your turn: play cards of one rank.',
    playFaceUp: 'Your turn: play from your face-up cards.',
    howMany: 'Add more of this rank, or play.',
    flip: 'Your turn: flip a face-down card.',
    stuck: 'Your turn: no card fits.',
    completeFour: 'You may complete four of a rank now.',
    handFirst: 'You must play from your hand first.',
    reversed: 'Order reversed',
  },
};
