import {
  Deck,
  HIDDEN,
  Hand,
  Pile,
  sampleCards,
  type Random,
  type Reader,
  type ShownCard,
} from '../../../index.js';
import { rolesFor } from './fit.js';
import { newDeck, type Code, type IdiotCard } from './pack.js';
import { toPosition } from './position.js';
import type { State } from './state.js';
import type { IdiotJokersView } from '../joker-types.js';

const hide = (cards: ShownCard<Code>[]): ShownCard<Code>[] => cards.map(() => HIDDEN);

export function view(state: State, reader: Reader): IdiotJokersView {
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
export function sample(seen: IdiotJokersView, random?: Random): State {
  const { options } = seen;
  const hands = seen.seats.map(({ hand, known }, seat) =>
    seat === seen.seat ? hand : [...known, ...hand.slice(known.length)],
  );
  const shown = ([] as ShownCard<Code>[]).concat(
    seen.pile,
    seen.burned,
    ...hands,
    ...seen.seats.map(({ faceUp }) => faceUp),
  );
  const fill = sampleCards(newDeck(options), shown, random);
  return {
    options,
    roles: rolesFor(options),
    stock: new Deck(fill(seen.stock)),
    pile: new Pile(fill(seen.pile)),
    burned: new Pile(fill(seen.burned)),
    seats: seen.seats.map(({ faceUp, faceDown, known }, seat) => ({
      hand: new Hand(fill(hands[seat] ?? [])),
      faceUp: new Hand(fill(faceUp)),
      faceDown: new Hand(fill(faceDown)),
      known: new Hand(fill(known)),
    })),
    turn: seen.turn ?? 0,
    direction: seen.direction,
    arranging: [...seen.arranging],
    out: [...seen.out],
    quietMoves: seen.quietMoves,
  };
}

export function allCards({ stock, pile, burned, seats }: State): IdiotCard[] {
  return [
    ...stock,
    ...pile,
    ...burned,
    ...seats.flatMap((player) => [...player.hand, ...player.faceUp, ...player.faceDown]),
  ];
}

export function hiddenCards({ stock, seats }: State, reader: Reader): IdiotCard[] {
  const ofSeats = seats.flatMap(({ hand, faceDown, known }, seat) => {
    const unseen = new Hand(hand);
    unseen.removeCards(seat === reader ? hand : known);
    return [...unseen, ...faceDown];
  });
  return [...stock, ...ofSeats];
}
