import type { Seat, Suit } from 'cardtable';
import type { MauMauMatchEvent, MauMauMove, MauMauScoreSheet, MauMauView } from 'cardtable/mau-mau';
import { cardLabel, cardLabels, cardsOrCount, count, nameOf, type Words } from './words.js';

export const suitLabel = (suit: Suit): string =>
  `${{ clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' }[suit]} ${suit}`;

export const CALL_LABELS = {
  last: '"last card"',
  'mau-mau': '"mau-mau"',
  forgotten: 'forgot to call',
};

export const totalOf = ({ rounds }: MauMauScoreSheet, seat: Seat): number =>
  rounds.reduce((sum, scores) => sum + (scores[seat] ?? 0), 0);

/** For rounds and matches alike. */
export const mauMauWords: Words<MauMauView, MauMauMove, MauMauMatchEvent> = {
  unit: 'points',

  move(move, { penalty, skip }) {
    switch (move.type) {
      case 'play': {
        const wish = move.suit ? `, wish ${suitLabel(move.suit)}` : '';
        return `Play ${cardLabel(move.card)}${wish}${move.call ? `, call ${CALL_LABELS[move.call]}` : ''}`;
      }
      case 'draw':
        return penalty > 0 ? `Take the penalty of ${penalty}` : 'Draw a card';
      case 'pass':
        return skip ? 'Miss the turn' : 'Pass';
      case 'layDown':
        return 'Lay down and win';
    }
  },

  event(event, reader) {
    const who = nameOf('seat' in event ? event.seat : undefined, reader);
    switch (event.type) {
      case 'cards': {
        const holder = nameOf(event.to.seat ?? event.from.seat, reader);
        return {
          gift: `${holder} took a gift: ${cardsOrCount(event.cards)}.`,
          deal: null,
          bury: `${count(event.cards.length, 'special card')} went under the stock.`,
          open: `The pile opened with ${cardLabels(event.cards)}.`,
          play: `${holder} played ${cardLabels(event.cards)}.`,
          'lay-down': `${holder} laid down ${cardLabels(event.cards)}.`,
          draw: `${holder} drew ${cardsOrCount(event.cards)}.`,
          penalty: `${holder} took a penalty: ${cardsOrCount(event.cards)}.`,
          recycle: 'The pile was shuffled into a new stock.',
        }[event.cause];
      }
      case 'shuffle':
        return `${who} shuffled.`;
      case 'cut':
        return `${who} cut.`;
      case 'redeal':
        return 'One special card too many: the deal started again.';
      case 'wish':
        return `${who} wished for ${suitLabel(event.suit)}.`;
      case 'call':
        return `${who} ${event.call === 'forgotten' ? '' : 'called '}${CALL_LABELS[event.call]}.`;
      case 'penalty':
        return `The penalty is ${event.count}.`;
      case 'skip':
        return `${who} missed a turn.`;
      case 'reverse':
        return 'The order of play turned round.';
      case 'pass':
        return `${who} passed.`;
      case 'round':
        return `Round ${event.round + 1} began.`;
      case 'round-end': {
        const winners = event.winners.map((seat) => nameOf(seat, reader)).join(' and ');
        const totals = event.totals.map((total, seat) => `${nameOf(seat, reader)}: ${total}`);
        return `${winners} won the round. Points so far: ${totals.join(', ')}.`;
      }
      case 'leave':
        return `${who} went over the limit and left.`;
      case 'end':
        return null;
    }
  },
};
