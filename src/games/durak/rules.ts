// Durak, each for themselves. In a bout one seat attacks the next, which must beat every card or else take them all.
// The others throw in more cards of the ranks on the table. Hands are filled up to six while the stock lasts, and the
// last seat to hold cards is the durak.
import { Deck, RANKS, SUITS, type Card, type Rank, type Seat, type Suit } from '../../index.js';
import { defineGame, perSeat, several, shared, type Table, type Zone } from '../../kit/index.js';
import { minBy } from '../common/lists.js';
import { options, type DurakOptions } from './options.js';

const HAND_SIZE = 6;
const SLOTS = [0, 1, 2, 3, 4, 5];
/** Cards can go round and round between seats that keep taking them. */
export const MOST_BOUTS = 300;

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  attack: several(SLOTS.length, 'all'),
  defence: several(SLOTS.length, 'all'),
  discard: shared('nobody'),
};
const vars = {
  trump: null as Suit | null,
  attacker: 0,
  defender: 1,
  /** The most attacks that this bout may have. */
  limit: SLOTS.length,
  isTaking: false,
  /** The throwers that have said `done` since the defender's last move. */
  done: [] as Seat[],
  /** How many bouts are over. */
  bouts: 0,
  anyBeatenOff: false,
};
export type Durak = Table<typeof zones, typeof vars, DurakOptions>;

export const isTrump = (t: Durak, card: Card): boolean => card.suit === t.vars.trump;
export const beats = (t: Durak, card: Card, attack: Card): boolean =>
  card.suit === attack.suit ? card.index > attack.index : isTrump(t, card);

const slotsInUse = (t: Durak): number[] => SLOTS.filter((slot) => t.attack(slot).size > 0);
export const attackCount = (t: Durak): number => slotsInUse(t).length;
export const unbeaten = (t: Durak): Zone[] =>
  slotsInUse(t).flatMap((slot) => (t.defence(slot).size === 0 ? [t.attack(slot)] : []));
export const freeSlot = (t: Durak): Zone | undefined =>
  SLOTS.map((slot) => t.attack(slot)).find((zone) => zone.size === 0);
const zonesInUse = (t: Durak): Zone[] =>
  slotsInUse(t).flatMap((slot) => [t.attack(slot), t.defence(slot)]);
export const isOnTable = (t: Durak, rank: Rank): boolean =>
  zonesInUse(t).some((zone) => zone.top?.rank === rank);

export const isOpenToTransfer = (t: Durak): boolean =>
  t.options.transfer && unbeaten(t).length === attackCount(t);
export const hasCardsForTransfer = (t: Durak): boolean =>
  t.hand(t.next(t.vars.defender)).size > attackCount(t);

/** Every seat but the defender, in the order of throwing in and of drawing. */
function attackers(t: Durak): Seat[] {
  const { attacker, defender } = t.vars;
  return [attacker, ...t.others(defender).filter((seat) => seat !== attacker)];
}

function aimAttack(t: Durak, attacker: Seat): void {
  const defender = t.next(attacker);
  const most = t.options.fiveFirst && !t.vars.anyBeatenOff ? 5 : SLOTS.length;
  t.vars.attacker = attacker;
  t.vars.defender = defender;
  t.vars.limit = Math.min(most, t.hand(defender).size);
}

function startBout(t: Durak, attacker: Seat): void {
  aimAttack(t, attacker);
  t.turn = attacker;
}

function passTurn(t: Durak): void {
  const { defender, isTaking, limit, done } = t.vars;
  const throwers = attackers(t).slice(0, t.options.neighboursOnly ? 2 : t.players);
  const thrower = throwers.find((seat) => t.hand(seat).size > 0 && !done.includes(seat));
  if (!isTaking && unbeaten(t).length > 0) t.turn = defender;
  else if (attackCount(t) < limit && thrower !== undefined) t.turn = thrower;
  else endBout(t);
}

function clearTable(t: Durak): void {
  const { defender, isTaking } = t.vars;
  if (isTaking) {
    // The cards are swept together first, so that the log tells of them in one line.
    const heap = t.attack(0);
    for (const zone of zonesInUse(t)) if (zone !== heap) zone.moveAll(heap);
    t.say(['picks up {n, plural, one {one card} other {# cards}}', { n: heap.size }], defender);
    heap.moveAll(t.hand(defender));
  } else {
    t.say('beats off the attack', defender);
    for (const zone of zonesInUse(t)) zone.moveAll(t.discard);
    t.vars.anyBeatenOff = true;
  }
}

function fillHands(t: Durak): void {
  for (const seat of [...attackers(t), t.vars.defender]) {
    const drawn = t.stock.draw(Math.max(0, HAND_SIZE - t.hand(seat).size), t.hand(seat));
    if (drawn.length > 0 && t.stock.size === 0) t.say('draws the last of the stock', seat);
  }
}

function endBout(t: Durak): void {
  const { defender, isTaking } = t.vars;
  clearTable(t);
  fillHands(t);
  for (const seat of t.active) if (t.hand(seat).size === 0) t.sitOut(seat);
  t.vars.isTaking = false;
  t.vars.done = [];
  t.vars.bouts++;
  if (t.active.length <= 1 || t.vars.bouts >= MOST_BOUTS)
    t.end(t.seats.map((seat) => (t.hand(seat).size > 0 ? -1 : 0)));
  else startBout(t, isTaking || t.out.includes(defender) ? t.next(defender) : defender);
}

export const rules = defineGame({
  id: 'durak',
  players: { min: 2, max: 6 },
  options,
  deck: (game) => Deck.standard({ ranks: RANKS.slice(-game.options.packSize / SUITS.length) }),
  zones,
  vars,
  setup(t) {
    const bottom = t.stock.bottom as Card;
    t.stock.deal(HAND_SIZE, t.hand);
    const [turned] = t.stock.draw(1, t.stock.under, 'face-up');
    if (!turned) t.hand(t.players - 1).show(bottom);
    const card = turned ?? bottom;
    t.vars.trump = card.suit;
    t.say(['{card} makes {suit} trumps.', { card, suit: card.suit }]);

    const trumps = t.seats.flatMap((seat) => t.hand(seat).filter((held) => isTrump(t, held)));
    const lowest = minBy(trumps, ({ index }) => index);
    startBout(t, t.seats.find((seat) => lowest && t.hand(seat).has(lowest)) ?? 0);
  },
  moves(move) {
    const attacking = move.when((t, me) => me !== t.vars.defender);
    const defending = move.when((t, me) => me === t.vars.defender);
    return {
      attack: attacking
        .card('card', (t, me) => t.hand(me))
        .rule(
          'Throw in a rank that is on the table.',
          (t, me, { card }) => attackCount(t) === 0 || isOnTable(t, card.rank),
        )
        .do((t, me, { card }) => {
          const target = { seat: t.vars.defender };
          if (attackCount(t) === 0) t.say(['attacks {target} with {card}', { target, card }], me);
          else t.say(['throws in {card}', { card }], me);
          t.hand(me).move(card, freeSlot(t) as Zone);
          passTurn(t);
        }),
      done: attacking
        .when((t) => attackCount(t) > 0)
        .do((t, me) => {
          t.vars.done.push(me);
          passTurn(t);
        }),
      defend: defending
        .card('card', (t, me) => t.hand(me))
        .zone('on', unbeaten)
        .rule(
          'Beat a card with a higher one of its suit, or with a trump if it is none.',
          (t, me, { card, on }) => beats(t, card, on.top as Card),
        )
        .do((t, me, { card, on }) => {
          t.say(['beats {attack} with {card}', { attack: on.top as Card, card }], me);
          t.hand(me).move(card, t.defence(on.place.slot as number));
          t.vars.done = [];
          passTurn(t);
        }),
      take: defending.do((t) => {
        t.vars.isTaking = true;
        t.vars.done = [];
        passTurn(t);
      }),
      transfer: defending
        .when(isOpenToTransfer)
        .card('card', (t, me) => t.hand(me))
        .rule('Pass the attack on with a card of its rank.', (t, me, { card }) =>
          isOnTable(t, card.rank),
        )
        .rule('The next player has too few cards to defend.', hasCardsForTransfer)
        .do((t, me, { card }) => {
          t.hand(me).move(card, freeSlot(t) as Zone);
          aimAttack(t, me);
          const target = { seat: t.vars.defender };
          t.say(['passes the attack on to {target} with {card}', { target, card }], me);
          passTurn(t);
        }),
    };
  },
});
