import { APP_TEXTS } from '../app/texts.js';
import { createGame } from '../engine/create-game.js';
import type { LiveGame } from '../engine/game.js';
import { SETTINGS, refuseAt } from '../engine/input/read.js';
import type { AnyRules } from '../engine/rules.js';
import { requireRules } from '../engine/start.js';
import type { Reader } from '../engine/types.js';
import { isCardGameError } from '../errors.js';
import { cleaverWords } from '../games/cleaver/index.js';
import { idiotWords } from '../games/idiot/index.js';
import { mauMauWords } from '../games/mau-mau/index.js';
import { wholeDisplayOf } from '../kit/display/whole-display.js';
import { kitLook } from '../kit/look/kit-look.js';
import type { AnyDefinition } from '../kit/types/definition.js';
import type { AnyView } from '../kit/types/json.js';
import { zonesOf } from '../look/places.js';
import type { Look, Scene } from '../look/types.js';
import { createRandom, type Random } from '../random/random.js';
import { commonTexts } from '../words/texts/common-texts.js';
import { withoutReports } from '../words/dictionary.js';
import { declaredTextsOf, phrasebookOf } from '../words/make-words.js';
import { DEAL_PROBLEMS, SERVER_PROBLEMS } from '../words/texts/server-texts.js';
import { PLAIN_TEXTS, tableWords } from '../words/texts/table-texts.js';
import type { Language } from '../words/wording.js';
import type { Words } from '../words/words.js';

/** For each number of players and each preset, games are played until they have had so many moves. */
const MOVES_PLAYED = 400;
/** A shorter game counts as so many, since starting one costs as much. */
const LEAST_COUNTED = 10;

/** A rule module has no words in it, so that a bundle of rules needs no formatter. Ours are found by their ids. */
const OUR_WORDS = new Map<string, object>([
  ['idiot', idiotWords],
  ['idiot-jokers', idiotWords],
  ['cleaver', cleaverWords],
  ['mau-mau', mauMauWords],
  ['mau-mau-match', mauMauWords],
]);

/** A language that has every text, as itself, and notes each that it is asked for. */
function listening(asked: Set<string>): Language {
  const texts = new Proxy<Record<string, string>>(
    {},
    {
      getOwnPropertyDescriptor: (_, text) => (
        asked.add(String(text)),
        { value: text, configurable: true }
      ),
      get: (_, text) => text,
    },
  );
  // A plain text with braces in it is no translation of itself.
  return withoutReports({ locale: 'und', texts });
}

function sceneOf(game: LiveGame, seat: Reader, since: number): Scene {
  const { turn, result, moveCount, revision } = game;
  const seats = Array.from({ length: game.players }, () => ({
    name: '',
    bot: true,
    connected: true,
  }));
  const seen = {
    view: game.view(seat),
    legalMoves: game.legalMoves(seat),
    events: game.events(seat, since),
  };
  return { seat, seats, turn, result, moveCount, revision, deadline: null, picked: [], ...seen };
}

/** Draws the scene, and then each step of some way to a move, since a half-made move has texts of its own. */
function clickThrough(look: Look, words: Words<never, string>, scene: Scene, random: Random): void {
  for (let steps = 0, picked = scene.picked; steps < 5; steps++) {
    const layout = look.draw({ ...scene, picked }, words as never);
    const zones = zonesOf(layout);
    const things = [...zones, ...zones.flatMap(({ cards }) => cards), ...layout.seats];
    const clicks = [...(layout.buttons ?? []), ...things.filter(({ click }) => click?.offered)];
    const picks = clicks.flatMap(({ click }) => (click?.pick ? [click.pick] : []));
    if (picks.length === 0) return;
    picked = random.pick(picks);
  }
}

/** Every card of the game's own, whether or not a game ever shows it. */
function nameCards(game: LiveGame, rules: AnyRules, words: Words): void {
  const display = wholeDisplayOf((rules as AnyRules & { definition: AnyDefinition }).definition);
  const setting = display.settingOf(game.view(null) as AnyView);
  for (const { code } of setting.pack.distinct) {
    const face = display.card(setting, code);
    if (face) phrasebookOf(words).name(face.name);
  }
}

function playThrough(
  game: LiveGame,
  rules: AnyRules,
  words: Words,
  look: Look | undefined,
  most: number,
): void {
  const random = createRandom(game.seed).fork('texts');
  words.help(game.options);
  for (let told = 0; ;) {
    const seat = game.turn ?? 0;
    for (const reader of new Set([seat, random.int(game.players)])) {
      const scene = sceneOf(game, reader, told);
      words.story(scene.events, scene);
      look?.callouts?.(scene.events, scene, words);
      for (const event of scene.events) look?.roundEnd?.(event, scene, words);
      if (look) clickThrough(look, words as never, scene, random);
      if (scene.legalMoves.length > 0) words.move(random.pick(scene.legalMoves), scene);
    }
    if (game.result || game.moveCount === most) return;
    told = game.eventCount;
    const moves = game.legalMoves(seat);
    const onward = moves.filter((move) => !rules.isLastResort?.(move));
    game.play(seat, random.pick(onward.length > 0 && game.moveCount < most - 1 ? onward : moves));
  }
}

/** Null where the game does not take these options for so many players. */
function tryToStart(
  rules: AnyRules,
  players: number,
  options: object,
  seed: number,
): LiveGame | null {
  try {
    return createGame(rules, { players, options, seed }) as unknown as LiveGame;
  } catch (error) {
    if (isCardGameError(error) && error.code === 'invalid-options') return null;
    throw error;
  }
}

/** One option at a time, with each value that is known for it: on and off, its `choices`, and its least and most. */
function variations({ options }: AnyRules, words: Words): object[] {
  return Object.entries(options?.defaults ?? {}).flatMap(([name, usual]: [string, unknown]) => {
    const { choices = {}, min, max } = words.options?.[name] ?? {};
    const named = Object.keys(choices).map((key) =>
      typeof usual === 'number' ? Number(key) : key,
    );
    const values = typeof usual === 'boolean' ? [!usual] : [...named, min, max];
    return values.filter((value) => value !== undefined).map((value) => ({ [name]: value }));
  });
}

function textsInPlay(rules: AnyRules, english: Words, look: Look | undefined): Set<string> {
  const asked = new Set<string>();
  const words = english.in?.(listening(asked)) ?? english;
  for (const players of new Set([rules.players.min, rules.players.max])) {
    for (const options of variations(rules, english)) {
      const game = tryToStart(rules, players, options, 0);
      if (!game) continue;
      words.help(game.options);
      nameCards(game, rules, words);
    }
    for (const preset of [undefined, ...Object.keys(rules.options?.presets ?? {})]) {
      for (let left = MOVES_PLAYED; left > 0;) {
        const game = tryToStart(rules, players, { preset }, left);
        if (!game) break;
        if (left === MOVES_PLAYED) nameCards(game, rules, words);
        playThrough(game, rules, words, look, left);
        left -= Math.max(LEAST_COUNTED, game.moveCount);
      }
    }
  }
  return asked;
}

/** A number, a rank's letter or a bare `{value}` is the same in every language. */
const needsTranslating = (text: string): boolean =>
  /\p{L}/u.test(text) && !/^([JQKA]|\{\w+\})$/.test(text);

const sortedList = (texts: Iterable<string>): string[] =>
  [...new Set(texts)].filter(needsTranslating).sort();

/**
 * Every English text that a game's words can show, as a sorted list: the keys of a {@link Language}. Those of the kit and
 * of card names are among them. It reads the definition and plays seeded games, so a `say` that those never reach is
 * missed. With no game it gives the texts of the table and of the app.
 *
 * @throws A `CardGameError`, `invalid-options`, for a module that is neither a kit game nor one of ours.
 *
 * @example
 * ```ts
 * import { textsOf } from 'cardtable/testing';
 * import { hearts } from './examples/games/hearts.js';
 *
 * textsOf(hearts).includes('Follow suit.'); // => true
 * textsOf().includes('Your turn.'); // => true
 * ```
 */
export function textsOf(game?: AnyRules): string[] {
  if (game === undefined) {
    // A language's own rules join its lists, so `and` is not one of its texts.
    const { and, ...others } = tableWords;
    return sortedList([
      ...(Object.values(others) as string[]),
      ...[PLAIN_TEXTS, SERVER_PROBLEMS, DEAL_PROBLEMS, APP_TEXTS].flatMap(Object.values),
      ...commonTexts(),
    ]);
  }
  requireRules(game);
  const look = 'definition' in game ? (kitLook(game) as unknown as Look) : undefined;
  const words = (look?.words ?? OUR_WORDS.get(game.id)) as Words | undefined;
  if (!words)
    refuseAt(
      SETTINGS,
      ['game'],
      'must be a kit game, Idiot, Mau Mau or Cleaver, as no other has words',
    );
  // Our own games declare all their texts, and a kit game's functions can give any.
  return sortedList([...declaredTextsOf(words), ...(look ? textsInPlay(game, words, look) : [])]);
}
