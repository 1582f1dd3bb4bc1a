import {
  Card,
  Deck,
  HIDDEN,
  Hand,
  Pile,
  type Random,
  type Reader,
  type ShownCard,
} from '../../index.js';
import { rolesFor } from './fit.js';
import { toPosition } from './position.js';
import type { State } from './state.js';
import type { IdiotView } from './types.js';

const hide = (cards: ShownCard[]): ShownCard[] => cards.map(() => HIDDEN);

export function view(state: State, reader: Reader): IdiotView {
  const position = toPosition(state);
  return {
    ...position,
    stock: hide(position.stock),
    seats: position.seats.map((player, seat) => ({
      ...player,
      hand: seat === reader ? player.hand : hide(player.hand),
      faceDown: hide(player.faceDown),
    })),
    seat: reader,
    options: state.options,
  };
}

/** A state that agrees with the view. The unseen cards lie at random, or else in order. */
export function sample(seen: IdiotView, random?: Random): State {
  const { options } = seen;
  const unseen = Deck.standard({ packs: options.packs });
  const take = (codes: ShownCard[]): Card[] =>
    codes.map((code) => unseen.removeCard(code as Card['code']));

  const pile = new Pile(take(seen.pile));
  const burned = new Pile(take(seen.burned));
  const seats = seen.seats.map(({ hand, faceUp, known }, seat) => ({
    hand: new Hand(take(seat === seen.seat ? hand : known)),
    faceUp: new Hand(take(faceUp)),
    faceDown: new Hand(),
    known: new Hand(known.map(Card.of)),
  }));
  if (random) unseen.shuffle(random);
  seen.seats.forEach(({ hand, faceDown }, seat) => {
    const player = seats[seat] as State['seats'][number];
    player.hand.addCards(unseen.draw(hand.length - player.hand.size));
    player.faceDown.addCards(unseen.draw(faceDown.length));
  });
  return {
    options,
    roles: rolesFor(options),
    stock: new Deck(unseen.draw(seen.stock.length)),
    pile,
    burned,
    seats,
    turn: seen.turn ?? 0,
    direction: seen.direction,
    arranging: [...seen.arranging],
    out: [...seen.out],
    quietMoves: seen.quietMoves,
  };
}
