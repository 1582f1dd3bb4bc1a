import {
  Card,
  type Audience,
  type CardCode,
  type Reader,
  type Seat,
  type Words,
} from '../../../index.js';
import { COMMON, ONE_OF_RANK, fewCards } from '../../../words/texts/common-texts.js';
import { makeWords, textsIn } from '../../../words/make-words.js';
import { tellEach } from '../../../words/story.js';
import { nested, type Message } from '../../../words/wording.js';
import type { TranslatableWords } from '../../../words/words.js';
import type { MauMauMatchEvent, MauMauMatchTypes } from '../match-types.js';
import { MISFITS } from '../options.js';
import { REFUSALS } from '../play/check.js';
import { isWild, packFor } from '../play/pack.js';
import type { MauMauOptions } from '../presets.js';
import type { MauMauMove, MauMauTypes } from '../types.js';
import { help } from './help.js';
import { optionWords } from './option-words.js';
import { placeTaken } from './places.js';
import { TEXTS } from './texts.js';

export type Types = MauMauTypes | MauMauMatchTypes;
type Events = readonly MauMauMatchEvent[];

function nameMove(
  move: MauMauMove,
  { view: { penalty, skip, options } }: Audience<Types>,
): Message {
  const texts = TEXTS.move;
  switch (move.type) {
    case 'play': {
      const { card, suit } = move;
      const call = move.call ?? 'none';
      return suit
        ? [texts.playAndWish[call], { card: { card }, suit }]
        : [texts.play[call], { card: { card } }];
    }
    case 'draw':
      return penalty > 0 ? [texts.drawPenalty, { n: penalty }] : texts.draw;
    case 'pass':
      return skip ? texts.missTurn : texts.pass;
    case 'layDown':
      return options.forPlaces ? texts.layDownForPlace : texts.layDown;
  }
}

const lastPlayIn = (events: Events): (MauMauMatchEvent & { type: 'cards' }) | undefined =>
  events
    .filter((event) => event.type === 'cards')
    .findLast(({ cause }) => cause === 'play' || cause === 'open');

function tellCards(
  { cause, from, to, cards }: MauMauMatchEvent & { type: 'cards' },
  before: Events,
  { forPlaces }: MauMauOptions,
): Message | undefined {
  const texts = TEXTS.story;
  const params = { who: { seat: (to.seat ?? from.seat) as Seat }, cards: fewCards(cards) };
  switch (cause) {
    case 'gift':
    case 'play':
    case 'lay-down':
      return [texts[cause], params];
    case 'draw':
    case 'penalty': {
      // Cards that are drawn in the same move as a play are the doing of that play.
      const play = lastPlayIn(before);
      if (!play) return [cause === 'draw' ? texts.draw : texts.penaltyOfPile, params];
      const penalty = play.from.seat === to.seat ? texts.penaltyForNoCall : texts.penaltyOfCard;
      const draw = forPlaces ? texts.drawAfterPlayAgainForPlace : texts.drawAfterPlayAgain;
      const text = cause === 'draw' ? draw : penalty;
      return [text, { ...params, card: { cards: play.cards } }];
    }
    case 'open':
      return [texts.open, { cards: params.cards }];
    case 'bury':
      return [texts.bury, { n: cards.length }];
    case 'recycle':
      return texts.recycle;
    case 'deal':
      return undefined;
  }
}

/** What follows from cards on the pile, where no event of its own says it. */
function tellSequel(
  event: MauMauMatchEvent & { type: 'cards' },
  events: Events,
  { view }: Audience<Types>,
): Message | undefined {
  const texts = TEXTS.story;
  if (event.cause === 'open' && view.options.openingWild === 'any-suit') {
    const card = Card.of(event.cards[0] as CardCode);
    return isWild(packFor(view.options), card) ? texts.anySuit : undefined;
  }
  if (!event.out) return undefined;
  const who = { seat: event.from.seat as Seat };
  const n = placeTaken(event, events, view);
  return n
    ? [texts.outInPlace, { who, place: nested([TEXTS.table.place, { n }]) }]
    : [texts.out, { who }];
}

/** Only the wish of a play is a seat's own choice. */
function tellWish({ seat, suit }: MauMauMatchEvent & { type: 'wish' }, before: Events): Message {
  const texts = TEXTS.story;
  const cause = before.findLast((event) => event.type === 'cards')?.cause;
  if (cause === 'open') return [texts.wishOfBottomCard, { suit }];
  if (cause === 'lay-down') return [texts.wishOfLayDown, { suit }];
  return [texts.wish, { who: { seat }, suit }];
}

/** Who won a round, and whether it was blocked. */
export function tellWinners(
  { reason, winners }: MauMauMatchEvent & { type: 'round-end' },
  reader: Reader,
): Message[] {
  const texts = TEXTS.story;
  const list = winners.map((seat) => ({ seat }));
  const [who, another] = list;
  return [
    ...(reason === 'blocked' ? [texts.roundBlocked] : []),
    who && !another
      ? [texts.winner, { who }]
      : [texts.winners, { winners: { list }, you: winners.some((seat) => seat === reader) }],
  ];
}

function tellTotals({ totals }: MauMauMatchEvent & { type: 'round-end' }): Message {
  const texts = TEXTS.story;
  const standings = totals.map((total, seat) =>
    nested([texts.total, { who: { seat }, points: `${total}` }]),
  );
  return [texts.totals, { totals: { list: standings, joint: 'comma' } }];
}

/** The sentences of one line of the log, which are none for an event that is not worth one. */
function tell(
  event: MauMauMatchEvent,
  before: Events,
  after: Events,
  all: Events,
  audience: Audience<Types>,
): Message[] {
  const texts = TEXTS.story;
  const endsRound = after.some(({ type }) => type === 'end' || type === 'round-end');
  switch (event.type) {
    case 'cards':
      return [
        tellCards(event, before, audience.view.options),
        tellSequel(event, all, audience),
      ].filter((message) => message !== undefined);
    case 'skip':
    case 'pass':
    case 'leave':
      return [[texts[event.type], { who: { seat: event.seat } }]];
    case 'call':
      return [[texts.call[event.call], { who: { seat: event.seat } }]];
    case 'wish':
      return endsRound ? [] : [tellWish(event, before)];
    case 'penalty':
      return endsRound ? [] : [[texts.penalty, { n: event.count }]];
    case 'reverse':
      return endsRound ? [] : [texts.reverse];
    case 'round':
      return [[texts.round, { round: event.round + 1, who: { seat: event.dealer } }]];
    case 'redeal':
      return [texts.redeal];
    case 'round-end':
      return [...tellWinners(event, audience.seat), tellTotals(event)];
    case 'end':
      return event.reason === 'blocked' ? [texts.gameBlocked] : [];
    case 'shuffle':
    case 'cut':
      return [];
  }
}

/** Mau Mau in English, for rounds and matches alike. Its `in` gives it in another language, whose `games` has the texts of both under `'mau-mau'`. */
export const mauMauWords: TranslatableWords<
  MauMauTypes | MauMauMatchTypes,
  | 'stock'
  | 'pile'
  | 'hand'
  | 'play'
  | 'stuck'
  | 'playDrawn'
  | 'playAfterDraw'
  | 'drawnDoesNotFit'
  | 'facePenalty'
  | 'faceSkip'
  | 'jumpIn'
  | 'askWish'
  | 'askCall'
  | 'callLast'
  | 'callMauMau'
  | 'sayNothing'
  | 'last'
  | 'mau-mau'
  | 'forgotten'
  | 'clubs'
  | 'diamonds'
  | 'hearts'
  | 'spades'
  | 'wish'
  | 'penalty'
  | 'reversed'
  | 'round'
  | 'total'
  | 'winner'
> = /* @__PURE__ */ makeWords({
  id: 'mau-mau',
  title: 'Mau Mau',
  texts: () => textsIn({ TEXTS, REFUSALS, MISFITS, ONE_OF_RANK }),
  speak: (book) => ({
    help: (options) => help(options, book),
    move: (move, audience) => book.say(nameMove(move, audience)),
    story: (events, audience) =>
      tellEach(events, (event, before, after) => {
        const sentences = tell(event, before, after, events, audience);
        return sentences.map((sentence) => book.say(sentence, audience)).join(' ') || undefined;
      }),
    score: (n) => book.name([COMMON.points, { n }]),
  }),
  options: optionWords,
  presets: {
    balkan: 'Balkan',
    german: 'German',
    prsi: 'Czech (Prší)',
    'crazy-eights': 'Crazy Eights',
  },
  phrases: {
    stock: 'Stock',
    pile: 'Pile',
    hand: 'Hand',
    play: 'Your turn: play a card.',
    stuck: 'Your turn: no card fits.',
    playDrawn: 'Play the drawn {card}, or pass.',
    playAfterDraw: 'You drew {card}. Play a card, or pass.',
    drawnDoesNotFit: 'The drawn {card} does not fit, so pass.',
    facePenalty: 'Your turn: you face a penalty of {count}.',
    faceSkip: 'Your turn: you face a skip.',
    jumpIn: 'You may jump in with {card}.',
    askWish: 'Wish for a suit.',
    askCall: 'Make a call?',
    callLast: 'Call "last card"',
    callMauMau: 'Call "mau-mau"',
    sayNothing: 'Say nothing',
    last: 'last card!',
    'mau-mau': 'mau-mau!',
    forgotten: 'forgot to call',
    clubs: '♣ clubs',
    diamonds: '♦ diamonds',
    hearts: '♥ hearts',
    spades: '♠ spades',
    wish: 'Wish: {suit}',
    penalty: 'Penalty: {count}',
    reversed: 'Order reversed',
    round: 'Round {round}',
    total: '{total} of {limit}',
    winner: 'winner',
  },
});

export type Phrase = keyof (typeof mauMauWords)['phrases'];
export type MauMauWords = Words<Types, Phrase>;
