// Version 1 had no options, no offer of the first upcard, no limit on discards, and at most ten deals. After a knock, its
// defender laid out its own hand, move by move.
import type { Card, CardCode, Seat } from '../../index.js';
import type { MoveBuilder, MoveDefinition, Zone } from '../../kit/index.js';
import { bestArrangement, canLayOff, countOf, meldsIn } from '../common/melds.js';
import type { GinRummyOptions } from './options.js';
import { scoreKnock } from './scoring.js';
import { layDown, meldZonesOf, type Gin, type zones } from './table.js';

const VERSION_1: GinRummyOptions = {
  target: 100,
  ginBonus: 25,
  undercutBonus: 25,
  oklahoma: false,
  bigGin: false,
};
const MOST_DEALS = 10;

export const isVersion1 = (game: { rulesVersion: number }): boolean => game.rulesVersion === 1;

/** The options that a game is played by. */
export const optionsOf = (game: {
  options: GinRummyOptions;
  rulesVersion: number;
}): GinRummyOptions => (isVersion1(game) ? VERSION_1 : game.options);

export const hasHadAllDeals = (game: { rounds: number; rulesVersion: number }): boolean =>
  isVersion1(game) && game.rounds >= MOST_DEALS;

export function askDefender(t: Gin, knocker: Seat): void {
  const hand = t.hand(knocker);
  for (const meld of bestArrangement(hand.cards).melds) layDown(t, knocker, meld);
  hand.turnUp(hand);
  t.vars = { ...t.vars, phase: 'defend', taken: '', deadwood: countOf(hand.cards) };
  t.turn = t.next();
}

type ZoneName = keyof typeof zones;
type GinZone = Zone<Card, ZoneName>;
type GinMove<Picked, Json> = MoveDefinition<Gin, Picked, Json, false>;

type DefenderMoves = {
  meld: GinMove<{ cards: Card[] }, { cards: readonly CardCode[] }>;
  layOff: GinMove<{ card: Card; onto: GinZone }, { card: CardCode; onto: GinZone['place'] }>;
  finish: GinMove<object, object>;
};

export function defenderMoves(move: MoveBuilder<Gin, Card, ZoneName>): DefenderMoves {
  const defending = move.when((t) => t.vars.phase === 'defend');
  return {
    meld: defending
      .group('cards', (t, me) => meldsIn(t.hand(me).cards))
      .do((t, me, { cards }) => layDown(t, me, cards)),
    layOff: defending
      .when((t) => t.vars.deadwood > 0)
      .card('card', (t, me) => t.hand(me))
      .zone('onto', (t, me) => meldZonesOf(t, t.next(me)))
      .rule('It does not extend that meld.', (t, me, { card, onto }) => canLayOff(card, onto.cards))
      .do((t, me, { card, onto }) => {
        t.hand(me).move(card, onto);
        t.vars.laidOff.push(card.code);
      }),
    finish: defending.do((t, me) => scoreKnock(t, t.next(me), VERSION_1)),
  };
}
