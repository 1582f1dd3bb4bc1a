import { Hand, Pile, dealRounds, showCards, type Seat, type SetupContext } from '../../../index.js';
import { roleOf, rolesFor } from './fit.js';
import { ROW_SIZE, type IdiotJokersOptions } from '../options.js';
import { cardOf, newDeck, type Code, type IdiotCard } from './pack.js';
import { playerAt, type Context, type State } from './state.js';
import type { IdiotJokersEvent } from '../joker-types.js';

export function setup({
  players,
  options,
  random,
  emit,
}: SetupContext<IdiotJokersOptions, IdiotJokersEvent>): State {
  const stock = newDeck(options).shuffle(random);
  const seats = Array.from({ length: players }, () => ({
    hand: new Hand<IdiotCard>(),
    faceUp: new Hand<IdiotCard>(),
    faceDown: new Hand<IdiotCard>(),
    known: new Hand<IdiotCard>(),
  }));
  for (const zone of ['faceDown', 'faceUp', 'hand'] as const) {
    const rows = seats.map((player) => player[zone]);
    dealRounds(stock, rows, ROW_SIZE, (card, seat) => {
      emit((reader) => ({
        type: 'cards',
        cause: 'deal',
        from: { zone: 'stock' },
        to: { zone, seat },
        cards: showCards([card], zone === 'faceUp' || (zone === 'hand' && reader === seat)),
      }));
    });
  }
  return {
    options,
    roles: rolesFor(options),
    stock,
    pile: new Pile<IdiotCard>(),
    burned: new Pile<IdiotCard>(),
    seats,
    turn: 0,
    direction: 1,
    arranging: seats.map((_, seat) => seat),
    out: [],
    quietMoves: 0,
  };
}

export function arrange(
  state: State,
  seat: Seat,
  chosen: readonly Code[],
  { emit }: Context,
): void {
  const { hand, faceUp, known } = playerAt(state, seat);
  const takenUp = new Hand(faceUp.removeAll());
  const laidDown: Code[] = [];
  for (const code of chosen) {
    if (takenUp.has(code)) takenUp.removeCard(code);
    else laidDown.push(hand.removeCard(code).code);
    faceUp.addCard(cardOf(code));
  }
  hand.addCards(takenUp);
  known.removeAll();
  known.addCards(takenUp);

  if (laidDown.length > 0) {
    const [inHand, onTable] = [
      { zone: 'hand', seat },
      { zone: 'faceUp', seat },
    ] as const;
    emit({ type: 'cards', cause: 'arrange', from: onTable, to: inHand, cards: takenUp.codes });
    emit({ type: 'cards', cause: 'arrange', from: inHand, to: onTable, cards: laidDown });
  }
  emit({ type: 'arranged', seat, faceUp: faceUp.codes });

  state.quietMoves = 0;
  state.arranging = state.arranging.filter((waiting) => waiting !== seat);
  state.turn = state.arranging[0] ?? firstPlayer(state);
  if (state.arranging.length === 0) emit({ type: 'start', seat: state.turn });
}

function firstPlayer({ options, roles, seats }: State): Seat {
  if (options.firstPlayer !== 'lowest-card') return options.firstPlayer;
  const lowestPlainCards = seats.map(({ hand }) => {
    const plain = hand.cards
      .map((card) => roleOf(roles, card))
      .filter((role) => !role.wild && !role.effect);
    return Math.min(...plain.map((role) => role.height));
  });
  // The lower seat on a tie, which is seat 0 if nobody has a plain card.
  return lowestPlainCards.indexOf(Math.min(...lowestPlainCards));
}
