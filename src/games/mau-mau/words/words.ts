import type { Audience, Words } from '../../../index.js';
import {
  capitalised,
  cardLabel,
  cardsLabel,
  count,
  listed,
  suitLabel,
  tellEach,
  who,
  whom,
} from '../../../words/english.js';
import { help, optionWords } from './help.js';
import type { MauMauMatchEvent, MauMauMatchTypes } from '../match-types.js';
import type { MauMauMove, MauMauTypes } from '../types.js';

type Types = MauMauTypes | MauMauMatchTypes;
type Events = readonly MauMauMatchEvent[];

const CALLS = { last: '"last card"', 'mau-mau': '"mau-mau"' };

function nameMove(move: MauMauMove, { view: { penalty, skip } }: Audience<Types>): string {
  switch (move.type) {
    case 'play': {
      const wish = move.suit ? `, wish ${suitLabel(move.suit)}` : '';
      return `Play ${cardLabel(move.card)}${wish}${move.call ? `, call ${CALLS[move.call]}` : ''}`;
    }
    case 'draw':
      return penalty > 0 ? `Draw ${count(penalty, 'card')}` : 'Draw a card';
    case 'pass':
      return skip ? 'Miss the turn' : 'Pass';
    case 'layDown':
      return 'Lay down and win';
  }
}

const lastPlayIn = (events: Events): (MauMauMatchEvent & { type: 'cards' }) | undefined =>
  events
    .filter((event) => event.type === 'cards')
    .findLast(({ cause }) => cause === 'play' || cause === 'open');

function tellCards(
  { cause, from, to, cards }: MauMauMatchEvent & { type: 'cards' },
  before: Events,
  audience: Audience<Types>,
): string | undefined {
  const [player, what] = [who(to.seat ?? from.seat, audience), cardsLabel(cards)];
  // Cards that are drawn in the same move as a play are the doing of that play.
  const play = lastPlayIn(before);
  const played = play && cardsLabel(play.cards);
  switch (cause) {
    case 'gift':
      return `${player} cut, and kept ${what} as a gift.`;
    case 'deal':
      return undefined;
    case 'bury':
      return `${count(cards.length, 'special card')} went under the stock.`;
    case 'open':
      return `The pile opened with ${what}.`;
    case 'play':
      return `${player} played ${what}.`;
    case 'lay-down':
      return `${player} laid down ${what}.`;
    case 'draw':
      if (!play) return `${player} drew ${what}.`;
      return `${played} gives another turn and so cannot win: ${whom(to.seat, audience)} drew ${what}.`;
    case 'penalty':
      if (!play) return `${player} drew ${what}, as the penalty of the cards on the pile.`;
      if (play.from.seat === to.seat)
        return `${player} drew ${what} for not calling ${CALLS.last}.`;
      return `${player} drew ${what}, as the penalty of ${played}.`;
    case 'recycle':
      return 'The pile was shuffled into a new stock.';
  }
}

function tell(
  event: MauMauMatchEvent,
  before: Events,
  after: Events,
  audience: Audience<Types>,
): string | undefined {
  const player = who('seat' in event ? event.seat : undefined, audience);
  const endsRound = after.some(({ type }) => type === 'end' || type === 'round-end');
  switch (event.type) {
    case 'cards':
      return tellCards(event, before, audience);
    case 'redeal':
      return 'The cut showed one special card too many, so the deal started again.';
    case 'wish':
      return endsRound ? undefined : `${player} wished for ${suitLabel(event.suit)}.`;
    case 'call':
      if (event.call === 'forgotten') return `${player} forgot to call ${CALLS.last}.`;
      return `${player} called ${CALLS[event.call]}.`;
    case 'penalty':
      return endsRound ? undefined : `The next player faces ${count(event.count, 'card')}.`;
    case 'skip':
      return `${player} missed a turn.`;
    case 'reverse':
      return endsRound ? undefined : 'The order of play turned round.';
    case 'pass':
      return `${player} passed.`;
    case 'round':
      return `Round ${event.round + 1} began, dealt by ${whom(event.dealer, audience)}.`;
    case 'round-end': {
      const winners = listed(event.winners.map((seat) => whom(seat, audience)));
      const totals = event.totals.map((total, seat) => `${whom(seat, audience)} ${total}`);
      const blocked = event.reason === 'blocked' ? 'Play was blocked. ' : '';
      return `${blocked}${capitalised(winners)} won the round. Points so far: ${totals.join(', ')}.`;
    }
    case 'leave':
      return `${player} went over the limit and left.`;
    case 'end':
      return event.reason === 'blocked' ? 'Play was blocked, so the game ended.' : undefined;
    case 'shuffle':
    case 'cut':
      return undefined;
  }
}

/** Mau Mau in English, for rounds and matches alike. */
export const mauMauWords: Words<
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
> = {
  title: 'Mau Mau',
  help,
  move: nameMove,
  story: (events, audience) =>
    tellEach(events, (event, before, after) => tell(event, before, after, audience)),
  score: (points) => count(points, 'point'),
  options: optionWords,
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
};
