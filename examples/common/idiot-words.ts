import type { IdiotEvent, IdiotMove, IdiotView } from 'cardtable/idiot';
import { cardLabel, cardLabels, cardsOrCount, count, nameOf, type Words } from './words.js';

export const idiotWords: Words<IdiotView, IdiotMove, IdiotEvent> = {
  unit: 'cards left',

  move(move, { options, stock }) {
    switch (move.type) {
      case 'arrange':
        return `Lay ${cardLabels(move.faceUp)} face up`;
      case 'play':
        return `Play ${cardLabels(move.cards)}`;
      case 'flip':
        return `Flip face-down card ${move.index + 1}`;
      case 'chance':
        return 'Take a chance on the stock';
      case 'pickUp':
        if (move.faceUp) return `Pick up the pile and ${cardLabel(move.faceUp)}`;
        return options.chance === 'on-pick-up' && stock.length > 0
          ? 'Take a chance, or else pick up'
          : 'Pick up the pile';
    }
  },

  event(event, reader) {
    if (event.type === 'reverse') return 'The order of play turned round.';
    if (event.type === 'end') return null;
    if (event.type === 'cards') {
      const { cause, from, to, cards } = event;
      const who = nameOf(to.seat ?? from.seat, reader);
      if (cause === 'play') return `${who} played ${cardLabels(cards)}.`;
      if (cause === 'draw') return `${who} drew ${cardsOrCount(cards)}.`;
      if (cause === 'burn') return `The pile burned: ${count(cards.length, 'card')}.`;
      if (cause !== 'pick-up') return null;
      return `${who} picked up ${cards.length > 3 ? count(cards.length, 'card') : cardLabels(cards)}.`;
    }
    const who = nameOf(event.seat, reader);
    switch (event.type) {
      case 'arranged':
        return `${who} laid ${cardLabels(event.faceUp)} face up.`;
      case 'start':
        return `${who} will start.`;
      case 'blind':
        return `${who} turned ${cardLabel(event.card)} blind: it ${event.fits ? 'fits' : 'does not fit'}.`;
      case 'skip':
        return `${who} missed a turn.`;
      case 'out':
        return `${who} went out.`;
    }
  },
};
