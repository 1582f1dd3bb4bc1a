import { createGame } from 'cardtable';
import { idiot, idiotWithJokers } from 'cardtable/idiot';
import { codes as standardCodes } from '../../support/helpers.js';

/** Codes from text such as 'AS RJ'. */
export const codes = (text = '') =>
  text.split(' ').flatMap((word) => (['RJ', 'BJ'].includes(word) ? word : standardCodes(word)));

/** A game from a diagram. Each seat is 'hand / face up / face down'. */
export function table({ seats, pile, stock, ...rest }, options = {}, rules = idiot) {
  const rows = seats.map((seat) => seat.split('/').map((row) => codes(row)));
  const position = {
    seats: rows.map(([hand, faceUp, faceDown]) => ({ hand, faceUp, faceDown })),
    pile: codes(pile),
    stock: codes(stock),
    ...rest,
  };
  return createGame(rules, { players: seats.length, seed: 'test', options, position });
}

export const jokerTable = (diagram, options) => table(diagram, options, idiotWithJokers);

export const play = (cards) => ({ type: 'play', cards: codes(cards) });
export const arrange = (cards) => ({ type: 'arrange', faceUp: codes(cards) });
export const flip = (index) => ({ type: 'flip', index });
export const CHANCE = { type: 'chance' };
export const PICK_UP = { type: 'pickUp' };

export const seatOf = (game, seat = 0) => game.position().seats[seat];
