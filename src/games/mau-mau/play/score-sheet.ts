// The arithmetic of a match, which needs nothing but its rounds' scores.
import { assertPosition, rankSeats, type Outcome, type Seat } from '../../../index.js';
import { allSeats } from './deal.js';
import type { MauMauMatchOptions, MauMauScoreSheet } from '../match-types.js';

type Rounds = MauMauScoreSheet['rounds'];

/** The sheet with more rounds at its foot. It is frozen, so that every view shares it and none needs a copy. */
export const withRounds = (sheet: Rounds, added: Rounds): Rounds =>
  Object.freeze([...sheet, ...added.map((scores) => Object.freeze([...scores]))]) as Rounds;

export const totalsOf = (rounds: Rounds, players: number): number[] =>
  allSeats(players).map((seat) => rounds.reduce((sum, scores) => sum + (scores[seat] ?? 0), 0));

/** A seat that has left scores no more, so its total stays above the limit. */
export const seatsStillIn = (totals: readonly number[], limit: number): Seat[] =>
  allSeats(totals.length).filter((seat) => (totals[seat] ?? 0) <= limit);

export const isMatchOver = (
  stillIn: readonly Seat[],
  roundsPlayed: number,
  { maxRounds }: MauMauMatchOptions,
): boolean => stillIn.length <= 1 || roundsPlayed >= (maxRounds ?? Infinity);

/** Ranks the seats by how long they lasted, then by fewest points. */
export function finalOutcome(rounds: Rounds, players: number, limit: number): Outcome<'finished'> {
  const scores = totalsOf(rounds, players);
  const lasted = scores.map((total, seat) =>
    total <= limit ? Infinity : rounds.filter((round) => round[seat] !== null).length,
  );
  const ranking = rankSeats(lasted).flatMap((seats) => {
    const byPoints = rankSeats(
      seats.map((seat) => scores[seat] ?? 0),
      'lowest',
    );
    return byPoints.map((places) => places.map((place) => seats[place] as Seat));
  });
  return { reason: 'finished', ranking, scores };
}

/** Refuses a sheet that no match could have written. */
export function checkRounds(rounds: Rounds, players: number, options: MauMauMatchOptions): void {
  let totals = totalsOf([], players);
  rounds.forEach((scores, index) => {
    const place = `rounds[${index}]`;
    const stillIn = seatsStillIn(totals, options.limit);
    assertPosition(
      !isMatchOver(stillIn, index, options),
      place,
      'comes after the end of the match',
    );
    assertPosition(scores.length === players, place, `must have ${players} entries`);
    const nullsAreRight = scores.every(
      (score, seat) => (score !== null) === stillIn.includes(seat),
    );
    assertPosition(nullsAreRight, place, 'must have null for exactly the seats that had left');
    totals = totalsOf([totals, scores], players);
  });
}
