import type { Audience, Seat } from '../../../index.js';
import { ONE_OF_RANK } from '../../../words/texts/common-texts.js';
import { makeWords, textsIn } from '../../../words/make-words.js';
import { tellEach } from '../../../words/story.js';
import type { Language, Message } from '../../../words/wording.js';
import type { TranslatableWords } from '../../../words/words.js';
import { REFUSALS } from '../play/check.js';
import type { IdiotJokersEvent, IdiotJokersMove, IdiotJokersTypes } from '../joker-types.js';
import type { IdiotTypes } from '../types.js';
import { allCards, areJokersAlone, cardsOrCount, oneCard } from './cards.js';
import { help } from './help.js';
import { optionWords } from './option-words.js';
import { TEXTS } from './texts.js';

function nameMove(move: IdiotJokersMove, { view }: Audience<IdiotJokersTypes>): Message {
  const texts = TEXTS.move;
  switch (move.type) {
    case 'arrange':
      return [texts.arrange, { cards: allCards(move.faceUp) }];
    case 'play':
      return [texts.play, { cards: allCards(move.cards) }];
    case 'flip':
      return [texts.flip, { n: move.index + 1 }];
    case 'chance':
      return texts.chance;
    case 'pickUp':
      if (move.faceUp) return [texts.pickUpWithCard, { card: oneCard(move.faceUp) }];
      return view.options.chance === 'on-pick-up' && view.stock.length > 0
        ? texts.chanceOrPickUp
        : texts.pickUp;
  }
}

function tell(
  event: IdiotJokersEvent,
  before: readonly IdiotJokersEvent[],
  after: readonly IdiotJokersEvent[],
  audience: Audience<IdiotJokersTypes>,
): Message | undefined {
  const texts = TEXTS.story;
  switch (event.type) {
    case 'cards': {
      const { cause, from, to, cards } = event;
      if (cause === 'burn')
        return [
          areJokersAlone(cards, audience.view) ? texts.burnJokers : texts.burn,
          { n: cards.length },
        ];
      if (cause !== 'play' && cause !== 'draw' && cause !== 'pick-up') return undefined;
      const who = { seat: (to.seat ?? from.seat) as Seat };
      const text = before.at(-1)?.type === 'forced' ? texts.forced : texts[cause];
      return [text, { who, cards: cardsOrCount(cards) }];
    }
    case 'forced':
      // If there were cards to take, their event tells it.
      if (after[0]?.type === 'cards') return undefined;
      return [texts.forcedForNothing, { who: { seat: event.seat } }];
    case 'arranged':
      return [texts.arranged, { who: { seat: event.seat }, cards: allCards(event.faceUp) }];
    case 'blind': {
      const isChance = before.some((other) => other.type === 'cards' && other.cause === 'chance');
      const text = texts[isChance ? 'chance' : 'flip'][event.fits ? 'fits' : 'fails'];
      // The sentence for a flip has its own article.
      const card = isChance ? oneCard(event.card) : { card: event.card };
      return [text, { who: { seat: event.seat }, card }];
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

export type Phrase =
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
  | 'reversed';

/** Words that serve both modules, in any language. */
type IdiotWords = {
  /** The same in another language. */
  in(language: Language): IdiotWords;
} & TranslatableWords<IdiotTypes, Phrase> &
  TranslatableWords<IdiotJokersTypes, Phrase>;

/**
 * Idiot in English, with jokers or without. Its `in` gives it in another language.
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
export const idiotWords = /* @__PURE__ */ makeWords<IdiotJokersTypes, Phrase>({
  id: 'idiot',
  title: 'Idiot',
  texts: () => textsIn({ TEXTS, REFUSALS, ONE_OF_RANK }),
  speak: (book) => ({
    help: (options) => help(options, book),
    move: (move, audience) => book.say(nameMove(move, audience)),
    story: (events, audience) =>
      tellEach(events, (event, before, after) => {
        const message = tell(event, before, after, audience);
        return message && book.say(message, audience);
      }),
    score: (n) => book.name(n === 0 ? TEXTS.score.out : [TEXTS.score.left, { n }]),
  }),
  options: optionWords,
  presets: { idiot: 'Standard', 'idiot-2008': 'Always take a chance', shithead: 'Shithead' },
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
}) as IdiotWords;
