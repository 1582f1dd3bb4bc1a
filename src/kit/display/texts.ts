// The messages that a display is guessed with.

export const DISPLAY_TEXTS = {
  slot: '{zone} {slot}',
  fact: '{name}: {value}',
  value: '{value}',
  partner: 'partner',
  sitsOut: 'sits out',
  label: '{label} {choices}',
  told: '{who}: {label}.',
  toldWithChoices: '{who}: {label} {choices}.',
};
