// The rules of Idiot in sentences, which follow the options in force.
import type { Words } from '../../../index.js';
import { capitalised, listed, oneOf, paragraph } from '../../../words/english.js';
import type { IdiotEffect, IdiotOptions } from '../options.js';

const EFFECTS: Record<IdiotEffect, string> = {
  reset: 'lets any card follow',
  lower: 'must be followed by an equal or lower card',
  burn: 'burns the pile, and you play again',
  skip: 'makes the next player miss a turn',
  transparent: 'is seen through: the card under it must still be beaten',
  reverse: 'turns the order of play round',
};

const CHANCES: Record<IdiotOptions['chance'], string> = {
  never: '',
  'when-stuck': 'Or, when no card fits, take a chance:',
  always: 'Or, on any turn, take a chance:',
  'on-pick-up': 'While there is a stock, you take a chance first:',
};

const anyOf = (ranks: readonly string[]): string => listed(ranks.map(oneOf), 'or');

export function help(options: IdiotOptions): string[] {
  const { wild, effects, chance, boundByLower = [] } = options;
  return [
    'Get rid of all your cards. The last player left with any is the idiot. To begin, choose which three of your six visible cards lie face up.',
    'Play one or more cards of one rank, equal to or higher than the pile. Aces are high. Then you draw back up to three while the stock lasts.',
    paragraph(
      wild.length > 0 && `${capitalised(anyOf(wild))} goes on anything.`,
      boundByLower.length > 0 && `But ${anyOf(boundByLower)} must obey a card that asks for lower.`,
      ...Object.entries(effects).map(
        ([rank, effect]) => `${capitalised(oneOf(rank))} ${EFFECTS[effect]}.`,
      ),
      options.skips === 'per-card' && 'Each card that skips passes over one more player.',
      'Four of a rank on top burn the pile, and you play again.',
      options.completeFour && 'Anyone may complete those four out of turn.',
    ),
    paragraph(
      `If you cannot play, ${options.voluntaryPickUp ? 'or would rather not, ' : ''}pick up the pile.`,
      chance !== 'never' &&
        `${CHANCES[chance]} turn the stock's top card. If it fits it is your play, and if not you pick it up with the pile.`,
      options.afterPickUp === 'same'
        ? 'You then start a new pile.'
        : 'The next player then starts a new pile.',
    ),
    paragraph(
      'When your hand is gone, play your face-up cards, and then flip the face-down ones blind, one a turn.',
      options.handWithFaceUp &&
        'Your last cards in hand may take face-up cards of their rank along.',
      options.takeFaceUp &&
        'If you pick up while playing face-up cards, one of them goes with the pile.',
    ),
  ];
}

export const optionWords: Words['options'] = {
  effects: {
    meaning: 'What each rank does',
    choices: {
      reset: 'anything may follow',
      lower: 'go lower',
      burn: 'burns the pile',
      skip: 'skips a player',
      transparent: 'is seen through',
      reverse: 'turns play round',
    },
  },
  wild: { meaning: 'Ranks that go on anything' },
  chance: {
    meaning: "When you may try the stock's top card blind",
    choices: {
      never: 'never',
      'when-stuck': 'when no card fits',
      always: 'on any turn',
      'on-pick-up': 'before every pick-up',
    },
  },
  afterPickUp: {
    meaning: 'Who plays after a pick-up',
    choices: { next: 'the next player', same: 'the same player' },
  },
  voluntaryPickUp: { meaning: 'You may pick up although you could play' },
  takeFaceUp: { meaning: 'Down to face-up cards, you pick one up with the pile' },
  firstPlayer: { meaning: 'Who starts: lowest-card, or a seat counted from 0' },
  packs: { meaning: 'How many packs', choices: { 1: 'one', 2: 'two' } },
  stalemateAfter: { meaning: 'Moves without progress that end the game' },
  boundByLower: { meaning: 'Ranks that go on anything but must still obey "go lower"' },
  skips: {
    meaning: 'How many players a play of skip cards passes over',
    choices: { once: 'one', 'per-card': 'one for each card' },
  },
  completeFour: { meaning: 'Anyone may complete four of a rank out of turn' },
  handWithFaceUp: { meaning: 'Your last hand cards may take face-up cards of their rank along' },
};
