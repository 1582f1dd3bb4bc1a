import { createRandom, type Card, type CardLike, type MoveContext, type Rules } from '../index.js';
import { checkDefinition, playerRange } from './check-definition.js';
import type { AnyDefinition, GameDefinition, KitGame } from './definition.js';
import { blame } from './mistakes.js';
import { applyMove } from './moves/apply.js';
import { readMoves, type Move, type MoveSpec } from './moves/builder.js';
import { objectionTo } from './moves/check.js';
import { legalMoves } from './moves/list.js';
import { nextChoice } from './moves/next-choice.js';
import { quickMove, randomMove } from './moves/playout.js';
import { moveSchemaOf } from './moves/schema.js';
import type { MoveDefinitions, MoveOf } from './moves/types.js';
import { eventOf } from './secrets/events.js';
import { Journal, photograph } from './secrets/journal.js';
import { sample } from './secrets/sample.js';
import { allCards, hiddenCards, view } from './secrets/view.js';
import type { KitView } from './shapes.js';
import type { ZoneDeclarations } from './table/declarations.js';
import { emptyState } from './table/live-table.js';
import { readPosition, toPosition } from './table/position.js';
import { carryOn, dealRound, outcomeOf } from './table/rounds.js';
import { settingOfView, settingsOf, type Conditions } from './table/setting.js';
import { mustMove, type State } from './table/state.js';

/** The types of any kit game, as the kit's own code sees them. */
interface AnyTypes {
  state: State;
  move: Move;
  view: KitView;
  options: object;
  preset: string;
  event: { type: string };
  position: unknown;
  reason: string;
}

/**
 * Makes a rule module from a game's zones and moves. Views, events, memory, samples, positions, legal moves
 * and refusals all follow from those, and so do their types.
 *
 * @throws A `CardGameError`, `invalid-rules`, that names what cannot work.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { defineGame, perSeat, shared } from 'cardtable/kit';
 *
 * // Each seat shows one of its three cards, and the highest wins.
 * const highCard = defineGame({
 *   id: 'high-card',
 *   players: 2,
 *   zones: { stock: shared('nobody'), hand: perSeat('owner'), shown: shared('all') },
 *   setup: (t) => t.stock.deal(3, t.hand),
 *   moves: (move) => ({
 *     show: move
 *       .card('card', (t, me) => t.hand(me))
 *       .do((t, me, { card }) => {
 *         t.hand(me).move(card, t.shown);
 *         t.turn = t.next();
 *         if (t.shown.size === 2) t.end(t.shown.cards.map(({ index }) => index));
 *       }),
 *   }),
 * });
 *
 * createGame(highCard).view(0).zones.hand[1]; // => ['??', '??', '??']
 * ```
 */
export function defineGame<
  Zones extends ZoneDeclarations,
  Moves extends MoveDefinitions,
  Vars extends object = Record<never, never>,
  Options extends object = Record<never, never>,
  Preset extends string = never,
  C extends CardLike = Card,
  // Inferring this as a constant keeps the 2 of `{ type: 'bet', chips: 2 }` from becoming any number.
  const QuickMove extends MoveOf<Moves> | undefined = MoveOf<Moves> | undefined,
>(
  definition: GameDefinition<Zones, Moves, Vars, Options, Preset, C, QuickMove>,
): KitGame<Zones, Moves, Vars, Options, Preset, C> {
  const given = definition as unknown as AnyDefinition;
  let moves;
  try {
    checkDefinition(given);
    moves = readMoves(given);
  } catch (error) {
    throw blame(typeof given?.id === 'string' ? given.id : 'A game', 'definition', error);
  }
  const own = Object.freeze({ ...given });
  return { ...compile(own, moves), definition: own } as never;
}

function compile(
  definition: AnyDefinition,
  moves: Map<string, MoveSpec>,
): Rules<AnyTypes> & {
  nextChoice(view: KitView, begun: Partial<Move>): ReturnType<typeof nextChoice>;
} {
  const { id, version, options, zones, deck } = definition;
  const settingFor = settingsOf(definition, moves);
  const guesses = new WeakMap<KitView, State>();

  function begin(context: Conditions): State {
    const state = emptyState(settingFor(context));
    state.journal = new Journal();
    return state;
  }

  return {
    id,
    players: playerRange(definition),
    ...(version !== undefined && { version }),
    ...(options && { options }),
    best: definition.best ?? 'highest',
    ...(definition.teams && { teams: definition.teams }),
    setup(context) {
      const state = begin(context);
      change(state, context, () => {
        dealRound(state);
        carryOn(state, 'setup');
      });
      return state;
    },
    fromPosition(position, context) {
      const state = begin(context);
      readPosition(state, position);
      change(state, context, () =>
        state.journal?.add({
          type: 'start',
          round: state.round,
          photo: photograph(state),
          isNewDeal: true,
        }),
      );
      return state;
    },
    apply(state, seat, move, context) {
      change(state, context, () => applyMove(state, seat, move));
    },
    turn: ({ waiting, turn }) => waiting[0] ?? turn,
    mustMove,
    legalMoves,
    moveSchema: moveSchemaOf(moves, Object.keys(zones), deck !== undefined),
    check: objectionTo,
    result: outcomeOf,
    view,
    toPosition,
    sample: (seen, { seat, random }) => sample(settingOfView(settingFor, seen), seen, seat, random),
    nextChoice(seen, begun) {
      const { seat } = seen;
      if (seat === null || seen.turn === null)
        return { reason: 'not-now', message: 'You have no move.' };
      // A seat's choices do not depend on what it cannot see, so any guess at that will do.
      const guess =
        guesses.get(seen) ?? sample(settingOfView(settingFor, seen), seen, seat, createRandom(0));
      if (Object.isFrozen(seen)) guesses.set(seen, guess);
      return nextChoice(guess, seat, begun);
    },
    ...(definition.quickMove && { quickMove }),
    randomMove,
    allCards,
    hiddenCards,
  };
}

/** Changes the state, and then emits what the journal has of it. */
function change(
  state: State,
  { random, emit }: MoveContext<AnyTypes['event']>,
  action: () => void,
): void {
  const { journal, setting } = state;
  if (journal) journal.recent = [];
  state.sampledFrom = state.listed = null;
  state.random = random;
  action();
  state.random = null;
  // Only now, since what a reader is told of a move depends on what it sees by the move's end.
  for (const entry of journal?.recent ?? [])
    emit((reader) => eventOf(setting, entry, reader) as AnyTypes['event']);
}
