/** The cards, the seats, and the other values that any message may have. */
export const CARDS: Record<string, string> = {
  // Cards.
  clubs: 'trèfle',
  diamonds: 'carreau',
  hearts: 'cœur',
  spades: 'pique',
  two: 'deux',
  three: 'trois',
  four: 'quatre',
  five: 'cinq',
  six: 'six',
  seven: 'sept',
  eight: 'huit',
  nine: 'neuf',
  ten: 'dix',
  jack: 'valet',
  queen: 'dame',
  king: 'roi',
  ace: 'as',
  '{rank} of {suit}': '{rank} de {suit}',
  'red joker': 'joker rouge',
  'black joker': 'joker noir',

  // Amounts.
  'a card': 'une carte',
  '{n, plural, one {# card} other {# cards}}': '{n, plural, one {# carte} other {# cartes}}',
  '{n, plural, one {# point} other {# points}}': '{n, plural, one {# point} other {# points}}',

  // Seats.
  you: 'vous',
  nobody: 'personne',
  Fox: 'Renard',
  Owl: 'Hibou',
  Hare: 'Lièvre',
  Lynx: 'Lynx',
  Wren: 'Moineau',
  Otter: 'Loutre',
  Crow: 'Corbeau',
  Seal: 'Phoque',
  Bear: 'Ours',
  Wolf: 'Loup',
  'Player {n}': 'Joueur {n}',
};
