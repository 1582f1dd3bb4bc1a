import type { Seat } from '../engine/types.js';

type Teams = readonly (readonly Seat[])[] | undefined;

interface HasTeams {
  teams?: Teams;
  teamsFor?(table: { players: number; options: never }): Teams;
}

/** A module's teams at this table, with a team of its own for any seat that has none. Undefined if it has no teams. */
export function teamsAt(rules: HasTeams, players: number, options: unknown): Seat[][] | undefined {
  const teams = rules.teamsFor
    ? rules.teamsFor({ players, options: options as never })
    : rules.teams;
  if (!teams) return undefined;
  const seated = teams
    .map((team) => team.filter((seat) => seat < players))
    .filter((team) => team.length > 0);
  const alone = [...Array(players).keys()].filter(
    (seat) => !seated.some((team) => team.includes(seat)),
  );
  return [...seated, ...alone.map((seat) => [seat])];
}
