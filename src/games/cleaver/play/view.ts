import {
  Card,
  Deck,
  HIDDEN,
  Hand,
  Pile,
  sampleCards,
  showCards,
  type Random,
  type Reader,
  type ShownCard,
} from '../../../index.js';
import { Board } from './board.js';
import { CELLS } from './cells.js';
import { toPosition } from './position.js';
import { COLOURS, HALF_PACKS, type State } from './state.js';
import type { CleaverView } from '../types.js';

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
  const shown = ([] as ShownCard[]).concat(
    ...Object.values(seen.board),
    Object.values(seen.locked),
    ...captured,
    ...stocks,
    ...hands,
  );
  const seats = HALF_PACKS.map((cards, seat) => {
    const isOwn = (code: ShownCard): boolean =>
      code !== HIDDEN && Card.of(code).color === COLOURS[seat];
    const fill = sampleCards(cards, shown.filter(isOwn), random);
    return {
      stock: new Deck(fill(stocks[seat] ?? [])),
      hand: new Hand(fill(hands[seat] ?? [])),
      captured: new Pile(captured[seat]?.map(Card.of)),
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

export function allCards({ board, seats }: State): Card[] {
  const places = [
    ...CELLS.map((cell) => board.stackAt(cell)),
    ...seats.flatMap(({ stock, hand, captured }) => [stock, hand, captured]),
  ];
  return places.flatMap((place) => place.cards);
}

export function hiddenCards({ options, seats }: State, reader: Reader): Card[] {
  return seats.flatMap(({ stock, hand }, seat) => {
    if (options.seer) return stock.cards.slice(0, -1);
    return seat === reader ? stock.cards : [...stock, ...hand];
  });
}
