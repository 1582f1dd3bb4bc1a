// Turns the endings of playouts into a value for each move.
//
// A finished game counts by its placing, and its scores only settle what that leaves level. A round of a match counts by
// its scores, and by who is still in. Scores have no fixed scale, so they are measured against how much they vary
// in this search.
import type { Outcome, Rules } from '../../engine/rules.js';
import type { GameTypes, Seat } from '../../engine/types.js';
import { leadOfSide } from '../lead.js';
import { teamsAt } from '../teams.js';
import type { Ending } from './playout.js';

/**
 * What one standard deviation of the scores is worth, where a win is worth 1. Placings that differ by less than
 * their noise count as level too, so the scores are worth more while there have been few playouts.
 */
const SCORE_WORTH = { inFinishedGame: 0.02, inRound: 0.5, perNoise: 2 };

/**
 * The quick move's head start, in standard deviations of one playout. It is added to the sum of the move's playouts, so
 * it settles close calls while there are few, and counts for less and less as they grow.
 */
const HEAD_START = 8;

type Scoring = Pick<Rules<GameTypes>, 'best'> & Parameters<typeof teamsAt>[0];

/** A move, with the sums of its playouts. */
export interface Candidate<Move> {
  move: Move;
  isQuickMove: boolean;
  tries: number;
  placings: number;
  leads: number;
  /** How many of its rounds put the team out of the match. Their leads are not in `leads`. */
  eliminations: number;
}

/** From 0 to 1: half for winning, and half for the share of the other seats that were beaten. */
function placingOf(
  { ranking, winners = ranking[0] ?? [], scores }: Outcome,
  team: readonly Seat[],
): number {
  const win = team.filter((seat) => winners.includes(seat)).length / (winners.length || 1);
  const opponents = scores.length - team.length;
  if (opponents === 0) return win;
  const place = ranking.findIndex((group) => group.some((seat) => team.includes(seat)));
  let beaten = 0;
  ranking.forEach((group, index) => {
    for (const seat of group)
      if (!team.includes(seat) && index >= place) beaten += index > place ? 1 : 0.5;
  });
  return (win + beaten / opponents) / 2;
}

/** A game may score Infinity, which would spoil every mean. */
function leadOf({ scores }: Outcome, team: readonly Seat[]): number {
  const lead = leadOfSide(scores, team);
  return Number.isFinite(lead) ? lead : 0;
}

class Spread {
  least = Infinity;
  most = -Infinity;
  #count = 0;
  #mean = 0;
  #squares = 0;

  /** Welford's method, which stays exact for large scores that hardly differ. */
  add(value: number): void {
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    const step = value - this.#mean;
    this.#mean += step / ++this.#count;
    this.#squares += step * (value - this.#mean);
  }

  get deviation(): number {
    return Math.sqrt(this.#squares / (this.#count || 1));
  }
}

export class Scoreboard {
  readonly #rules: Scoring;
  readonly #seat: Seat;
  readonly #options: unknown;
  #team: readonly Seat[] | undefined;
  readonly #placings = new Spread();
  readonly #leads = new Spread();
  #playouts = 0;
  #rounds = 0;
  /** Above 0 if the results so far have mostly ranked high scores first, and below 0 if low ones. */
  #votesForHighest = 0;

  constructor(rules: Scoring, seat: Seat, options: unknown) {
    this.#rules = rules;
    this.#options = options;
    this.#seat = seat;
  }

  record(candidate: Candidate<unknown>, ending: Ending): void {
    let placing = ending as number;
    let lead = 0;
    let isEliminated = false;
    if (typeof ending !== 'number') {
      const { scores, ranking, unfinished, '~eliminated': gone = [] } = ending;
      const team = (this.#team ??= teamsAt(this.#rules, scores.length, this.#options)?.find(
        (seats) => seats.includes(this.#seat),
      ) ?? [this.#seat]);
      isEliminated = team.every((seat) => gone.includes(seat));
      if (isEliminated) placing = placingOf({ ...ending, winners: [] }, team);
      else placing = unfinished ? evenPlacing(team, scores.length, gone) : placingOf(ending, team);
      lead = leadOf(ending, team);
      if (unfinished) this.#rounds++;
      const scoreOf = (group: readonly Seat[] = []): number => scores[group[0] ?? 0] ?? 0;
      this.#votesForHighest += Math.sign(scoreOf(ranking[0]) - scoreOf(ranking.at(-1))) || 0;
    }
    candidate.tries++;
    candidate.placings += placing;
    if (isEliminated) candidate.eliminations++;
    else candidate.leads += lead;
    this.#playouts++;
    this.#placings.add(placing);
    this.#leads.add(lead);
  }

  /** The candidates, best first. */
  rank<Move>(candidates: readonly Candidate<Move>[]): Candidate<Move>[] {
    const { best = this.#votesForHighest < 0 ? 'lowest' : 'highest' } = this.#rules;
    const spreadOfLeads = this.#leads.deviation;
    const noise = this.#placings.deviation / Math.sqrt(candidates[0]?.tries || 1);
    const shareOfRounds = this.#rounds / (this.#playouts || 1);
    const { inFinishedGame, inRound, perNoise } = SCORE_WORTH;
    const worth =
      spreadOfLeads === 0 ? 0 : inFinishedGame + inRound * shareOfRounds + perNoise * noise;
    const worthOfPoint = ((best === 'lowest' ? -1 : 1) * worth) / (spreadOfLeads || 1);
    const headStart = HEAD_START * Math.hypot(this.#placings.deviation, worth);
    // Points are of no use to a team that is out, so such a round counts as the worst that was seen.
    const worstLead = best === 'lowest' ? this.#leads.most : this.#leads.least;

    const valueOf = ({
      isQuickMove,
      tries,
      placings,
      leads,
      eliminations,
    }: Candidate<Move>): number =>
      tries === 0
        ? -Number.MAX_VALUE
        : (placings +
            worthOfPoint * (leads + eliminations * worstLead) +
            (isQuickMove ? headStart : 0)) /
          tries;
    return [...candidates].sort(
      (a, b) => valueOf(b) - valueOf(a) || Number(b.isQuickMove) - Number(a.isQuickMove),
    );
  }
}

/** The placing that a team has on average among equals, once it has beaten the seats that are `gone`. */
function evenPlacing(team: readonly Seat[], players: number, gone: readonly Seat[]): number {
  const ownGone = gone.filter((seat) => team.includes(seat)).length;
  const win = (team.length - ownGone) / (players - gone.length);
  const shareGone = (gone.length - ownGone) / (players - team.length || 1);
  return (win + 0.5 + shareGone / 2) / 2;
}
