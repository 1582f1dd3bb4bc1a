import { showCards, type Seat } from '../../../index.js';
import { cardToBeat, fits, roleOf } from './fit.js';
import { ROW_SIZE } from '../options.js';
import type { Code, IdiotCard } from './pack.js';
import { arrange } from './setup.js';
import {
  cardCount,
  endingOf,
  nextSeatStillIn,
  playerAt,
  type Context,
  type State,
} from './state.js';
import type { IdiotJokersMove } from '../joker-types.js';

export function apply(
  state: State,
  seat: Seat,
  move: IdiotJokersMove,
  context: Context,
): undefined {
  // Whatever makes progress sets this back to 0.
  state.quietMoves++;
  switch (move.type) {
    case 'arrange':
      arrange(state, seat, move.faceUp, context);
      break;
    case 'play':
      play(state, seat, move.cards, context);
      break;
    case 'flip':
      if (!flip(state, seat, move.index, context)) pickUp(state, seat, undefined, context);
      break;
    case 'chance':
      if (!chance(state, seat, context)) pickUp(state, seat, undefined, context);
      break;
    case 'pickUp': {
      const takesChance = state.options.chance === 'on-pick-up' && state.stock.size > 0;
      if (!takesChance || !chance(state, seat, context)) pickUp(state, seat, move.faceUp, context);
    }
  }
  const reason = endingOf(state);
  if (reason) context.emit({ type: 'end', reason });
}

function play(state: State, seat: Seat, codes: readonly Code[], context: Context): void {
  const { hand, faceUp, known } = playerAt(state, seat);
  // A seat that completes four out of turn takes the turn over.
  state.turn = seat;
  // Only under `handWithFaceUp` does a play mix the two zones. Each run of cards from one has its event.
  let runStart = 0;
  for (let place = 0; place < codes.length; place++) {
    const code = codes[place] as Code;
    const zone = hand.has(code) ? 'hand' : 'faceUp';
    state.pile.addCard((zone === 'hand' ? hand : faceUp).removeCard(code));
    if (known.has(code)) known.removeCard(code);
    if (zone === 'faceUp') state.quietMoves = 0;

    const next = codes[place + 1];
    if (next && hand.has(next) === (zone === 'hand')) continue;
    const first = runStart;
    runStart = place + 1;
    context.emit(() => ({
      type: 'cards',
      cause: 'play',
      from: { zone, seat },
      to: { zone: 'pile' },
      cards: codes.slice(first, place + 1),
    }));
  }
  afterPlay(state, seat, codes.length, context);
}

function flip(state: State, seat: Seat, index: number, context: Context): boolean {
  const card = playerAt(state, seat).faceDown.removeAt(index);
  context.emit({
    type: 'cards',
    cause: 'flip',
    from: { zone: 'faceDown', seat, index },
    to: { zone: 'pile' },
    cards: [card.code],
  });
  return playBlind(state, seat, card, context);
}

function chance(state: State, seat: Seat, context: Context): boolean {
  const card = state.stock.draw();
  context.emit({
    type: 'cards',
    cause: 'chance',
    from: { zone: 'stock' },
    to: { zone: 'pile' },
    cards: [card.code],
  });
  return playBlind(state, seat, card, context);
}

/** Lays a blind card on the pile, and says whether it fits. If so, it counts as played. */
function playBlind(state: State, seat: Seat, card: IdiotCard, context: Context): boolean {
  const fitting = fits(state.roles, card, cardToBeat(state.roles, state.pile));
  state.pile.addCard(card);
  state.quietMoves = 0;
  context.emit({ type: 'blind', seat, card: card.code, fits: fitting });
  if (fitting) afterPlay(state, seat, 1, context);
  return fitting;
}

function pickUp(state: State, seat: Seat, named: Code | undefined, { emit }: Context): void {
  const { hand, faceUp, known } = playerAt(state, seat);
  const cards = state.pile.removeAll();
  const to = { zone: 'hand', seat } as const;
  emit(() => ({
    type: 'cards',
    cause: 'pick-up',
    from: { zone: 'pile' },
    to,
    cards: showCards(cards, true),
  }));
  if (named) {
    cards.push(faceUp.removeCard(named));
    state.quietMoves = 0;
    emit({ type: 'cards', cause: 'pick-up', from: { zone: 'faceUp', seat }, to, cards: [named] });
  }
  hand.addCards(cards);
  known.addCards(cards);
  passTurnAfterPickUp(state, seat);
}

function passTurnAfterPickUp(state: State, seat: Seat): void {
  if (state.options.afterPickUp === 'next') state.turn = nextSeatStillIn(state, seat);
}

/** The seat has no move and no answer, takes no chance, and takes no face-up card. */
function forcePickUp(state: State, seat: Seat, context: Context): void {
  context.emit({ type: 'forced', seat });
  state.turn = seat;
  if (state.pile.size > 0) pickUp(state, seat, undefined, context);
  else passTurnAfterPickUp(state, seat);
}

function afterPlay(state: State, seat: Seat, cardsPlayed: number, context: Context): void {
  const played = state.pile.topCard() as IdiotCard;
  const { effect } = roleOf(state.roles, played);
  refill(state, seat, context);

  const burns = effect === 'burn' || topFourAreOfOneRank(state, played);
  if (burns) burn(state, state.pile.removeAll(), context);
  else if (effect === 'pick-up') burn(state, takeTopCards(state, cardsPlayed), context);

  const isOut = cardCount(playerAt(state, seat)) === 0;
  if (isOut) {
    state.out.push(seat);
    state.quietMoves = 0;
    context.emit({ type: 'out', seat });
    if (endingOf(state)) return;
  }

  if (burns) {
    if (isOut) state.turn = nextSeatStillIn(state, seat);
    return;
  }
  if (effect === 'pick-up') return forcePickUp(state, nextSeatStillIn(state, seat), context);
  if (effect === 'reverse') {
    state.direction = state.direction === 1 ? -1 : 1;
    context.emit({ type: 'reverse', direction: state.direction });
  }
  state.turn = nextSeatStillIn(state, seat);
  if (effect !== 'skip') return;
  const seatsSkipped = state.options.skips === 'per-card' ? cardsPlayed : 1;
  for (let skipped = 0; skipped < seatsSkipped; skipped++) {
    context.emit({ type: 'skip', seat: state.turn });
    state.turn = nextSeatStillIn(state, state.turn);
  }
}

function refill(state: State, seat: Seat, { emit }: Context): void {
  const { hand } = playerAt(state, seat);
  const count = Math.min(ROW_SIZE - hand.size, state.stock.size);
  if (count <= 0) return;
  const cards = state.stock.draw(count);
  hand.addCards(cards);
  state.quietMoves = 0;
  emit((reader) => ({
    type: 'cards',
    cause: 'draw',
    from: { zone: 'stock' },
    to: { zone: 'hand', seat },
    cards: showCards(cards, reader === seat),
  }));
}

function topFourAreOfOneRank({ pile }: State, { rank }: IdiotCard): boolean {
  return pile.at(-2)?.rank === rank && pile.at(-3)?.rank === rank && pile.at(-4)?.rank === rank;
}

/** Takes them off the pile, and gives them from bottom to top. */
function takeTopCards({ pile }: State, count: number): IdiotCard[] {
  return Array.from({ length: count }, () => pile.removeAt(-1)).reverse();
}

function burn(state: State, cards: IdiotCard[], { emit }: Context): void {
  state.burned.addCards(cards);
  state.quietMoves = 0;
  emit(() => ({
    type: 'cards',
    cause: 'burn',
    from: { zone: 'pile' },
    to: { zone: 'burned' },
    cards: showCards(cards, true),
  }));
}
