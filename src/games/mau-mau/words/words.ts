import type { Audience, Reader, Seat } from '../../../index.js';
import { COMMON, ONE_OF_RANK, fewCards } from '../../../words/common-texts.js';
import { makeWords, textsIn } from '../../../words/make-words.js';
import { tellEach } from '../../../words/story.js';
import { nested, type Message } from '../../../words/wording.js';
import type { TranslatableWords } from '../../../words/words.js';
import type { MauMauMatchEvent, MauMauMatchTypes } from '../match-types.js';
import { REFUSALS } from '../play/check.js';
import type { MauMauMove, MauMauTypes } from '../types.js';
import { help } from './help.js';
import { optionWords } from './option-words.js';
import { TEXTS } from './texts.js';

type Types = MauMauTypes | MauMauMatchTypes;
type Events = readonly MauMauMatchEvent[];

function nameMove(move: MauMauMove, { view: { penalty, skip } }: Audience<Types>): Message {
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
      return texts.layDown;
  }
}

const lastPlayIn = (events: Events): (MauMauMatchEvent & { type: 'cards' }) | undefined =>
  events
    .filter((event) => event.type === 'cards')
    .findLast(({ cause }) => cause === 'play' || cause === 'open');

function tellCards(
  { cause, from, to, cards }: MauMauMatchEvent & { type: 'cards' },
  before: Events,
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
      const text = cause === 'draw' ? texts.drawAfterPlayAgain : penalty;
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

function tellRoundEnd(
  { reason, winners, totals }: MauMauMatchEvent & { type: 'round-end' },
  reader: Reader,
): Message[] {
  const texts = TEXTS.story;
  const list = winners.map((seat) => ({ seat }));
  const [who, another] = list;
  const standings = totals.map((total, seat) =>
    nested([texts.total, { who: { seat }, points: `${total}` }]),
  );
  return [
    ...(reason === 'blocked' ? [texts.roundBlocked] : []),
    who && !another
      ? [texts.winner, { who }]
      : [texts.winners, { winners: { list }, you: winners.some((seat) => seat === reader) }],
    [texts.totals, { totals: { list: standings, joint: 'comma' } }],
  ];
}

/** The sentences of one line of the log, which are none for an event that is not worth one. */
function tell(event: MauMauMatchEvent, before: Events, after: Events, reader: Reader): Message[] {
  const texts = TEXTS.story;
  const endsRound = after.some(({ type }) => type === 'end' || type === 'round-end');
  switch (event.type) {
    case 'cards': {
      const message = tellCards(event, before);
      return message ? [message] : [];
    }
    case 'skip':
    case 'pass':
    case 'leave':
      return [[texts[event.type], { who: { seat: event.seat } }]];
    case 'call':
      return [[texts.call[event.call], { who: { seat: event.seat } }]];
    case 'wish':
      return endsRound ? [] : [[texts.wish, { who: { seat: event.seat }, suit: event.suit }]];
    case 'penalty':
      return endsRound ? [] : [[texts.penalty, { n: event.count }]];
    case 'reverse':
      return endsRound ? [] : [texts.reverse];
    case 'round':
      return [[texts.round, { round: event.round + 1, who: { seat: event.dealer } }]];
    case 'redeal':
      return [texts.redeal];
    case 'round-end':
      return tellRoundEnd(event, reader);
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
  texts: () => textsIn({ TEXTS, REFUSALS, ONE_OF_RANK }),
  speak: (book) => ({
    help: (options) => help(options, book),
    move: (move, audience) => book.say(nameMove(move, audience)),
    story: (events, audience) =>
      tellEach(events, (event, before, after) => {
        const sentences = tell(event, before, after, audience.seat);
        return sentences.map((sentence) => book.say(sentence, audience)).join(' ') || undefined;
      }),
    score: (n) => book.name([COMMON.points, { n }]),
  }),
  options: optionWords,
  presets: { balkan: 'Balkan', german: 'German', prsi: 'Prší', 'crazy-eights': 'Crazy Eights' },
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
