// Expeditions, for two. Each of four routes has cards worth 2 to 10 and two wagers. Each player holds
// six cards. In a turn, add a card to your own trail on its route or drop it at that route's camp;
// then draw from the stock, or take the top card of a camp other than the one just used. A trail must
// rise, with wagers before any number. The game ends when the stock is empty or after 60 turns. A trail
// that was begun scores its cards less 15, times one more than its wagers. The higher score wins.
import { defineGame, perSeat, several, severalPerSeat, shared, type Table } from 'cardtable/kit';
import { best, range, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

interface Stage {
  code: string;
  route: number;
  /** 0 for a wager. */
  value: number;
}

const ROUTE_NAMES = ['desert', 'glacier', 'jungle', 'reef'];
const ROUTES = range(0, ROUTE_NAMES.length - 1);
const TRAIL_COST = 15;
const MAX_TURNS = 60;
const STAGES: Stage[] = ROUTES.flatMap((route) =>
  [0, 0, ...range(2, 10)].map((value) => ({
    code: `${ROUTE_NAMES[route]}:${value || 'wager'}`,
    route,
    value,
  })),
);

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  camp: several(ROUTES.length, 'all', 'stack'),
  trail: severalPerSeat(ROUTES.length, 'all', 'column'),
};
const vars = { phase: 'play' as 'play' | 'draw', droppedAt: null as number | null, turns: 0 };
type Expeditions = Table<typeof zones, typeof vars, object, Stage>;

const fits = (stage: Stage, trail: readonly Stage[]): boolean =>
  stage.value >= (trail.at(-1)?.value ?? 0);

function trailScore(trail: readonly Stage[]): number {
  if (trail.length === 0) return 0;
  const wagers = trail.filter(({ value }) => value === 0).length;
  return (sum(trail.map(({ value }) => value)) - TRAIL_COST) * (1 + wagers);
}

function endTurn(t: Expeditions): void {
  Object.assign(t.vars, { phase: 'play', droppedAt: null, turns: t.vars.turns + 1 });
  t.turn = t.next();
  if (t.stock.size > 0 && t.vars.turns < MAX_TURNS) return;
  t.end(t.seats.map((seat) => sum(ROUTES.map((route) => trailScore(t.trail(seat, route).cards)))));
}

export const expeditions = defineGame({
  id: 'expeditions',
  players: 2,
  deck: () => STAGES,
  zones,
  vars,
  setup(t) {
    t.stock.deal(6, t.hand);
  },
  moves: (move) => {
    const playing = move.when((t) => t.vars.phase === 'play').card('card', (t, me) => t.hand(me));
    const drawing = move.when((t) => t.vars.phase === 'draw');
    return {
      extend: playing
        .rule('A trail must rise.', (t, me, { card }) => fits(card, t.trail(me, card.route).cards))
        .do((t, me, { card }) => {
          t.hand(me).move(card, t.trail(me, card.route));
          t.vars.phase = 'draw';
        }),
      drop: playing.do((t, me, { card }) => {
        t.hand(me).move(card, t.camp(card.route));
        t.vars.droppedAt = card.route;
        t.vars.phase = 'draw';
      }),
      draw: drawing.do((t, me) => {
        t.stock.draw(1, t.hand(me));
        endTurn(t);
      }),
      take: drawing
        .choose('route', (t) =>
          ROUTES.filter((route) => t.camp(route).size > 0 && route !== t.vars.droppedAt),
        )
        .do((t, me, { route }) => {
          t.camp(route).draw(1, t.hand(me));
          endTurn(t);
        }),
    };
  },
});

const STAGE_BY_CODE = new Map(STAGES.map((stage) => [stage.code, stage]));
const stagesOf = (codes: readonly string[] = []): Stage[] =>
  codes.flatMap((code) => STAGE_BY_CODE.get(code) ?? []);

/** Begins only trails that look like paying, climbs them in small steps, and drops what neither side can use. */
export const expeditionsPlayer: PlayerOf<typeof expeditions> = (input) => {
  const { seat, view, legalMoves, random } = input;
  const hand = stagesOf(view.zones.hand[seat]);
  const turnsLeft = Math.min(view.zones.stock.length, MAX_TURNS - view.vars.turns) / 2;
  const trailOf = (owner: number, route: number): Stage[] =>
    stagesOf(view.zones.trail[owner]?.[route]);
  const isWanted = (owner: number, stage: Stage): boolean =>
    trailOf(owner, stage.route).length > 0 && fits(stage, trailOf(owner, stage.route));
  return best(legalMoves, random, (move) => {
    if (move.type === 'draw') return 0;
    if (move.type === 'take') {
      const top = stagesOf(view.zones.camp[move.route]).at(-1)!;
      return isWanted(seat, top) ? top.value - 1 : -1;
    }
    const stage = STAGE_BY_CODE.get(move.card)!;
    const trail = trailOf(seat, stage.route);
    if (move.type === 'drop') {
      const loss = isWanted(seat, stage)
        ? 3 + stage.value
        : fits(stage, trail)
          ? stage.value / 2
          : 0;
      return -loss - (isWanted(1 - seat, stage) ? stage.value : 0);
    }
    const held = hand.filter((other) => other.route === stage.route && fits(other, trail));
    const passedOver = sum(held.map(({ value }) => (value < stage.value ? value : 0)));
    // Each turn to come brings about half a point of a route.
    const prospect = sum(held.map(({ value }) => value)) - passedOver + turnsLeft / 2;
    if (trail.length === 0 && prospect < TRAIL_COST + 2) return -100;
    if (stage.value === 0) return prospect >= TRAIL_COST + 5 && turnsLeft > 6 ? 6 : -100;
    if (turnsLeft <= 3) return trail.length > 0 ? stage.value - passedOver / 2 : -100;
    return 5 - passedOver - (stage.value - (trail.at(-1)?.value ?? 1));
  });
};
