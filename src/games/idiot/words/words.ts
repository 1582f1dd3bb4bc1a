import type { Audience, Seat } from '../../../index.js';
import { ONE_OF_RANK, fewCards } from '../../../words/common-texts.js';
import { makeWords, textsIn } from '../../../words/make-words.js';
import { tellEach } from '../../../words/story.js';
import type { Message } from '../../../words/wording.js';
import type { TranslatableWords } from '../../../words/words.js';
import { REFUSALS } from '../play/check.js';
import type { IdiotEvent, IdiotMove, IdiotTypes } from '../types.js';
import { help } from './help.js';
import { optionWords } from './option-words.js';
import { TEXTS } from './texts.js';

function nameMove(move: IdiotMove, { view }: Audience<IdiotTypes>): Message {
  const texts = TEXTS.move;
  switch (move.type) {
    case 'arrange':
      return [texts.arrange, { cards: { cards: move.faceUp } }];
    case 'play':
      return [texts.play, { cards: { cards: move.cards } }];
    case 'flip':
      return [texts.flip, { n: move.index + 1 }];
    case 'chance':
      return texts.chance;
    case 'pickUp':
      if (move.faceUp) return [texts.pickUpWithCard, { card: { card: move.faceUp } }];
      return view.options.chance === 'on-pick-up' && view.stock.length > 0
        ? texts.chanceOrPickUp
        : texts.pickUp;
  }
}

function tell(event: IdiotEvent, before: readonly IdiotEvent[]): Message | undefined {
  const texts = TEXTS.story;
  switch (event.type) {
    case 'cards': {
      const { cause, from, to, cards } = event;
      if (cause === 'burn') return [texts.burn, { n: cards.length }];
      if (cause !== 'play' && cause !== 'draw' && cause !== 'pick-up') return undefined;
      const who = { seat: (to.seat ?? from.seat) as Seat };
      return [texts[cause], { who, cards: fewCards(cards) }];
    }
    case 'arranged':
      return [texts.arranged, { who: { seat: event.seat }, cards: { cards: event.faceUp } }];
    case 'blind': {
      const isChance = before.some((other) => other.type === 'cards' && other.cause === 'chance');
      const text = texts[isChance ? 'chance' : 'flip'][event.fits ? 'fits' : 'fails'];
      return [text, { who: { seat: event.seat }, card: { card: event.card } }];
    }
    case 'start':
    case 'skip':
    case 'out':
      return [texts[event.type], { who: { seat: event.seat } }];
    case 'reverse':
      return texts.reverse;
    case 'end':
      return event.reason === 'stalemate' ? texts.stalemate : undefined;
  }
}

/**
 * Idiot in English. Its `in` gives it in another language.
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
export const idiotWords: TranslatableWords<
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
> = /* @__PURE__ */ makeWords({
  id: 'idiot',
  title: 'Idiot',
  texts: () => textsIn({ TEXTS, REFUSALS, ONE_OF_RANK }),
  speak: (book) => ({
    help: (options) => help(options, book),
    move: (move, audience) => book.say(nameMove(move, audience)),
    story: (events, audience) =>
      tellEach(events, (event, before) => {
        const message = tell(event, before);
        return message && book.say(message, audience);
      }),
    score: (n) => book.name(n === 0 ? TEXTS.score.out : [TEXTS.score.left, { n }]),
  }),
  options: optionWords,
  presets: { idiot: 'Standard', 'idiot-2008': 'Idiot 2008', shithead: 'Shithead' },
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
});
