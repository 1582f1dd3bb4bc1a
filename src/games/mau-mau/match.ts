// Rounds of Mau Mau follow one another, and their scores add up. A seat whose total goes above the
// limit leaves, and the match ends when at most one seat is left, or after `maxRounds`.
import * as v from 'valibot';
import {
  assertPosition,
  defineRules,
  type Card,
  type Emit,
  type MoveContext,
  type OptionRules,
  type Outcome,
  type Rules,
  type Schema,
  type Seat,
  type SetupContext,
} from '../../index.js';
import { cloneFor } from '../common/cloning.js';
import { integerIn, wholeNumber } from '../common/schemas.js';
import { apply } from './play/apply.js';
import { quickMove } from './bot/bot.js';
import { check } from './play/check.js';
import { allSeats, deal, emptyRound } from './play/deal.js';
import type {
  MauMauMatchEvent,
  MauMauMatchOptions,
  MauMauMatchTypes,
  MauMauScoreSheet,
} from './match-types.js';
import { legalMoves, moveSchema } from './play/moves.js';
import { MISFITS, assertOption, limitedTo, optionFields, optionRules } from './options.js';
import { packFor, pointsOf } from './play/pack.js';
import { positionFields, readPosition, toPosition } from './play/position.js';
import type { MauMauPreset } from './presets.js';
import { cloneRound, endingOf, result, shownHands, type Round } from './play/round.js';
import {
  checkRounds,
  finalOutcome,
  isMatchOver,
  seatsStillIn,
  totalsOf,
  withRounds,
} from './play/score-sheet.js';
import type { MauMauEnding, MauMauEvent } from './types.js';
import { allCards, hiddenCards, sample, view } from './play/view.js';

interface Match extends MauMauScoreSheet {
  options: MauMauMatchOptions;
  round: Round;
  totals: number[];
  /** A sample ends with its round, so that search looks no further. */
  isSample?: true;
  /** The cards that the last move showed under `showHands`. They have been dealt again, but its events name them. */
  justShown?: Card[];
}

type Context = MoveContext<MauMauMatchEvent>;

// These are made by pure calls, so that a bundler can drop the match from an app that has none.
const matchOptions = (): OptionRules<MauMauMatchOptions, MauMauPreset> => ({
  defaults: { ...optionRules.defaults, limit: 81, maxRounds: null },
  presets: optionRules.presets,
  inEverySave: [...optionRules.inEverySave, 'limit'],
  schema: v.object({ ...optionFields, limit: wholeNumber, maxRounds: v.nullable(integerIn(1)) }),
  fit(chosen, table) {
    const { limit, maxRounds } = chosen;
    const options = { ...optionRules.fit(chosen, table), limit, maxRounds };
    const pack = packFor(options);
    const canEnd = options.winnerPoints > 0 || pack.cards.some((card) => pointsOf(pack, card) > 0);
    assertOption(canEnd || Boolean(options.maxRounds), MISFITS.endless);
    return options;
  },
  forStrangers: (options) => ({
    ...options,
    ...optionRules.forStrangers(options),
    maxRounds: limitedTo(1000, 'maxRounds', options.maxRounds),
  }),
});

const positionSchema = (): Schema =>
  v.object({
    ...positionFields,
    dealer: v.optional(wholeNumber),
    rounds: v.optional(v.array(v.array(v.nullish(integerIn(-Number.MAX_SAFE_INTEGER))))),
  });

const nextSeatIn = (seats: readonly Seat[], from: Seat): Seat =>
  seats.find((seat) => seat >= from) ?? seats[0] ?? 0;

const sheetOf = ({ dealer, rounds }: MauMauScoreSheet): MauMauScoreSheet => ({ dealer, rounds });

function dealRound(match: Match, context: Context): Match {
  context.emit({ type: 'round', round: match.rounds.length, dealer: match.dealer });
  deal(match.round, match.dealer, context);
  return match;
}

/** Passes on a round's events, but for its `end`, which in a match means the end of the match. */
const withoutEnd =
  (emit: Emit<MauMauMatchEvent>): Emit<MauMauEvent> =>
  (event) => {
    if (typeof event === 'function' || event.type !== 'end') emit(event);
  };

function closeRound(match: Match, outcome: Outcome<MauMauEnding>, context: Context): void {
  const { options, round } = match;
  const players = round.hands.length;
  const scores = outcome.scores.map((score, seat) => (round.seated.includes(seat) ? score : null));
  match.rounds = withRounds(match.rounds, [scores]);
  const totals = (match.totals = totalsOf([match.totals, scores], players));
  context.emit({
    type: 'round-end',
    reason: outcome.reason,
    winners: outcome.ranking[0] ?? [],
    scores,
    totals,
    ...shownHands(round),
  });

  const stillIn = seatsStillIn(totals, options.limit);
  for (const seat of round.seated)
    if (!stillIn.includes(seat)) context.emit({ type: 'leave', seat });
  if (isMatchOver(stillIn, match.rounds.length, options))
    return context.emit({ type: 'end', reason: 'finished' });

  if (options.showHands) match.justShown = round.hands.flatMap((hand) => hand.cards);
  match.dealer = nextSeatIn(stillIn, match.dealer + 1);
  match.round = emptyRound(options, players, stillIn);
  dealRound(match, context);
}

function fromPosition(
  position: MauMauMatchTypes['positionInput'],
  { options, players }: SetupContext<MauMauMatchOptions, MauMauMatchEvent>,
): Match {
  const { rounds = [] } = position;
  checkRounds(rounds, players, options);
  const totals = totalsOf(rounds, players);
  const stillIn = seatsStillIn(totals, options.limit);
  const isOver = isMatchOver(stillIn, rounds.length, options);
  // A finished match keeps its last round on the table.
  const seated = isOver
    ? allSeats(players).filter((seat) => rounds.at(-1)?.[seat] !== null)
    : stillIn;

  const { dealer = nextSeatIn(seated, options.dealer) } = position;
  assertPosition(seated.includes(dealer), 'dealer', 'must be a seat that is still in');
  const round = readPosition(emptyRound(options, players, seated), position);
  assertPosition(
    isOver === (endingOf(round) !== null),
    'rounds',
    'must end the match if the round is over, and only then',
  );
  return { options, round, dealer, rounds: withRounds([], rounds), totals };
}

const sampleMatch: Rules<MauMauMatchTypes & { state: Match }>['sample'] = (
  seen,
  { random, events },
) => {
  const { options, dealer, rounds } = seen;
  const round = sample(seen, random, events);
  return { options, round, dealer, rounds, totals: [], isSample: true };
};

/** The score sheet is replaced whole when it changes, so the two can share it. */
const cloneMatch = (match: Match): Match => ({ ...match, round: cloneRound(match.round) });

/**
 * The rules of a Mau Mau match: rounds of {@link mauMau} until at most one seat is under the limit.
 *
 * @example
 * ```ts
 * import { createGame, playGame } from 'cardtable';
 * import { mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
 *
 * const match = createGame(mauMauMatch, { players: 2, options: { limit: 50 } });
 * const result = await playGame(match, [mauMauBot, mauMauBot]);
 * result?.scores.some((total) => total > 50); // => true
 * ```
 */
export const mauMauMatch: Rules<MauMauMatchTypes> = /* @__PURE__ */ defineRules<
  MauMauMatchTypes & { state: Match }
>({
  id: 'mau-mau-match',
  players: { min: 2, max: 10 },
  options: /* @__PURE__ */ matchOptions(),
  best: 'lowest',
  setup(context) {
    const { options, players } = context;
    const sheet = { dealer: options.dealer, rounds: [], totals: totalsOf([], players) };
    return dealRound({ options, round: emptyRound(options, players), ...sheet }, context);
  },
  turn: ({ round }) => round.turn,
  legalMoves: ({ round }, seat) => legalMoves(round, seat),
  apply(match, seat, move, context) {
    match.justShown = undefined;
    apply(match.round, seat, move, { random: context.random, emit: withoutEnd(context.emit) });
    const outcome = result(match.round);
    if (outcome && !match.isSample) closeRound(match, outcome, context);
  },
  result({ round, rounds, options, isSample }) {
    const outcome = result(round);
    if (!outcome) return null;
    return isSample
      ? { ...outcome, reason: 'finished', unfinished: true }
      : finalOutcome(rounds, round.hands.length, options.limit);
  },
  view: (match, reader) =>
    Object.assign(view(match.round, reader), sheetOf(match), { options: match.options }),
  moveSchema,
  check: ({ round }, seat, move) => check(round, seat, move),
  positionSchema: /* @__PURE__ */ positionSchema(),
  fromPosition,
  toPosition: (match) => ({ ...toPosition(match.round), ...sheetOf(match) }),
  sample: sampleMatch,
  clone: /* @__PURE__ */ cloneFor(sampleMatch, cloneMatch),
  quickMove: ({ round }, seat, random) => quickMove(round, seat, random),
  allCards: ({ round }) => allCards(round),
  hiddenCards: ({ round, justShown = [] }, reader) =>
    hiddenCards(round, reader).filter((card) => !justShown.includes(card)),
});
