// Tries moves that are not listed, to find a `check` hook that accepts too much.
import { judgeMove } from '../engine/input/judge.js';
import { isPlainObject, sameJson } from '../engine/json.js';
import type { GameTypes, Seat } from '../engine/types.js';
import { ensure, show } from './breach.js';
import type { Trial } from './checks.js';
import { auditOf } from './coverage.js';

/** A word that no game is likely to know. */
const NONSENSE = 'banana';
/** In each position. */
const MOST_NUMBERS_TRIED = 8;

/** A move as an outline in which a list is only its length. */
const outlineOf = (move: unknown): unknown =>
  JSON.parse(
    JSON.stringify(move, (_, value: unknown) => (Array.isArray(value) ? value.length : value)),
  );

/** Of the candidates, those that the rules accept and do not list, each as the rules would make it. */
function unlistedButAccepted<T extends GameTypes>(
  { rules, game, shadow }: Trial<T>,
  seat: Seat,
  candidates: readonly unknown[],
): { given: unknown; move: T['move'] }[] {
  const listed = game.legalMoves(seat);
  return candidates
    .filter((given) => game.check(seat, given).ok && !listed.includes(given))
    .map((given) => ({ given, move: judgeMove(rules, shadow.state, seat, listed, given).move }))
    .filter(({ move }) => !listed.includes(move));
}

/** An unlisted move may differ from a listed one only in the entries of a list, such as of cards, or by a kit game's `.number`. */
function ensureLikeListed<T extends GameTypes>(
  { rules, game }: Trial<T>,
  seat: Seat,
  move: unknown,
): void {
  const hasNumber = auditOf(rules)?.hasNumber(move);
  // What follows a number may depend on it, so there only the type must be listed.
  const isLike = (other: unknown): boolean =>
    hasNumber
      ? (other as { type: string }).type === (move as { type: string }).type
      : sameJson(outlineOf(other), outlineOf(move));
  ensure(
    game.legalMoves(seat).some(isLike),
    'moves',
    () =>
      `check accepts ${show(move)} from seat ${seat}, though no such move is listed (see allowUnlistedMoves)`,
  );
}

/** Tries moves from other turns, and gives those that are accepted but not listed. */
export function acceptedProbes<T extends GameTypes>(
  trial: Trial<T>,
  seat: Seat,
  allowUnlisted: boolean,
): T['move'][] {
  const { random, probes } = trial;
  const tried = probes.slice(0, 6).map(() => random.pick(probes));
  const accepted = unlistedButAccepted(trial, seat, tried);
  if (!allowUnlisted) for (const { move } of accepted) ensureLikeListed(trial, seat, move);
  return accepted.map(({ given }) => given);
}

/** In a kit game, the listed moves that have a `.number`, each with any other that its range offers. */
export function withUnlistedNumbers<T extends GameTypes>(
  { rules, game, shadow, random }: Trial<T>,
  seat: Seat,
): T['move'][] {
  const audit = auditOf(rules);
  return game
    .legalMoves(seat)
    .filter((move) => audit?.hasNumber(move))
    .slice(0, MOST_NUMBERS_TRIED)
    .map((move) => audit?.withAnyNumbers(shadow.state, seat, move, random))
    .filter((move) => game.check(seat, move).ok);
}

/** Tries a listed move with an unknown word in it, and with another move's type or fields. */
export function checkMadeUpMoves<T extends GameTypes>(
  trial: Trial<T>,
  seat: Seat,
  allowUnlisted: boolean,
): void {
  const { game, random, probes } = trial;
  const model = random.pick(game.legalMoves(seat));
  const other = random.pick(probes);
  const madeUp: unknown[] = typeof model === 'string' ? [NONSENSE] : [];

  if (isPlainObject(model)) {
    const wordKeys = Object.keys(model).filter((key) => typeof model[key] === 'string');
    madeUp.push(...wordKeys.map((key) => ({ ...model, [key]: NONSENSE })));
    if (wordKeys.includes('type')) {
      // No game means to accept this, even one that takes unlisted moves.
      const unknownType = { ...model, type: NONSENSE };
      ensure(
        unlistedButAccepted(trial, seat, [unknownType]).length === 0,
        'moves',
        () => `check accepts ${show(unknownType)} from seat ${seat}, though no move has that type`,
      );
      if (isPlainObject(other) && other.type !== model.type) {
        madeUp.push(
          { ...model, type: other.type },
          { ...other, type: model.type },
          { ...other, ...model },
        );
      }
    }
  }
  if (allowUnlisted) return;
  for (const { move } of unlistedButAccepted(trial, seat, madeUp))
    ensureLikeListed(trial, seat, move);
}
