// One bot against another in real games, on deals that each side of the table gets to play.
import { createGame, playGame, type Bot, type GameTypes, type Rules } from 'cardtable';
import { estimate, type Estimate } from '../statistics.js';

export type AnyBot = Bot<unknown, unknown>;

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** No bot may be tuned on these deals. */
const SEED = 'not used for tuning, 1';

export interface Duel {
  rules: Rules<GameTypes>;
  players: number;
  ours: AnyBot;
  theirs: AnyBot;
  deals: number;
  /** Of a match, it plays so many rounds. By default, all. */
  rounds?: number;
}

/** For one deal, the means over the sides. */
export interface DuelResult {
  /** Our side's points a round. */
  points: number;
  /** How many that is ahead of the others', or of the other bot's on the same deal. Above 0 is good. */
  lead: number;
  /** Our share of the win, less an even share. It is 0 for a match that is not played out. */
  win: number;
}

async function play(
  duel: Duel,
  deal: number,
  side: readonly number[],
  bot: AnyBot,
): Promise<DuelResult> {
  const { rules, players, theirs, rounds = Infinity } = duel;
  const game = createGame(rules, { players, seed: `${SEED}/${deal}` });
  const seats = [...Array(players).keys()];
  const bots = seats.map((seat) => (side.includes(seat) ? bot : theirs));
  const standing = (): { round: number; totals: number[] } => game.view(null) as never;
  const maxMoves = rounds === Infinity ? undefined : 1;
  while (!game.result && standing().round < rounds)
    await playGame(game, bots, { maxMoves, outOfTurn: true });

  const { round, totals } = standing();
  const pointsOf = (some: readonly number[]): number =>
    meanOf(some.map((seat) => totals[seat] as number)) / (game.result ? round + 1 : round);
  const lead = pointsOf(side) - pointsOf(seats.filter((seat) => !side.includes(seat)));
  const winners = game.result?.winners ?? [];
  const won = winners.filter((seat) => side.includes(seat)).length / winners.length;
  return {
    points: pointsOf(side),
    lead: rules.best === 'lowest' ? -lead : lead,
    win: winners.length > 0 ? won - side.length / players : 0,
  };
}

export async function playDuel(duel: Duel): Promise<Record<keyof DuelResult, Estimate>> {
  const { rules, players, ours, theirs, deals } = duel;
  const teams =
    rules.teamsFor?.({ players, options: rules.options?.defaults ?? {} }) ?? rules.teams;
  const sides = teams ?? Array.from({ length: players }, (_, seat) => [seat]);
  const results: DuelResult[][] = [];
  for (let deal = 0; deal < deals; deal++) {
    const ofDeal: DuelResult[] = [];
    for (const side of sides) ofDeal.push(await play(duel, deal, side, ours));
    if (players === 1) (ofDeal[0] as DuelResult).lead -= (await play(duel, deal, [0], theirs)).lead;
    results.push(ofDeal);
  }
  const of = (field: keyof DuelResult, times = 1): Estimate =>
    estimate(results.map((ofDeal) => times * meanOf(ofDeal.map((result) => result[field]))));
  return { points: of('points'), lead: of('lead'), win: of('win', 100) };
}
