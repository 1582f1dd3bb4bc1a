// The rules of Mau Mau in sentences, which follow the options in force.
import { isCardCode } from '../../../index.js';
import { oneOfRank } from '../../../words/texts/common-texts.js';
import type { Phrasebook } from '../../../words/phrasebook.js';
import { nested, type Message, type Value } from '../../../words/wording.js';
import type { MauMauMatchOptions } from '../match-types.js';
import type { MauMauOptions } from '../presets.js';
import { TEXTS } from './texts.js';

type Sentences = Parameters<Phrasebook['paragraph']>;

/** "a 7" or "the 2♣", for a key of `effects`. */
const oneOf = (key: string): Value =>
  isCardCode(key) ? nested([TEXTS.help.theCard, { card: { card: key } }]) : oneOfRank(key);

function turns(options: MauMauOptions): Sentences {
  const texts = TEXTS.help;
  const draw = options.voluntaryDraw ? texts.voluntaryDraw : texts.draw;
  return [
    texts.aim,
    options.drawUntilFit ? draw.untilFit : draw.one,
    texts.afterDraw[options.afterDraw],
    options.jumpIn && texts.jumpIn,
    options.forPlaces && texts.forPlaces.aim,
  ];
}

function specialCards(options: MauMauOptions): Sentences {
  const texts = TEXTS.help;
  const { openingWild = 'own-suit', forPlaces } = options;
  const effects = Object.values(options.effects);
  const hasPenalties = effects.some((effect) => effect.startsWith('draw-'));
  return [
    ...Object.entries(options.effects).map(([key, effect]): Message => [
      forPlaces && effect === 'play-again' ? texts.forPlaces.playAgain : texts.effects[effect],
      { card: oneOf(key) },
    ]),
    effects.includes('wild') && (options.wildOnWild ? texts.wildOnWild : texts.noWildOnWild),
    effects.includes('wild') && openingWild !== 'own-suit' && texts.openingWild[openingWild],
    hasPenalties && options.stackPenalties && texts.stackPenalties,
    hasPenalties && (options.penaltyEndsTurn ? texts.penaltyEndsTurn : texts.penaltyKeepsTurn),
    effects.includes('skip') && options.skipDefence && texts.skipDefence,
  ];
}

function calls({
  lastCardCall,
  forgottenCall = 2,
  wildFinish,
  forPlaces,
}: MauMauOptions): Sentences {
  const texts = forPlaces ? TEXTS.help.forPlaces : TEXTS.help;
  return [
    lastCardCall && [texts.lastCardCall, { n: forgottenCall }],
    wildFinish === 'lay-down' && texts.layDown,
  ];
}

function scoring(options: MauMauOptions & Partial<MauMauMatchOptions>): Sentences {
  const { points, winnerPoints, wildFinish, forPlaces, limit, maxRounds } = options;
  const texts = TEXTS.help;
  const worths = Object.entries({ J: 10, Q: 10, K: 10, A: 1, ...points }).map(([rank, worth]) =>
    nested([texts.worth, { card: oneOfRank(rank), points: `${worth}` }]),
  );
  return [
    [(forPlaces ? texts.forPlaces : texts).points, { worths: { list: worths } }],
    [texts.winnerPoints, { n: winnerPoints }],
    forPlaces && texts.forPlaces.laterOut,
    wildFinish !== 'plain' && texts.doubles,
    wildFinish === 'lay-down' && texts.trebles,
    limit !== undefined && [texts.limit, { limit }],
    maxRounds ? [texts.maxRounds, { n: maxRounds }] : null,
  ];
}

export const help = (options: MauMauOptions, book: Phrasebook): string[] =>
  [turns, specialCards, calls, scoring]
    .map((topic) => book.paragraph(...topic(options)))
    .filter(Boolean);
