// How fast the learner trains and plays, and how much memory it takes.
import { execFileSync } from 'node:child_process';
import { createGame, playGame } from 'cardtable';
import { learnedBot } from 'cardtable/learn';
import { trainBot } from 'cardtable/train';
import { DecisionWriter } from '../../../src/learn/net/decision-writer.js';
import { plainKernels } from '../../../src/learn/net/kernels.js';
import { Net } from '../../../src/learn/net/net.js';
import { simdKernels } from '../../../src/learn/net/simd.js';
import { row } from '../print.js';
import { race } from '../race.js';
import { estimate, inWords, median } from '../statistics.js';
import { type AnyBot } from './duel.js';
import { GAMES_WITH_MODELS, shippedModel } from './strength.js';

/** A decision of about the size of one in Hearts, forward and back, with its share of Adam's work. */
function learning(kernels: typeof plainKernels): (call: number) => number {
  const net = new Net({ rows: 3000, listLength: 1000 }, 1, kernels);
  const out = new DecisionWriter(net);
  const decision = out.begin();
  const sum = (subject: number, rows: number): number => {
    for (let value = 0; value < rows; value++) out.add(subject, 0, value);
    return out.endSum();
  };
  sum(0, 140);
  decision.moves = [1, 2, 3, 4, 5].map((move) => sum(move, 25));
  decision.hidden = sum(6, 60);
  const gradient = Float64Array.of(0.4, -0.1, -0.1, -0.1, -0.1);
  return (call) => {
    net.weigh(decision);
    net.value(decision);
    net.backward(decision, gradient, 0.1);
    for (let step = 0; step < 4; step++)
      net.kernels.adam((4 * call + step) % net.table.size, 0, 0.01);
    return 1;
  };
}

export function kernelSpeed(): void {
  const jobs = { plain: learning(plainKernels), simd: learning(simdKernels) };
  const ratios = Array.from({ length: 5 }, () => {
    const { plain, simd } = race(jobs, 100, 3);
    return simd.perSecond / plain.perSecond;
  });
  const ratio = estimate(ratios);
  row('the kernels beside JavaScript', `${inWords(ratio)} times`, '3 times', ratio.mean >= 3);
}

const HEARTS = { module: 'cardtable/games', name: 'hearts' };

/** Long enough that starting a worker and compiling its code count for little, as in real use. */
const SECONDS = 30;

export async function workerSpeed(): Promise<void> {
  const roundsWith = async (workers: number): Promise<number> =>
    (await trainBot(HEARTS, { seconds: SECONDS, workers })).report.rounds;
  const [ratios, alone]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    alone.push(await roundsWith(1));
    ratios.push((await roundsWith(2)) / (alone[turn] as number));
  }
  const ratio = estimate(ratios);
  row('Hearts on one thread', `${Math.round(median(alone) / SECONDS)} rounds a second`);
  row('two workers beside one', `${inWords(ratio, 2)} times`, '1.7 times', ratio.mean >= 1.7);
}

export async function moveSpeed(): Promise<void> {
  for (const rules of GAMES_WITH_MODELS) {
    const bot = learnedBot(rules, shippedModel(rules.id));
    const times: number[] = [];
    const timed: AnyBot = (input) => {
      const start = performance.now();
      const move = bot(input);
      if (input.legalMoves.length > 1) times.push(performance.now() - start);
      return move;
    };
    timed.readsEvents = true;
    const players = rules.players.min;
    for (let seed = 0; times.length < 4000; seed++)
      await playGame(createGame(rules, { players, seed }), Array(players).fill(timed), {
        maxMoves: 500,
      });
    // The first half warms it up.
    const warm = times.slice(times.length / 2);
    const time = estimate(warm);
    const figure = `${inWords(time, 2)} ms, median ${median(warm).toFixed(2)}`;
    row(`a normal move in ${rules.id}`, figure, '0.2 ms', time.mean <= 0.2);
  }
}

/** The most that a process of its own has held, in MB. */
function peakMemory(seconds: number, workers: number): number {
  const program = `
    const { trainBot } = await import('cardtable/train');
    await trainBot(${JSON.stringify(HEARTS)}, ${JSON.stringify({ seconds, workers })});
    console.log(process.resourceUsage().maxRSS / 1000);`;
  return Number(execFileSync(process.execPath, ['--eval', `(async () => {${program}})()`]));
}

export function trainingMemory(): void {
  const [short, long] = [peakMemory(10, 2), peakMemory(100, 2)];
  const figure = `${short.toFixed(0)} MB after 10 s, ${long.toFixed(0)} MB after 100 s`;
  row(
    'a process with two workers',
    figure,
    'the same, under 600',
    long < 1.15 * short && long < 600,
  );
}
