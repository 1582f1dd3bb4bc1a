import type { GameEntry } from '../../game-list.js';
import type { AnyRules, Bot, GameTypes, Rules } from '../../index.js';
import type { Look } from '../../look/types.js';
import { loadLook, mayHaveOwnLook } from '../../ui/looks/own-looks.js';
import { phrasebookOf } from '../../words/make-words.js';
import { APP_TEXTS } from '../texts.js';

export type AnyBot = Bot<unknown, unknown>;

/** A game with all that the app needs to play it. */
export interface OfferedGame {
  rules: Rules<GameTypes>;
  look: Look;
  bot: AnyBot | undefined;
  model: GameEntry['model'];
  /** The preset that stands for its usual rules; empty if none does. */
  usualPreset: string;
  /** Options that the app sets unless the player does. */
  usualOptions: object;
}

/** What Idiot, Mau Mau and Cleaver have beside their rules. */
type OwnParts = [modules: AnyRules[], bot: unknown, usualOptions?: object];

/** For the games that share a look with another. */
const TITLES = new Map<string, string>([
  ['idiot-jokers', APP_TEXTS.idiotWithJokers],
  ['mau-mau-match', APP_TEXTS.mauMauMatch],
]);

/** The same words under another title, in whichever language they are put. */
const retitled = (words: Look['words'], title: string): Look['words'] => ({
  ...words,
  title: phrasebookOf(words).name(title),
  in: (language) => retitled(words.in?.(language) ?? words, title),
});

async function loadOwnParts(id: string): Promise<OwnParts> {
  if (id.startsWith('idiot')) {
    const { idiot, idiotWithJokers, idiotBot } = await import('../../games/idiot/index.js');
    return [[idiot, idiotWithJokers], idiotBot];
  }
  if (id.startsWith('mau-mau')) {
    const { mauMau, mauMauMatch, mauMauBot } = await import('../../games/mau-mau/index.js');
    return [[mauMau, mauMauMatch], mauMauBot, { showHands: true }];
  }
  const { cleaver, cleaverBot } = await import('../../games/cleaver/index.js');
  return [[cleaver], cleaverBot];
}

export async function offer({ rules, look, bot, model }: GameEntry): Promise<OfferedGame> {
  const [shown, [modules, ownBot, usualOptions = {}]] = await Promise.all([
    look ?? loadLook(rules),
    mayHaveOwnLook(rules) ? loadOwnParts(rules.id) : ([[], undefined] as OwnParts),
  ]);
  // A user's module may have the same id, and quite other views.
  if (!modules.some(({ view }) => view === rules.view))
    return { rules, look: shown, bot, model, usualPreset: '', usualOptions: {} };
  const title = look ? undefined : TITLES.get(rules.id);
  return {
    rules,
    look: title ? { ...shown, words: retitled(shown.words, title) } : shown,
    bot: bot ?? (ownBot as AnyBot),
    model,
    usualPreset: Object.keys(rules.options?.presets ?? {})[0] ?? '',
    usualOptions,
  };
}
