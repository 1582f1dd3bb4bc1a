import { bySuit } from 'cardtable';
import type { MauMauMatchView, MauMauView } from 'cardtable/mau-mau';
import { cardLabel, cardLabels, nameOf, effectsLabel } from '../../common/words.js';
import { CALL_LABELS, suitLabel, totalOf } from '../../common/mau-mau-words.js';
import { handLabel, seatLabel } from '../paint.js';

export function mauMauTable(view: MauMauView): string[] {
  const { options, pile, stock, wish, penalty, drawn } = view;
  const seats = view.hands.map((hand, seat) => {
    const call = view.calls[seat];
    const cards = hand.length > 0 ? handLabel(hand, bySuit) : 'out';
    return `${seatLabel(seat, view)} ${cards}${call ? `   ${CALL_LABELS[call]}` : ''}`;
  });
  return [
    ...seats,
    '',
    `Top card: ${cardLabels(pile.slice(-1))}   Stock: ${stock.length}${view.direction < 0 ? '   Order: reversed' : ''}`,
    ...(wish ? [`Wish: ${suitLabel(wish)}`] : []),
    ...(penalty > 0 ? [`Penalty: draw ${penalty}`] : []),
    ...(view.skip ? ['Skip: answer it or miss the turn'] : []),
    ...(drawn ? [`Just drawn: ${cardLabel(drawn)}`] : []),
    `Effects: ${effectsLabel(options.effects)}`,
  ];
}

export function mauMauMatchTable(view: MauMauMatchView): string[] {
  const totals = view.hands.map((_, seat) => `${nameOf(seat, view.seat)}: ${totalOf(view, seat)}`);
  return [...mauMauTable(view), `Points (limit ${view.options.limit})   ${totals.join('   ')}`];
}
