// How well the learner does on games that it was not tuned on, and how strong the shipped models are.
import { readFileSync, readdirSync } from 'node:fs';
import type { GameTypes, Rules } from 'cardtable';
import { catalogue, hearts } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { learnedBot, type Level, type Model } from 'cardtable/learn';
import { trainBot } from 'cardtable/train';
import { heartsYardstick } from '../bots/yardsticks.js';
import { row } from '../print.js';
import { inWords, type Estimate } from '../statistics.js';
import { playDuel, type AnyBot } from './duel.js';
import { GAMES as KEPT_OUT } from './kept-out/index.js';

const MODELS = new URL('../../../models/', import.meta.url);

export const shippedModel = (id: string): Model =>
  JSON.parse(readFileSync(new URL(`${id}.json`, MODELS), 'utf8'));

export const GAMES_WITH_MODELS = catalogue.filter(({ id }) =>
  readdirSync(MODELS).includes(`${id}.json`),
) as unknown as Rules<GameTypes>[];

const meanOf = (estimates: readonly Estimate[]): Estimate => ({
  mean: estimates.reduce((sum, { mean }) => sum + mean, 0) / estimates.length,
  margin: Math.hypot(...estimates.map(({ margin }) => margin)) / estimates.length,
});

const LEVELS = [
  { settings: { level: 'normal' }, games: 1200, aim: 3 },
  { settings: { level: 'strong', milliseconds: 10 }, games: 240, aim: 7 },
] as const;

/** A minute's training on one thread, and then whole games against the game's sensible player. */
export async function keptOutGames(): Promise<void> {
  const wins = LEVELS.map((): Estimate[] => []);
  for (const { rules: given, players, sensible } of KEPT_OUT) {
    const rules = given as unknown as Rules<GameTypes>;
    const { model, report } = await trainBot(rules, { seconds: 60, players, seed: 'kept out' });
    row(`${rules.id} for ${players}`, `${report.rounds.toLocaleString('en')} rounds`);
    for (const [index, { settings, games }] of LEVELS.entries()) {
      const ours = learnedBot(rules, model, settings);
      const { win } = await playDuel({
        rules,
        players,
        ours,
        theirs: sensible,
        deals: games / players,
      });
      wins[index]?.push(win);
      const figure = `${inWords(win)} points over an even share of ${games} games`;
      row(`  ${settings.level}`, figure, 'not clearly behind', win.mean + win.margin >= 0);
    }
  }
  LEVELS.forEach(({ settings, aim }, index) => {
    const mean = meanOf(wins[index] as Estimate[]);
    row(`the mean, ${settings.level}`, inWords(mean), `${aim}`, mean.mean >= aim);
  });
}

/** Points in first rounds against three yardsticks, where 6.5 is even. */
export async function learnedHearts(): Promise<void> {
  const rules = hearts as unknown as Rules<GameTypes>;
  for (const [settings, deals, aim] of [
    [{ level: 'normal' }, 1000, 4.5],
    [{ level: 'strong', milliseconds: 100 }, 50, 3.5],
  ] as const) {
    const ours = learnedBot(rules, shippedModel('hearts'), settings);
    const theirs = heartsYardstick as AnyBot;
    const { points } = await playDuel({ rules, players: 4, ours, theirs, deals, rounds: 1 });
    const figure = `${inWords(points)} points in ${4 * deals} rounds`;
    row(`Hearts, ${settings.level}`, figure, `${aim} at most`, points.mean <= aim);
  }
}

const levelOf = (rules: Rules<GameTypes>, level: Level): AnyBot =>
  learnedBot(rules, shippedModel(rules.id), { level });

/** The points that one bot is ahead of another in first rounds, with the fewest players. */
async function compare(
  rules: Rules<GameTypes>,
  name: string,
  [ours, theirs]: [AnyBot, AnyBot],
  rounds: number,
): Promise<void> {
  const players = rules.players.min;
  const deals = Math.round(rounds / (rules.teams?.length ?? players));
  const { lead } = await playDuel({ rules, players, ours, theirs, deals, rounds: 1 });
  const figure = `${inWords(lead, 2)} points in ${rounds} rounds`;
  row(`${rules.id}, ${name}`, figure, 'clearly ahead', lead.mean > lead.margin);
}

/** A round of these has hundreds of moves. */
const LONG_ROUNDS = ['cheat'];

export async function normalLevels(): Promise<void> {
  for (const rules of GAMES_WITH_MODELS) {
    const normal = levelOf(rules, 'normal');
    const rounds = LONG_ROUNDS.includes(rules.id) ? 120 : 1200;
    await compare(rules, 'normal over the quick move', [normal, quickBot(rules)], rounds);
    await compare(rules, 'normal over easy', [normal, levelOf(rules, 'easy')], rounds / 2);
  }
}

export async function strongLevels(): Promise<void> {
  for (const rules of GAMES_WITH_MODELS) {
    const [rounds, limit] = LONG_ROUNDS.includes(rules.id)
      ? [60, { milliseconds: 100 }]
      : [300, {}];
    const strong = learnedBot(rules, shippedModel(rules.id), { level: 'strong', ...limit });
    await compare(rules, 'strong over normal', [strong, levelOf(rules, 'normal')], rounds);
  }
}
