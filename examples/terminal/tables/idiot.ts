import type { IdiotView } from 'cardtable/idiot';
import { cardLabels, effectsLabel } from '../../common/words.js';
import { handLabel, seatLabel } from '../paint.js';

export function idiotTable(view: IdiotView): string[] {
  const { options, pile, stock, burned } = view;
  const top = `${pile.length > 5 ? '… ' : ''}${cardLabels(pile.slice(-5))}`;
  const seats = view.seats.flatMap(({ hand, faceUp, faceDown, known }, seat) => {
    if (view.out.includes(seat)) return `${seatLabel(seat, view)} out`;
    const seen = seat !== view.seat && known.length > 0 ? `, with ${handLabel(known)}` : '';
    const table = cardLabels([...faceUp, ...faceDown]).padEnd(20);
    return `${seatLabel(seat, view)} ${table} hand: ${handLabel(hand)}${seen}`;
  });
  return [
    ...seats,
    '',
    `Pile (${pile.length}): ${top || 'empty'}`,
    `Stock: ${stock.length}   Burned: ${burned.length}${view.direction < 0 ? '   Order: reversed' : ''}`,
    `Wild: ${options.wild.join(', ') || 'none'}   Effects: ${effectsLabel(options.effects)}`,
  ];
}
