// The rules of Idiot in sentences, which follow the options in force.
import { oneOfRank } from '../../../words/texts/common-texts.js';
import type { Phrasebook } from '../../../words/phrasebook.js';
import type { Message, Value } from '../../../words/wording.js';
import type { IdiotJokersOptions } from '../options.js';
import { TEXTS } from './texts.js';

const anyOf = (ranks: readonly string[]): Value => ({ list: ranks.map(oneOfRank), joint: 'or' });

export function help(options: IdiotJokersOptions, book: Phrasebook): string[] {
  const { wild, effects, chance, joker, boundByLower = [] } = options;
  const texts = TEXTS.help;
  return [
    book.say(texts.aim),
    book.say(texts.play),
    book.paragraph(
      wild.length > 0 && [texts.wild, { cards: anyOf(wild) }],
      boundByLower.length > 0 && [texts.boundByLower, { cards: anyOf(boundByLower) }],
      ...Object.entries(effects).map(([rank, effect]): Message => [
        texts.effects[effect],
        { card: oneOfRank(rank) },
      ]),
      options.skips === 'per-card' && texts.skipsPerCard,
      texts.four,
      options.completeFour && texts.completeFour,
    ),
    ...(joker ? [book.paragraph(texts.jokers, texts.joker[joker])] : []),
    book.paragraph(
      options.voluntaryPickUp ? texts.voluntaryPickUp : texts.pickUp,
      ...(chance === 'never' ? [] : [texts.chance[chance], texts.afterChance]),
      texts.afterPickUp[options.afterPickUp],
    ),
    book.paragraph(
      texts.tableCards,
      options.handWithFaceUp && texts.handWithFaceUp,
      options.takeFaceUp && texts.takeFaceUp,
    ),
  ];
}
