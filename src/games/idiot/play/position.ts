import * as v from 'valibot';
import {
  Deck,
  Hand,
  Pile,
  assertPosition,
  positionCards,
  type Seat,
  type SetupContext,
} from '../../../index.js';
import { wholeNumber } from '../../common/schemas.js';
import { rolesFor } from './fit.js';
import { ROW_SIZE, type IdiotJokersOptions } from '../options.js';
import { newDeck, type Code } from './pack.js';
import { cardCount, endingOf, type State } from './state.js';
import type { IdiotJokersEvent, IdiotJokersPosition, IdiotJokersTypes } from '../joker-types.js';

const seatList = v.optional(v.array(wholeNumber));

export function positionSchemaOf(cardCode: v.GenericSchema<Code>): v.GenericSchema {
  const cards = v.optional(v.array(cardCode));
  return v.object({
    stock: cards,
    pile: cards,
    burned: cards,
    seats: v.array(v.object({ hand: cards, faceUp: cards, faceDown: cards, known: cards })),
    turn: v.nullish(wholeNumber),
    direction: v.optional(v.picklist([1, -1])),
    arranging: seatList,
    out: seatList,
    quietMoves: v.optional(wholeNumber),
  });
}

export function toPosition(state: State): IdiotJokersPosition {
  return {
    stock: state.stock.codes,
    pile: state.pile.codes,
    burned: state.burned.codes,
    seats: state.seats.map(({ hand, faceUp, faceDown, known }) => ({
      hand: hand.codes,
      faceUp: faceUp.codes,
      faceDown: faceDown.codes,
      known: known.codes,
    })),
    turn: endingOf(state) ? null : state.turn,
    direction: state.direction,
    arranging: [...state.arranging],
    out: [...state.out],
    quietMoves: state.quietMoves,
  };
}

export function fromPosition(
  position: IdiotJokersTypes['positionInput'],
  { players, options }: SetupContext<IdiotJokersOptions, IdiotJokersEvent>,
): State {
  assertPosition(position.seats.length === players, 'seats', `must have ${players} entries`);
  const take = positionCards(newDeck(options));
  const seats = position.seats.map((given, seat) => {
    const place = `seats[${seat}]`;
    const hand = new Hand(take(`${place}.hand`, given.hand));
    const unknown = new Hand(hand);
    const known = (given.known ?? []).map((code) => {
      assertPosition(
        unknown.has(code),
        `${place}.known`,
        `has "${code}", which is not in the hand`,
      );
      return unknown.removeCard(code);
    });
    const faceUp = new Hand(take(`${place}.faceUp`, given.faceUp));
    const faceDown = new Hand(take(`${place}.faceDown`, given.faceDown));
    return { hand, faceUp, faceDown, known: new Hand(known) };
  });
  const emptySeats = seats.flatMap((player, seat) => (cardCount(player) === 0 ? [seat] : []));
  const { arranging = [], out = emptySeats, direction = 1, quietMoves = 0 } = position;
  const state: State = {
    options,
    roles: rolesFor(options),
    stock: new Deck(take('stock', position.stock)),
    pile: new Pile(take('pile', position.pile)),
    burned: new Pile(take('burned', position.burned)),
    seats,
    turn: position.turn ?? arranging[0] ?? 0,
    direction,
    arranging,
    out,
    quietMoves,
  };

  assertPosition(emptySeats.length < players, 'seats', 'must have a seat with cards');
  const outIsRight =
    out.length === emptySeats.length && emptySeats.every((seat) => out.includes(seat));
  assertPosition(outIsRight, 'out', 'must list exactly the seats that have no cards');
  checkArranging(state);
  checkTurn(state, position.turn);
  return state;
}

function checkArranging({ arranging, seats, out }: State): void {
  arranging.forEach((seat, i) => {
    const player = seats[seat];
    assertPosition(
      player && seat > (arranging[i - 1] ?? -1),
      'arranging',
      'must list seats, ascending',
    );
    const hasSix = player.hand.size === ROW_SIZE && player.faceUp.size === ROW_SIZE;
    assertPosition(
      hasSix,
      `seats[${seat}]`,
      'must have three cards in hand and three face up to arrange',
    );
    assertPosition(out.length === 0, 'arranging', 'must be empty once a seat is out');
  });
}

function checkTurn(state: State, given: Seat | null | undefined): void {
  if (endingOf(state)) {
    assertPosition(typeof given !== 'number', 'turn', 'must be null, as the game is over');
    return;
  }
  const player = state.seats[state.turn];
  assertPosition(
    given !== null && player && cardCount(player) > 0,
    'turn',
    'must be a seat that has cards',
  );
  const [firstToArrange = state.turn] = state.arranging;
  assertPosition(
    state.turn === firstToArrange,
    'turn',
    'must be the lowest seat that has yet to arrange',
  );
}
