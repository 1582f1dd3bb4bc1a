// What the kit says of any game, in English.

/** The names of the short texts that the table of a kit game needs. */
export type KitPhrase =
  | 'card'
  | 'cards'
  | 'exactly'
  | 'between'
  | 'atLeast'
  | 'seat'
  | 'zone'
  | 'choose'
  | 'confirm'
  | 'mayMove'
  | 'round'
  | 'useButtons';

export const PHRASES: Record<KitPhrase, string> = {
  card: '{move}: choose a card.',
  cards: '{move}: choose cards.',
  exactly: '{move}: choose {min} cards.',
  between: '{move}: choose {min} to {max} cards.',
  atLeast: '{move}: choose {min} or more cards.',
  seat: '{move}: choose a player.',
  zone: '{move}: choose a place.',
  choose: '{move}: choose {name}.',
  confirm: 'Confirm your move, or choose again.',
  mayMove: 'You may move now, out of turn.',
  round: 'Round {round}',
  useButtons: 'Choose your move with a button.',
};

export const ON_THE_TABLE = {
  number: '{move}: choose a number from {min} to {max}.',
  more: '{move}…',
  areYouSure: '{move}: are you sure?',
  yes: 'Yes',
  item: '{why} {points}',
  gain: '{why} +{points}',
};

export const PLACES = {
  shared: 'the {zone}',
  yours: 'your {zone}',
  theirs: 'their {zone}',
  owned: "{owner}'s {zone}",
};

export const STORY = {
  sealed: '{who} {you, select, true {choose} other {chooses}} in secret.',
  goes: '{cards} {n, plural, one {goes} other {go}} to {place}.',
  gets: '{who} {you, select, true {get} other {gets}} {cards}.',
  getsFrom: '{who} {you, select, true {get} other {gets}} {cards} from {giver}.',
  takes: '{who} {you, select, true {take} other {takes}} {cards} from {place}.',
  goesUnder: '{cards} {n, plural, one {goes} other {go}} under {place}.',
  shuffled: '{place} is shuffled.',
  shows: '{place} shows {cards}.',
  turnsUp: '{place} turns up {cards}.',
  scores: '{who} {you, select, true {score} other {scores}} {points}.',
  scoresFor: '{who} {you, select, true {score} other {scores}} {points} ({why}).',
  allScore: '{players} score {points}.',
  allScoreFor: '{players} score {points} ({why}).',
  scoredSo: '{sentence} ({points})',
  outOfRound: '{who} {you, select, true {are} other {is}} out of this round.',
  outOfGame: '{who} {you, select, true {are} other {is}} out of the game.',
  roundEnds: 'Round {round} ends with these scores: {scores}.',
  seatScore: '{who} {score}',
};
