// What the bots make of each of a seat's moves. Like them, it goes only by that seat's view.
import { unlessUnplayable } from '../../../../bots/guesses.js';
import { Budget } from '../../../../bots/search/budget.js';
import { Playout } from '../../../../bots/search/playout.js';
import { Scoreboard, type Candidate } from '../../../../bots/search/scoreboard.js';
import { nextTask } from '../../../../bots/waiting.js';
import { sameJson } from '../../../../engine/json.js';
import { ignoreEvent } from '../../../../engine/start.js';
import { createRandom, type LiveGame, type Seat } from '../../../../index.js';
import { oddsOf } from '../../../../learn/play/odds.js';
import type { Loaded } from '../state/bench.js';

const MOST_MOVES = 40;
const GUESSES = 100;
/** In milliseconds: how long it thinks in all, and how often it tells how far it has come. */
const [LONGEST, BETWEEN_TELLINGS] = [3000, 150];

export interface Opinion extends Candidate<unknown> {
  /** The share of its confidence that the model gives this move. */
  odds: number | undefined;
}

/** Gives the opinions again and again, best first, as more games are played out. */
export async function* opinionsOf(
  { rules, learnt }: Loaded,
  game: LiveGame,
  seat: Seat,
): AsyncGenerator<Opinion[]> {
  const [view, legalMoves, events] = [game.view(seat), game.legalMoves(seat), game.events(seat)];
  const guessWith = (seed: number): { state: unknown; random: ReturnType<typeof createRandom> } => {
    const random = createRandom(seed);
    return { state: rules.sample?.(view, { seat, random, events }), random };
  };
  const odds =
    learnt && oddsOf(rules, learnt, { seat, view, legalMoves, random: createRandom(0) } as never);
  const first = guessWith(0);
  const quickMove = game.mustMove(seat)
    ? unlessUnplayable(() => rules.quickMove?.(first.state, seat, first.random))
    : undefined;
  const opinions = legalMoves
    .map((move): Opinion => ({
      move,
      isQuickMove: sameJson(move, quickMove),
      odds: odds && (odds.find(([weighed]) => sameJson(weighed, move))?.[1] ?? 0),
      ...{ tries: 0, placings: 0, leads: 0, eliminations: 0 },
    }))
    .sort((a, b) => Number(b.isQuickMove) - Number(a.isQuickMove) || (b.odds ?? 0) - (a.odds ?? 0))
    .slice(0, MOST_MOVES);

  const scoreboard = new Scoreboard(rules, seat, game.options);
  const start = performance.now();
  for (
    let guess = 0, toldAt = start;
    guess < GUESSES && performance.now() - start < LONGEST;
    guess++
  ) {
    for (const opinion of opinions) {
      // Every move is tried on the same guesses.
      const { state, random } = guessWith(guess);
      const ending = new Playout(
        rules,
        state,
        { seat, move: opinion.move },
        { random, emit: ignoreEvent },
      ).run(new Budget(Infinity));
      if (ending !== undefined && ending !== 'unplayable') scoreboard.record(opinion, ending);
    }
    await nextTask();
    if (performance.now() - toldAt < BETWEEN_TELLINGS) continue;
    yield scoreboard.rank(opinions) as Opinion[];
    toldAt = performance.now();
  }
  yield scoreboard.rank(opinions) as Opinion[];
}
