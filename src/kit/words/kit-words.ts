import { CardGameError, type GameTypes, type Rules } from '../../index.js';
import { makeWords } from '../../words/make-words.js';
import { inWords } from '../../words/names.js';
import { tellEach } from '../../words/story.js';
import type { TranslatableWords } from '../../words/words.js';
import { wholeDisplayOf } from '../display/whole-display.js';
import { OBJECTIONS } from '../moves/objections.js';
import type { AnyDefinition } from '../types/definition.js';
import { tell } from './story.js';
import { ON_THE_TABLE, PHRASES, PLACES, STORY, type KitPhrase } from './texts.js';
import { Voice, type AnyTypes } from './voice.js';

/**
 * A kit game in English, made from its `display` and its names; `in` gives it in another language. `move` also names a move that lacks its last choices.
 * `phrases` may be given a text for the name of any zone or variable, and a table then shows that.
 *
 * @throws A `CardGameError`, `invalid-options`, if the game is not from {@link defineGame}.
 *
 * @example
 * ```ts
 * import { createGame, createHost } from 'cardtable';
 * import { kitWords } from 'cardtable/kit';
 * import { goFish } from './examples/games/go-fish.js';
 *
 * const { snapshot } = createHost(createGame(goFish, { players: 2 })).connect(0);
 * kitWords(goFish).move({ type: 'ask', target: 1, rank: '7' }, snapshot); // => 'Ask Owl: rank 7'
 * ```
 */
export function kitWords<T extends GameTypes>(
  game: Rules<T> & { readonly definition: object },
): TranslatableWords<T, KitPhrase> {
  const definition = game?.definition as AnyDefinition | undefined;
  if (typeof definition?.moves !== 'function')
    throw new CardGameError('invalid-options', 'kitWords needs a game from defineGame.');
  const display = wholeDisplayOf(definition);
  const { id, title, unit, options, presets } = display;

  const words = makeWords<AnyTypes, KitPhrase>({
    id,
    title,
    options,
    presets,
    phrases: PHRASES,
    texts: () => [
      ...display.texts(),
      ...[OBJECTIONS, ON_THE_TABLE, PLACES, STORY].flatMap(Object.values),
    ],
    speak: (book) => ({
      help: (chosen) => display.help(chosen as object).map((paragraph) => book.say(paragraph)),
      move(move, audience) {
        const voice = new Voice(display, book, audience);
        return voice.say(voice.moveOf(move.type)?.label(voice.at, move) ?? inWords(move.type));
      },
      story(events, audience) {
        // Before the deal, a table on a server has no view.
        if (events.length === 0) return [];
        const voice = new Voice(display, book, audience);
        return tellEach(events, (event, before, [next]) => tell(voice, event, before, next));
      },
      score: (n) => book.say([unit, { n }]),
    }),
  });
  return words as unknown as TranslatableWords<T, KitPhrase>;
}
