import type { Seat } from '../engine/types.js';

/** A module's teams at a table of this size, with a team of its own for any seat that has none. Undefined if it has no teams. */
export function teamsAt(
  { teams }: { teams?: readonly (readonly Seat[])[] },
  players: number,
): Seat[][] | undefined {
  if (!teams) return undefined;
  const seated = teams
    .map((team) => team.filter((seat) => seat < players))
    .filter((team) => team.length > 0);
  const alone = [...Array(players).keys()].filter(
    (seat) => !seated.some((team) => team.includes(seat)),
  );
  return [...seated, ...alone.map((seat) => [seat])];
}
