import {
  createRandom,
  type BotInput,
  type Card,
  type CardLike,
  type MoveContext,
  type Rules,
} from '../index.js';
import { readMoves } from './definition/chain.js';
import { checkDefinition, playerRange } from './definition/check-definition.js';
import { checkDisplay } from './definition/check-display.js';
import type { Move, MoveSpec } from './definition/move-spec.js';
import { settingOfView, settingsOf, type Conditions } from './definition/setting.js';
import { blame } from './mistakes.js';
import { objectionTo } from './moves/check.js';
import { legalMoves } from './moves/list.js';
import { nextChoice } from './moves/next-choice.js';
import { OBJECTIONS } from './moves/objections.js';
import { moveSchemaOf } from './moves/schema.js';
import { applyMove } from './play/apply.js';
import { auditOf, type Audit } from './play/audit.js';
import { copyState } from './play/copy.js';
import { outcomeOf } from './play/outcome.js';
import { quickMove, randomMove } from './play/playout.js';
import { practiceOf, type Practice } from './play/practice.js';
import { readPosition } from './play/positions/read-position.js';
import { repeatsFor } from './play/repeats.js';
import { dealFirstRound, noteStart } from './play/rounds.js';
import { sample } from './play/sample.js';
import { allCards, hiddenCards, view } from './play/view.js';
import { toPosition } from './play/positions/write-position.js';
import { ActionLog } from './secrets/action-log.js';
import { eventOf } from './secrets/events.js';
import { emptyState } from './state/rules-table.js';
import { mustMove, type State } from './state/state.js';
import type { ZoneDeclarations } from './types/declarations.js';
import type { AnyDefinition, GameDefinition, KitGame } from './types/definition.js';
import type { KitView } from './types/json.js';
import type { MoveDefinitions, MoveOf } from './types/moves.js';

/** The types of any kit game, as the kit's own code sees them. */
export interface AnyTypes {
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
    checkDisplay(given, moves);
  } catch (error) {
    throw blame(typeof given?.id === 'string' ? given.id : 'A game', 'definition', error);
  }
  const own = Object.freeze({ ...given });
  return { ...compile(own, moves), definition: own } as never;
}

/** A kit game's rule module, with the hooks that only the library calls. */
export interface CompiledGame extends Rules<AnyTypes> {
  nextChoice(view: KitView, begun: Partial<Move>): ReturnType<typeof nextChoice>;
  /** For bots. */
  '~repeatsFor'(input: BotInput<KitView, Move>): (move: Move) => boolean;
  /** For `checkRules`. */
  '~audit': Audit;
  /** For bots that learn. */
  '~practice': Practice;
}

function compile(definition: AnyDefinition, moves: Map<string, MoveSpec>): CompiledGame {
  const { id, version, options, zones, deck, teams, teamsFor } = definition;
  const settingFor = settingsOf(definition, moves);
  const guesses = new WeakMap<KitView, State>();

  function begin(context: Conditions): State {
    const state = emptyState(settingFor(context));
    state.log = new ActionLog();
    return state;
  }

  const sampleView: CompiledGame['sample'] = (seen, { seat, random }) =>
    sample(settingOfView(settingFor, seen), seen, seat, random);

  return {
    id,
    players: playerRange(definition),
    ...(version !== undefined && { version }),
    ...(options && { options }),
    best: definition.best ?? 'highest',
    ...(teams && { teams }),
    ...(teamsFor && { teamsFor }),
    setup(context) {
      const state = begin(context);
      change(state, context, () => dealFirstRound(state));
      return state;
    },
    fromPosition(position, context) {
      const state = begin(context);
      const stacked = readPosition(state, position);
      change(state, context, () =>
        stacked ? dealFirstRound(state, stacked) : noteStart(state, true),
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
    sample: sampleView,
    // It names its `sample`, so that search does not use it on the states of a module that replaces that.
    clone: Object.assign((state: State) => copyState(state), { '~sample': sampleView }),
    nextChoice(seen, begun) {
      const { seat } = seen;
      if (seat === null || seen.turn === null)
        return { reason: 'not-now', message: OBJECTIONS.noMove };
      // A seat's choices do not depend on what it cannot see, so any guess at that will do.
      const guess =
        guesses.get(seen) ?? sample(settingOfView(settingFor, seen), seen, seat, createRandom(0));
      if (Object.isFrozen(seen)) guesses.set(seen, guess);
      return nextChoice(guess, seat, begun);
    },
    ...(definition.quickMove && { quickMove }),
    ...([...moves.values()].some((spec) => spec.isLastResort) && {
      isLastResort: (move: Move) => moves.get(move?.type)?.isLastResort === true,
    }),
    randomMove,
    allCards,
    hiddenCards,
    '~repeatsFor': (input) => repeatsFor(settingOfView(settingFor, input.view), input),
    '~audit': auditOf(moves),
    '~practice': practiceOf(settingFor),
  };
}

/** Changes the state, and then emits what the action log has of it. */
function change(
  state: State,
  { random, emit }: MoveContext<AnyTypes['event']>,
  action: () => void,
): void {
  const { log, setting } = state;
  if (log) log.recent = [];
  state.sampledFrom = state.listed = null;
  state.random = random;
  action();
  state.random = null;
  // Only now, since what a reader is told of a move depends on what it sees by the move's end.
  for (const entry of log?.recent ?? [])
    emit((reader) => eventOf(setting, entry, reader) as AnyTypes['event']);
}
