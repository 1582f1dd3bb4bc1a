// Blackjack, for one to five against a dealer who has no seat. Bet, and draw towards 21 without going over. The dealer
// then draws to 17, and the higher hand wins the bet. After the last round the most chips win, if they are ahead.
import { Deck, atSeat, type Card, type Seat } from '../../index.js';
import { defineGame, perSeat, severalPerSeat, shared } from '../../kit/index.js';
import type { Table, Zone } from '../../kit/index.js';
import { PAYS, isAce, isSoft, isTwoCard21, nameOfTotal, totalOf, valueOf } from './counting.js';
import type { Outcome } from './counting.js';
import { options, type BlackjackOptions } from './options.js';
import { isVersion1, optionsOf, winnersOfVersion1 } from './version-1.js';

const MOST_HANDS = 4;
const SHUFFLE_BELOW = 52;

const zones = {
  shoe: shared('nobody'),
  used: shared('nobody'),
  dealer: shared('nobody', 'row'),
  hand: perSeat('all', 'row'),
  splitHand: severalPerSeat(MOST_HANDS - 1, 'all', 'row'),
};
const vars = {
  /** The bet on each seat's first hand. */
  bets: [] as number[],
  /** By seat, the bets on its further hands. */
  splitBets: [] as number[][],
  /** Which of the mover's hands is in play, from 0. */
  inPlay: 0,
  insured: [] as Seat[],
  surrendered: [] as Seat[],
};
export type Blackjack = Table<typeof zones, typeof vars, BlackjackOptions>;

/** One of a seat's hands. Its first has the index 0. */
export interface Hand {
  seat: Seat;
  index: number;
  zone: Zone;
}

export const handAt = (t: Blackjack, seat: Seat, index: number): Hand => ({
  seat,
  index,
  zone: index === 0 ? t.hand(seat) : t.splitHand(seat, index - 1),
});
export const handInPlay = (t: Blackjack): Hand => handAt(t, t.turn, t.vars.inPlay);
export const hasSplit = (t: Blackjack, seat: Seat): boolean => t.splitHand(seat, 0).size > 0;

function handsOf(t: Blackjack, seat: Seat): Hand[] {
  const hands = [handAt(t, seat, 0)];
  while (hands.length < MOST_HANDS && t.splitHand(seat, hands.length - 1).size > 0)
    hands.push(handAt(t, seat, hands.length));
  return hands;
}
/** In the order of play. */
const allHands = (t: Blackjack): Hand[] => t.seats.flatMap((seat) => handsOf(t, seat));

export const betOn = (t: Blackjack, { seat, index }: Hand): number =>
  (index === 0 ? t.vars.bets[seat] : t.vars.splitBets[seat]?.[index - 1]) ?? 0;

function setBet(t: Blackjack, { seat, index }: Hand, chips: number): void {
  if (index === 0) t.vars.bets[seat] = chips;
  else {
    t.vars.splitBets = t.seats.map((other) => t.vars.splitBets[other] ?? []);
    atSeat(t.vars.splitBets, seat)[index - 1] = chips;
  }
}

export function phaseOf(t: Blackjack): 'betting' | 'insurance' | 'play' {
  if (t.waiting.length === 0) return 'play';
  return t.dealer.size === 0 ? 'betting' : 'insurance';
}

function reshuffle(t: Blackjack): void {
  t.used.moveAll(t.shoe);
  t.shoe.shuffle();
}

function drawTo(t: Blackjack, zone: Zone, how?: 'face-up'): Card | undefined {
  if (t.shoe.size === 0 && !isVersion1(t)) reshuffle(t);
  return t.shoe.draw(1, zone, how)[0];
}

function announce(t: Blackjack, { seat, zone: { cards } }: Hand): void {
  const text = totalOf(cards) > 21 ? 'goes bust with {cards} ({total})' : 'has {cards} ({total})';
  t.say([text, { cards, total: nameOfTotal(cards) }], seat);
}

function hit(t: Blackjack, hand: Hand): void {
  drawTo(t, hand.zone);
  announce(t, hand);
}

function deal(t: Blackjack): void {
  for (const seat of [...t.seats, ...t.seats]) drawTo(t, t.hand(seat));
  const card = drawTo(t, t.dealer, 'face-up');
  drawTo(t, t.dealer);
  for (const hand of allHands(t)) announce(t, hand);
  if (card) t.say(['The dealer shows {card}.', { card }]);
  if (isVersion1(t)) playFrom(t, 0, 0);
  else if (card && isAce(card) && t.options.insurance) t.waitFor(t.seats);
  else peek(t);
}

function peek(t: Blackjack): void {
  const hasBlackjack = isTwoCard21(t.dealer.cards);
  const makesBlackjack = (card: Card): boolean => isTwoCard21([...t.dealer.faceUp, card]);
  if (hasBlackjack) turnUpDealer(t);
  else if (totalOf(t.dealer.faceUp) >= 10) {
    t.say('The dealer peeks, and has no blackjack.');
    t.dealer.lacks(makesBlackjack);
  }
  for (const seat of t.seats.filter((other) => t.vars.insured.includes(other))) {
    const sideBet = atSeat(t.vars.bets, seat) / 2;
    t.score(seat, hasBlackjack ? 2 * sideBet : -sideBet, 'insurance');
  }
  if (hasBlackjack) payHands(t);
  else playFrom(t, 0, 0);
}

/** Gives the turn to the first hand from this one on that is not finished; or else the dealer plays. */
function playFrom(t: Blackjack, firstSeat: Seat, firstIndex: number): void {
  const next = allHands(t).find(({ seat, index, zone }) => {
    if (seat < firstSeat || (seat === firstSeat && index < firstIndex)) return false;
    const isSplitAce = hasSplit(t, seat) && zone.bottom?.rank === 'A';
    return totalOf(zone.cards) < 21 && !isSplitAce;
  });
  if (!next) return playDealer(t);
  t.turn = next.seat;
  t.vars.inPlay = next.index;
}

const playOn = (t: Blackjack): void => playFrom(t, t.turn, t.vars.inPlay);
const finishHand = (t: Blackjack): void => playFrom(t, t.turn, t.vars.inPlay + 1);
const turnUpDealer = (t: Blackjack): void => t.dealer.turnUp(t.dealer);

function dealerMustDraw(t: Blackjack): boolean {
  const { cards } = t.dealer;
  return totalOf(cards) < (isSoft(cards) && optionsOf(t).hitSoft17 ? 18 : 17);
}

function playDealer(t: Blackjack): void {
  turnUpDealer(t);
  const hasHandToBeat = isVersion1(t) || allHands(t).some((hand) => !ownOutcomeOf(t, hand));
  while (hasHandToBeat && dealerMustDraw(t)) {
    const card = drawTo(t, t.dealer, 'face-up');
    if (!card) break;
    t.say(['The dealer draws {card} ({total}).', { card, total: nameOfTotal(t.dealer.cards) }]);
  }
  payHands(t);
}

/** What a hand is whatever the dealer draws; undefined if that depends on the dealer. */
export function ownOutcomeOf(t: Blackjack, { seat, zone: { cards } }: Hand): Outcome | undefined {
  if (t.vars.surrendered.includes(seat)) return 'surrendered';
  if (totalOf(cards) > 21) return 'bust';
  return isTwoCard21(cards) && !hasSplit(t, seat) ? 'blackjack' : undefined;
}

export function outcomeOf(t: Blackjack, hand: Hand): Outcome {
  const own = ownOutcomeOf(t, hand);
  if (isTwoCard21(t.dealer.cards)) return own === 'blackjack' ? 'ties' : (own ?? 'loses');
  if (own) return own;
  const [total, dealers] = [totalOf(hand.zone.cards), totalOf(t.dealer.cards)];
  if (dealers > 21 || total > dealers) return 'wins';
  return total === dealers ? 'ties' : 'loses';
}

function payHands(t: Blackjack): void {
  for (const hand of allHands(t)) {
    const outcome = outcomeOf(t, hand);
    t.score(hand.seat, betOn(t, hand) * PAYS[outcome], [
      '{outcome, select, blackjack {blackjack} wins {{cards} wins} ties {{cards} ties} loses {{cards} loses} bust {bust} other {surrendered}}',
      { outcome, cards: hand.zone.cards },
    ]);
  }
  const totals = t.totals.map((total, seat) => total + atSeat(t.scores, seat));
  const best = Math.max(...totals);
  const winners = t.seats.filter((seat) => best > 0 && totals[seat] === best);
  t.end(undefined, isVersion1(t) ? winnersOfVersion1(totals) : winners);
}

export const rules = defineGame({
  id: 'blackjack',
  version: 2,
  players: { min: 1, max: 5 },
  options,
  deck: (game) => Deck.standard({ packs: optionsOf(game).packs }),
  zones,
  vars,
  keep: { cards: true },
  playOn: (game) => game.rounds < optionsOf(game).rounds,
  setup(t) {
    for (const zone of [t.dealer, ...allHands(t).map((hand) => hand.zone)]) zone.moveAll(t.used);
    if (t.shoe.size < SHUFFLE_BELOW) reshuffle(t);
    t.vars.bets = t.seats.map(() => 0);
    t.waitFor(t.seats);
  },
  moves(move) {
    const answering = move.when((t) => phaseOf(t) === 'insurance');
    const playing = move.when((t) => phaseOf(t) === 'play');
    const onTwoCards = playing.when((t) => handInPlay(t).zone.size === 2);
    return {
      bet: move
        .when((t) => phaseOf(t) === 'betting')
        .choose('chips', [2, 10, 50])
        .do((t, me, { chips }) => {
          t.vars.bets[me] = chips;
          if (t.waiting.length === 0) deal(t);
        }),
      insure: answering.do((t, me) => {
        t.vars.insured.push(me);
        if (t.waiting.length === 0) peek(t);
      }),
      decline: answering.do((t) => {
        if (t.waiting.length === 0) peek(t);
      }),
      hit: playing.do((t) => {
        hit(t, handInPlay(t));
        playOn(t);
      }),
      stand: playing.do(finishHand),
      double: onTwoCards.do((t) => {
        const hand = handInPlay(t);
        setBet(t, hand, 2 * betOn(t, hand));
        hit(t, hand);
        finishHand(t);
      }),
      split: onTwoCards
        .when((t) => new Set(handInPlay(t).zone.cards.map(valueOf)).size === 1)
        .when((t, me) => handsOf(t, me).length < MOST_HANDS && !isVersion1(t))
        .do((t, me) => {
          const [old, added] = [handInPlay(t), handAt(t, me, handsOf(t, me).length)];
          old.zone.draw(1, added.zone);
          // A hand in play has not been doubled, so its bet is the one first chosen.
          setBet(t, added, betOn(t, old));
          hit(t, old);
          hit(t, added);
          playOn(t);
        }),
      surrender: onTwoCards
        .when((t, me) => optionsOf(t).surrender && !hasSplit(t, me))
        .do((t, me) => {
          t.vars.surrendered.push(me);
          finishHand(t);
        }),
    };
  },
});
