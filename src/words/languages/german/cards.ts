/** The cards, the seats, and the other values that any message may have. */
export const CARDS: Record<string, string> = {
  // Cards.
  clubs: 'Kreuz',
  diamonds: 'Karo',
  hearts: 'Herz',
  spades: 'Pik',
  two: 'Zwei',
  three: 'Drei',
  four: 'Vier',
  five: 'Fünf',
  six: 'Sechs',
  seven: 'Sieben',
  eight: 'Acht',
  nine: 'Neun',
  ten: 'Zehn',
  jack: 'Bube',
  queen: 'Dame',
  king: 'König',
  ace: 'Ass',
  '{rank} of {suit}': '{suit}-{rank}',
  'red joker': 'roter Joker',
  'black joker': 'schwarzer Joker',

  // Amounts.
  'a card': 'eine Karte',
  '{n, plural, one {# card} other {# cards}}': '{n, plural, one {# Karte} other {# Karten}}',
  '{n, plural, one {# point} other {# points}}': '{n, plural, one {# Punkt} other {# Punkte}}',

  // Seats.
  you: 'du',
  nobody: 'niemand',
  Fox: 'Fuchs',
  Owl: 'Eule',
  Hare: 'Hase',
  Lynx: 'Luchs',
  Wren: 'Spatz',
  Otter: 'Otter',
  Crow: 'Krähe',
  Seal: 'Robbe',
  Bear: 'Bär',
  Wolf: 'Wolf',
  'Player {n}': 'Spieler {n}',
};
