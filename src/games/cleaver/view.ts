import {
  Card,
  Deck,
  HIDDEN,
  Hand,
  Pile,
  showCards,
  type Random,
  type Reader,
  type ShownCard,
} from '../../index.js';
import { Board } from './board.js';
import { toPosition } from './position.js';
import { HALF_PACKS, type State } from './state.js';
import type { CleaverView } from './types.js';

export function view(state: State, reader: Reader): CleaverView {
  const { options, seats } = state;
  return {
    ...toPosition(state),
    stocks: seats.map(({ stock }) =>
      stock.codes.map((code, place) => (options.seer && place === stock.size - 1 ? code : HIDDEN)),
    ),
    hands: seats.map(({ hand }, seat) => showCards(hand, options.seer || seat === reader)),
    seat: reader,
    options,
  };
}

/** A state that agrees with the view. The unseen cards lie at random, or else in order. */
export function sample(seen: CleaverView, random?: Random): State {
  const { options, stocks, hands, captured } = seen;
  const shown = new Set(
    [
      ...Object.values(seen.board),
      Object.values(seen.locked),
      ...captured,
      ...stocks,
      ...hands,
    ].flat(),
  );
  const seats = HALF_PACKS.map((cards, seat) => {
    const unseen = new Deck(cards.filter((card) => !shown.has(card.code)));
    if (random) unseen.shuffle(random);
    const fill = (codes: ShownCard[] = []): Card[] =>
      codes.map((code) => (code === HIDDEN ? unseen.draw() : Card.of(code)));
    return {
      stock: new Deck(fill(stocks[seat])),
      hand: new Hand(fill(hands[seat])),
      captured: new Pile(fill(captured[seat])),
    };
  });
  return {
    options,
    board: new Board(options.shortDiagonals, seen),
    seats,
    turn: seen.turn ?? 0,
    ending: null,
  };
}
