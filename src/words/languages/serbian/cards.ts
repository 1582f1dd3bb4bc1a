/** The cards, the seats, and the other values that any message may have. */
export const CARDS: Record<string, string> = {
  // Cards.
  clubs: 'tref',
  diamonds: 'karo',
  hearts: 'herc',
  spades: 'pik',
  two: 'dvojka',
  three: 'trojka',
  four: 'četvorka',
  five: 'petica',
  six: 'šestica',
  seven: 'sedmica',
  eight: 'osmica',
  nine: 'devetka',
  ten: 'desetka',
  jack: 'žandar',
  queen: 'dama',
  king: 'kralj',
  ace: 'kec',
  '{rank} of {suit}': '{rank} {suit}',
  'red joker': 'crveni džoker',
  'black joker': 'crni džoker',

  // Amounts. These are in the accusative, so every sentence has its {cards} as an object.
  'a card': 'kartu',
  '{n, plural, one {# card} other {# cards}}':
    '{n, plural, one {# kartu} few {# karte} other {# karata}}',
  '{n, plural, one {# point} other {# points}}':
    '{n, plural, one {# poen} few {# poena} other {# poena}}',

  // Seats.
  you: 'ti',
  nobody: 'niko',
  Fox: 'Lisica',
  Owl: 'Sova',
  Hare: 'Zec',
  Lynx: 'Ris',
  Wren: 'Vrabac',
  Otter: 'Vidra',
  Crow: 'Vrana',
  Seal: 'Foka',
  Bear: 'Medved',
  Wolf: 'Vuk',
  'Player {n}': 'Igrač {n}',
};
