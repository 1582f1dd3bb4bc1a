import {
  previewPlacement,
  type CleaverEvent,
  type CleaverMove,
  type CleaverView,
} from 'cardtable/cleaver';
import { cardLabel, cardLabels, nameOf, type Words } from './words.js';

export const cleaverWords: Words<CleaverView, CleaverMove, CleaverEvent> = {
  unit: 'captured',

  move(move, view) {
    if (move.type === 'barricade') return `Barricade ${move.cell}`;
    const captured = previewPlacement(view, move)?.cards.length;
    return `Place ${cardLabel(move.card)} on ${move.cell}${captured ? `, capturing ${captured}` : ''}`;
  },

  event(event, reader) {
    if (event.type === 'end') return null;
    if (event.type === 'cards') {
      const { cause, from, to, cards } = event;
      const who = nameOf(from.seat ?? to.seat, reader);
      if (cause === 'draw') return null;
      if (cause === 'capture') return `${who} captured ${cardLabels(cards)} from ${from.cell}.`;
      return `${who} placed ${cardLabels(cards)} on ${to.cell}${to.zone === 'locked' ? ', locking it' : ''}.`;
    }
    const who = nameOf(event.seat, reader);
    switch (event.type) {
      case 'barricade':
        return `${who} barricaded ${event.cell}.`;
      case 'line':
        return `A line: ${event.cells.join('–')}.`;
      case 'triple':
        return `A triple on ${event.cell}.`;
      case 'blocked':
        return `${who} could not place a card.`;
    }
  },
};
