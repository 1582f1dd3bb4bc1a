// How a game came out. Partners are one side, and any other seat is a side by itself.
import { rankSeats, type Outcome, type Seat } from '../../index.js';
import type { Setting } from '../definition/setting.js';
import { eliminatedSeats } from '../state/seats.js';
import type { State } from '../state/state.js';

export const sideOf = ({ teams, players }: Setting, seat: Seat): readonly Seat[] =>
  teams?.find((team) => team.includes(seat))?.filter((partner) => partner < players) ?? [seat];

/** Ranks seats by the sum of their side's scores. */
export function rankSides(setting: Setting, scores: readonly number[]): Seat[][] {
  const sumOfSide = (seat: Seat): number =>
    sideOf(setting, seat).reduce((sum, partner) => sum + (scores[partner] as number), 0);
  return rankSeats(setting.teams ? setting.seats.map(sumOfSide) : scores, setting.definition.best);
}

export function isDownToOneSide(state: State): boolean {
  const { setting, eliminated } = state;
  if (eliminated.length === 0) return false;
  const gone = eliminatedSeats(state).flat();
  const staying = setting.seats.filter((seat) => !gone.includes(seat));
  return staying.every((seat) => sideOf(setting, seat).includes(staying[0] as Seat));
}

/** Sides that stay come first, and then those that went, the latest first. A side lasts as long as its last seat. */
function rankWithEliminated({ setting, totals, eliminated }: State): Seat[][] {
  const lasted = setting.seats.map(() => Infinity);
  const totalsBefore = [...totals];
  eliminated.forEach((round, number) => {
    for (const { seat, totalBefore } of round)
      [lasted[seat], totalsBefore[seat]] = [number, totalBefore];
  });
  const sideLasted = setting.seats.map((seat) =>
    Math.max(...sideOf(setting, seat).map((partner) => lasted[partner] as number)),
  );
  return rankSeats(sideLasted).flatMap((equals) => {
    const stay = sideLasted[equals[0] as Seat] === Infinity;
    return rankSides(setting, stay ? totals : totalsBefore)
      .map((place) => place.filter((seat) => equals.includes(seat)))
      .filter((place) => place.length > 0);
  });
}

/** Where a sample stops with its round, `~eliminated` tells search who is out of the match. */
export function outcomeOf(state: State): (Outcome<'finished'> & { '~eliminated'?: Seat[] }) | null {
  const { setting, ending, totals, eliminated } = state;
  if (!ending) return null;
  const ranking = eliminated.length > 0 ? rankWithEliminated(state) : rankSides(setting, totals);
  return {
    reason: 'finished',
    ranking,
    scores: totals,
    winners: ending.winners ?? ranking[0] ?? [],
    ...(ending.isUnfinished && { unfinished: true }),
    ...(ending.isUnfinished &&
      eliminated.length > 0 && { '~eliminated': eliminatedSeats(state).flat() }),
  };
}
