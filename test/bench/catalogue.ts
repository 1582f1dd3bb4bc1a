// The kit games of the catalogue: how fast they list moves, how their quick moves do, and `pokerHand`.
import { createRequire } from 'node:module';
import {
  Card,
  createGame,
  createRandom,
  fisherYates,
  playGame,
  simulate,
  type Bot,
  type GameTypes,
  type Rules,
} from 'cardtable';
import { catalogue, pokerHand } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { row } from './print.js';
import { race } from './race.js';
import { estimate, inWords, median } from './statistics.js';

const GAMES = catalogue.filter((rules) => 'definition' in rules) as unknown as Rules<GameTypes>[];

const LISTINGS = 5000;

/** Random play that does not give up, which in a patience would be no match at all. */
const chanceBot =
  (rules: Rules<GameTypes>): Bot<unknown, unknown> =>
  ({ legalMoves, random }) => {
    const onward = legalMoves.filter((move) => !rules.isLastResort?.(move));
    return random.pick(onward.length > 0 ? onward : legalMoves);
  };

/** Times the listing on a fresh guess at each position, since a running game keeps the list that it has made. */
async function listingTimes(rules: Rules<GameTypes>): Promise<number[]> {
  const times: number[] = [];
  const timed =
    (bot: Bot<unknown, unknown>): Bot<unknown, unknown> =>
    (input) => {
      const state = rules.sample?.(input.view, input);
      const start = performance.now();
      rules.legalMoves(state, input.seat);
      times.push(performance.now() - start);
      return bot(input);
    };
  const { min, max } = rules.players;
  for (let seed = 0; times.length < LISTINGS; seed++) {
    const players = seed % 4 < 2 ? min : max;
    const bot = timed(seed % 2 === 0 ? quickBot(rules) : chanceBot(rules));
    await playGame(createGame(rules, { players, seed }), Array(players).fill(bot), {
      maxMoves: 250,
    });
  }
  return times;
}

export async function catalogueListing(): Promise<void> {
  for (const rules of GAMES) {
    const times = (await listingTimes(rules)).sort((a, b) => a - b);
    const p99 = times[Math.floor(0.99 * times.length)] ?? NaN;
    const figure = `median ${median(times).toFixed(3)} ms, 99% within ${p99.toFixed(2)} ms`;
    row(`listing moves in ${rules.id}`, figure, '2 ms', p99 < 2);
  }
}

const MATCHES = 100;
/** These have so much luck that a hundred matches say little. */
const MORE_MATCHES: Record<string, number> = { holdem: 1000, 'go-fish': 1000 };
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

/** One side of quick moves against the fewest others that the game allows, who play at random. */
async function againstChance(rules: Rules<GameTypes>): Promise<void> {
  const players = Math.max(2, rules.players.min);
  const sideSize = rules.teams?.[0]?.length ?? 1;
  const isOurs = (bot: number): boolean => rules.teams?.[0]?.includes(bot) ?? bot === 0;
  const bots = Array.from({ length: players }, (_, bot) =>
    isOurs(bot) ? quickBot(rules) : chanceBot(rules),
  );
  const games = MORE_MATCHES[rules.id] ?? MATCHES;
  const report = await simulate(rules, { bots, games, seed: 'quick', maxMoves: 20_000 });
  const { rate = NaN, interval: [low, high] = [NaN, NaN] } = report.bots[0] ?? {};
  const even = sideSize / players;
  const figure = `wins ${percent(rate)} (${percent(low)} to ${percent(high)})`;
  row(`quick move in ${rules.id}`, figure, `over ${percent(even)}`, low > even);
}

/** A game for one has no opponent, so both play the same deals, and their scores are compared. */
async function besideChance(rules: Rules<GameTypes>): Promise<void> {
  async function scoreOf(bot: Bot<unknown, unknown>, seed: number): Promise<number> {
    const game = createGame(rules, { players: 1, seed });
    await playGame(game, [bot], { maxMoves: 1000 });
    const giveUp = game.legalMoves(0).find((move) => rules.isLastResort?.(move));
    if (giveUp) game.play(0, giveUp);
    return game.result?.scores[0] ?? NaN;
  }
  const leads: number[] = [];
  for (let seed = 0; seed < MATCHES; seed++)
    leads.push((await scoreOf(quickBot(rules), seed)) - (await scoreOf(chanceBot(rules), seed)));
  const lead = estimate(leads);
  const figure = `scores ${inWords(lead)} more`;
  row(`quick move in ${rules.id}`, figure, 'more', lead.mean > lead.margin);
}

export async function catalogueQuickMoves(): Promise<void> {
  for (const rules of GAMES) await (rules.players.min > 1 ? againstChance : besideChance)(rules);
}

export function pokerSpeed(): void {
  const require = createRequire(import.meta.url);
  const phe = require('phe') as { evaluateCards(cards: string[]): number };
  const { Hand } = require('pokersolver') as { Hand: { solve(cards: string[]): unknown } };
  const random = createRandom('poker');
  const hands = Array.from({ length: 1000 }, () => {
    const cards = [...Card.all];
    fisherYates(cards, random);
    return cards.slice(0, 7).map(({ code }) => code);
  });
  const asOraclesWrite = hands.map((codes) =>
    codes.map((code) => code.slice(0, -1).replace('10', 'T') + code.slice(-1).toLowerCase()),
  );
  const each =
    <Hand>(list: Hand[], evaluate: (hand: Hand) => unknown) =>
    (): number =>
      list.filter((hand) => evaluate(hand) !== undefined).length;
  const timings = race(
    {
      pokerHand: each(hands, (hand) => pokerHand(hand)),
      pokersolver: each(asOraclesWrite, (hand) => Hand.solve(hand)),
      phe: each(asOraclesWrite, (hand) => phe.evaluateCards(hand)),
    },
    1,
    15,
  );
  for (const [name, { perSecond }] of Object.entries(timings)) {
    const figure = `${(1e6 / perSecond).toFixed(2)} µs`;
    const target = name === 'pokerHand' ? undefined : 'pokerHand no slower';
    row(`seven cards by ${name}`, figure, target, timings.pokerHand.perSecond >= perSecond);
  }
}
