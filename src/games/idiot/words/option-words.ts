import type { Words } from '../../../index.js';
import { seatChoices } from '../../common/seat-choices.js';

export const optionWords: Words['options'] = {
  effects: {
    label: 'Special cards',
    meaning: 'What each rank does',
    choices: {
      reset: 'anything may follow',
      lower: 'go lower',
      burn: 'burns the pile',
      skip: 'skips a player',
      transparent: 'is seen through',
      reverse: 'turns play round',
    },
    rare: true,
  },
  wild: { label: 'Wild ranks', meaning: 'Ranks that go on anything', rare: true },
  chance: {
    label: 'Taking a chance',
    meaning: "When you may try the stock's top card blind",
    choices: {
      never: 'never',
      'when-stuck': 'when no card fits',
      always: 'on any turn',
      'on-pick-up': 'before every pick-up',
    },
  },
  afterPickUp: {
    label: 'After a pick-up',
    meaning: 'Who plays after a pick-up',
    choices: { next: 'the next player', same: 'the same player' },
    rare: true,
  },
  voluntaryPickUp: { label: 'Free pick-up', meaning: 'You may pick up although you could play' },
  takeFaceUp: {
    label: 'Face-up pick-up',
    meaning: 'Down to face-up cards, you pick one up with the pile',
    rare: true,
  },
  firstPlayer: {
    label: 'First player',
    meaning: 'Who starts',
    choices: { 'lowest-card': 'whoever has the lowest card', .../* @__PURE__ */ seatChoices(10) },
    rare: true,
  },
  packs: { label: 'Packs', meaning: 'How many packs', choices: { 1: 'one', 2: 'two' }, rare: true },
  stalemateAfter: {
    label: 'Stalemate',
    meaning: 'Moves without progress that end the game',
    min: 1,
    max: 5000,
    rare: true,
  },
  boundByLower: {
    label: 'Wild ranks that go lower',
    meaning: 'Ranks that go on anything but must still obey "go lower"',
    rare: true,
  },
  skips: {
    label: 'Skips',
    meaning: 'How many players a play of skip cards passes over',
    choices: { once: 'one', 'per-card': 'one for each card' },
    rare: true,
  },
  completeFour: {
    label: 'Completing four',
    meaning: 'Anyone may complete four of a rank out of turn',
  },
  handWithFaceUp: {
    label: 'Hand with face-up cards',
    meaning: 'Your last hand cards may take face-up cards of their rank along',
    rare: true,
  },
  joker: {
    label: 'Jokers',
    meaning: 'What a joker does, besides going on anything',
    choices: {
      reverse: 'turns play round',
      transparent: 'nothing more',
      skip: 'skips a player',
      burn: 'burns the pile',
      'pick-up': 'forces a pick-up',
    },
  },
};
