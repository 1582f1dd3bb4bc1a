import * as v from 'valibot';
import { Card, SUITS, assertPosition, positionCards, type Seat } from '../../../index.js';
import { cardCode, integerIn, wholeNumber } from '../../common/schemas.js';
import { isWild } from './pack.js';
import { endingOf, handOf, putOut, type Round } from './round.js';
import type { MauMauPosition, MauMauPositionInput } from '../types.js';

const cards = v.array(cardCode);
/** Far more than the cards can add up to, and far less than a number holds exactly. */
const MAX_COUNT = 1_000_000;
const count = integerIn(0, MAX_COUNT);

export const positionFields = {
  stock: v.optional(cards),
  pile: cards,
  hands: v.array(cards),
  turn: v.nullish(wholeNumber),
  direction: v.optional(v.picklist([1, -1])),
  penalty: v.optional(count),
  skip: v.optional(v.boolean()),
  wish: v.nullish(v.picklist(SUITS)),
  drawn: v.nullish(cardCode),
  calls: v.optional(v.array(v.nullish(v.picklist(['last', 'mau-mau', 'forgotten'])))),
  passes: v.optional(count),
  multiplier: v.optional(integerIn(1, MAX_COUNT)),
  moveCount: v.optional(wholeNumber),
  out: v.optional(v.array(wholeNumber)),
};

export function toPosition(round: Round): MauMauPosition {
  return {
    stock: round.stock.codes,
    pile: round.pile.codes,
    hands: round.hands.map((hand) => hand.codes),
    turn: endingOf(round) ? null : round.turn,
    direction: round.direction,
    penalty: round.penalty,
    skip: round.skip,
    wish: round.wish,
    drawn: round.drawn?.code ?? null,
    calls: [...round.calls],
    passes: round.passes,
    multiplier: round.multiplier,
    ...(round.options.stalemateAfter && { moveCount: round.moveCount }),
    ...(round.options.forPlaces && { out: [...round.out] }),
  };
}

/** Copies all that is not a card into the round. */
export function copyAllButCards(round: Round, position: Partial<MauMauPosition<unknown>>): void {
  round.turn = position.turn ?? 0;
  round.direction = position.direction ?? 1;
  round.penalty = position.penalty ?? 0;
  round.skip = position.skip ?? false;
  round.wish = position.wish ?? null;
  round.calls = [...(position.calls ?? round.calls)];
  round.passes = position.passes ?? 0;
  round.multiplier = position.multiplier ?? 1;
  round.moveCount = position.moveCount ?? 0;
}

/** Fills an empty round from a position. */
export function readPosition(round: Round, position: MauMauPositionInput): Round {
  const players = round.hands.length;
  copyAllButCards(round, position);
  assertPosition(position.hands.length === players, 'hands', `must have ${players} entries`);
  assertPosition(round.calls.length === players, 'calls', `must have ${players} entries`);
  assertPosition(position.pile.length > 0, 'pile', 'must not be empty');

  const take = positionCards(round.pack.cards);
  round.stock.addCards(take('stock', position.stock));
  round.pile.addCards(take('pile', position.pile));
  round.hands.forEach((hand, seat) => {
    hand.addCards(take(`hands[${seat}]`, position.hands[seat]));
    assertPosition(
      hand.size === 0 || round.seated.includes(seat),
      `hands[${seat}]`,
      'must be empty, as the seat has left',
    );
    checkCall(round, seat);
  });
  round.drawn = position.drawn ? Card.of(position.drawn) : null;

  for (const seat of seatsOut(round, position.out)) putOut(round, seat);
  checkTurn(round, position.turn);
  return round;
}

/** The round's seats that have no cards, in the order given, or else ascending. */
function seatsOut(round: Round, given: Seat[] | undefined): Seat[] {
  const empty = round.seated.filter((seat) => handOf(round, seat).size === 0);
  if (!round.options.forPlaces) {
    assertPosition(!given?.length, 'out', 'needs the option forPlaces');
    assertPosition(empty.length <= 1, 'hands', 'may have only one winner');
    return empty;
  }
  assertPosition(empty.length < round.seated.length, 'hands', 'must have a seat with cards');
  const out = given ?? empty;
  assertPosition(
    out.length === empty.length && empty.every((seat) => out.includes(seat)),
    'out',
    `must list exactly the round's seats that have no cards: ${empty.join(', ') || 'none'}`,
  );
  return out;
}

function checkCall({ calls, hands, options, pack }: Round, seat: Seat): void {
  const call = calls[seat];
  const cards = hands[seat]?.cards ?? [];
  const isPossible =
    call === 'mau-mau'
      ? options.wildFinish === 'lay-down' && cards.every((card) => isWild(pack, card))
      : options.lastCardCall && cards.length === 1;
  assertPosition(
    !call || isPossible,
    `calls[${seat}]`,
    `cannot be "${call}" with this hand and these options`,
  );
}

function checkTurn(round: Round, given: Seat | null | undefined): void {
  const { options, drawn, skip, penalty } = round;
  assertPosition(
    !round.wish || isWild(round.pack, round.pile.topCard() as Card),
    'wish',
    'needs a wild top card',
  );
  assertPosition(
    round.moveCount === 0 || options.stalemateAfter,
    'moveCount',
    'needs the option stalemateAfter',
  );
  assertPosition(!skip || options.skipDefence, 'skip', 'needs the option skipDefence');
  assertPosition(
    round.multiplier === 1 || round.out.length > 0,
    'multiplier',
    'must be 1 until a seat has won',
  );
  if (endingOf(round)) {
    assertPosition(
      typeof given !== 'number' && !drawn,
      drawn ? 'drawn' : 'turn',
      'must be null, as the game is over',
    );
    return;
  }
  assertPosition(
    given !== null && round.playing.includes(round.turn),
    'turn',
    'must be a seat that has cards',
  );
  if (!drawn) return;
  assertPosition(handOf(round, round.turn).has(drawn), 'drawn', 'is not in the hand');
  assertPosition(
    options.afterDraw !== 'end-turn' && !skip && penalty === 0,
    'drawn',
    'cannot go with a skip, a penalty or afterDraw "end-turn"',
  );
}
