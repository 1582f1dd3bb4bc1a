import {
  Deck,
  HIDDEN,
  Hand,
  Pile,
  cutWithGifts,
  dealRounds,
  showCards,
  type Card,
  type Seat,
} from '../../../index.js';
import { applyEffect, passTurn } from './effects.js';
import { effectOf, isWild, packFor } from './pack.js';
import type { MauMauOptions } from '../presets.js';
import { handOf, seatAfter, seatBefore, type Context, type Round } from './round.js';

export function allSeats(players: number): Seat[] {
  const seats: Seat[] = [];
  while (seats.length < players) seats.push(seats.length);
  return seats;
}

/** A round with no card anywhere yet. */
export function emptyRound(
  options: MauMauOptions,
  players: number,
  seated?: readonly Seat[],
): Round {
  const seats = allSeats(players);
  return {
    options,
    pack: packFor(options),
    seated: seated ?? seats,
    playing: seated ?? seats,
    out: [],
    stock: new Deck(),
    pile: new Pile(),
    hands: seats.map(() => new Hand()),
    turn: 0,
    direction: 1,
    penalty: 0,
    skip: false,
    wish: null,
    drawn: null,
    calls: seats.map(() => null),
    passes: 0,
    multiplier: 1,
    moveCount: 0,
  };
}

/** Deals an empty round. */
export function deal(round: Round, dealer: Seat, context: Context): Round {
  const give = (cause: 'gift' | 'deal', card: Card, seat: Seat): void =>
    context.emit((reader) => ({
      type: 'cards',
      cause,
      from: { zone: 'stock' },
      to: { zone: 'hand', seat },
      cards: showCards([card], reader === seat),
    }));

  const cutter = seatBefore(round, dealer);
  for (const gift of shuffleAndCut(round, dealer, cutter, context)) {
    handOf(round, cutter).addCard(gift);
    give('gift', gift, cutter);
  }

  let receiver = dealer;
  const order = round.seated.map(() => (receiver = seatAfter(round, receiver)));
  const hands = order.map((seat) => handOf(round, seat));
  dealRounds(round.stock, hands, round.options.handSize, (card, place) =>
    give('deal', card, order[place] as Seat),
  );

  openPile(round, dealer, context);
  return round;
}

/** Makes the stock, and gives the cutter's gifts. One special card too many starts it again. */
function shuffleAndCut(
  round: Round,
  dealer: Seat,
  cutter: Seat,
  { random, emit }: Context,
): Card[] {
  const { pack, options } = round;
  for (;;) {
    round.stock = new Deck(pack.cards).shuffle(random, pack.shuffler);
    emit({ type: 'shuffle', seat: dealer });
    if (options.cutGifts === 0) return [];

    const { depth, gifts, tooMany } = cutWithGifts(round.stock, random, {
      limit: options.cutGifts,
      isGift: (card) => effectOf(pack, card) !== null,
    });
    emit({ type: 'cut', seat: cutter, depth });
    if (!tooMany) return gifts;
    emit({ type: 'redeal' });
  }
}

function openPile(round: Round, dealer: Seat, context: Context): void {
  const { options, pack, stock } = round;
  if (options.openingCard === 'redraw') burySpecialCards(round, context);
  const card = stock.draw();
  round.pile.addCard(card);
  context.emit({
    type: 'cards',
    cause: 'open',
    from: { zone: 'stock' },
    to: { zone: 'pile' },
    cards: [card.code],
  });
  if (options.openingWild === 'bottom-card' && isWild(pack, card)) {
    // The options always leave a stock.
    round.wish = (stock.at(0) as Card).suit;
    context.emit({ type: 'wish', seat: dealer, suit: round.wish });
  }

  const effect = options.openingCard === 'as-played' ? effectOf(pack, card) : null;
  applyEffect(round, dealer, effect, context);
  passTurn(round, dealer, effect, context);
}

/** Puts special cards under the stock until an ordinary one is on top, if there is one. */
function burySpecialCards({ pack, stock }: Round, { emit }: Context): void {
  const specials = [...stock].reverse().findIndex((card) => !effectOf(pack, card));
  if (specials <= 0) return;
  stock.cut(specials);
  // The stock is hidden from everyone, so the cards that go back into it are not shown.
  emit({
    type: 'cards',
    cause: 'bury',
    from: { zone: 'stock' },
    to: { zone: 'stock' },
    cards: Array(specials).fill(HIDDEN),
  });
}
