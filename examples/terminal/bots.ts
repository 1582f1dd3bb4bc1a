import { searchBot, type Bot } from 'cardtable';
import { botFor, learnedBot, type Level } from 'cardtable/learn';
import { UsageError, findBot, type Offering } from '../common/catalogue.js';

const LEVELS: Level[] = ['easy', 'normal', 'strong'];
const NAMES = [...LEVELS, 'random', 'quick'];

/** The strong level thinks against the clock. In a game that must replay, it counts its playouts instead. */
export async function chooseBot(
  offering: Offering,
  name: string,
  mustReplay: boolean,
): Promise<Bot<unknown, unknown>> {
  const { rules, bot, model } = offering;
  if (!NAMES.includes(name))
    throw new UsageError(
      `There is no bot "${name.slice(0, 40)}". The bots are: ${NAMES.join(', ')}.`,
    );
  const level = LEVELS.find((any) => any === name);
  if (!level) return findBot(offering, name);
  if (level === 'strong' && mustReplay)
    return model ? learnedBot(rules, await model(), { level }) : searchBot(rules);
  return botFor({ rules, bot, model }, level);
}
