// The messages that a display is guessed with.

export const DISPLAY_TEXTS = {
  slot: '{zone} {slot}',
  fact: '{name}: {value}',
  value: '{value}',
  partner: 'partner',
  sitsOut: 'sits out',
  lastOneLeft: 'Nobody else is left in the game.',
  lowestWins: 'After {n, plural, one {one round} other {# rounds}}, the lowest total wins.',
  highestWins: 'After {n, plural, one {one round} other {# rounds}}, the highest total wins.',
  label: '{label} {choices}',
  told: '{who}: {label}.',
  toldWithChoices: '{who}: {label} {choices}.',
};
