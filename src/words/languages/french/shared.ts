/** What several of our games say alike. */
export const SHARED: Record<string, string> = {
  Hand: 'Main',
  Stock: 'Pioche',
  'Order reversed': 'Sens inversé',
  'Out!': 'Fini !',
  'Play turns round!': 'Changement de sens !',
  'Skipped!': 'Tour sauté !',
  'Your turn: no card fits.': 'À vous : aucune carte ne convient.',
  'You do not have {card}.': 'Vous n’avez pas {card}.',
  'You have a card that fits, so you must play.':
    'Vous avez une carte qui convient : vous devez jouer.',

  // The log.
  '{who} played {cards}.': '{you, select, true {Vous jouez} other {{who} joue}} {cards}.',
  '{who} drew {cards}.': '{you, select, true {Vous piochez} other {{who} pioche}} {cards}.',
  '{who} missed a turn.': '{you, select, true {Vous sautez votre} other {{who} saute son}} tour.',
  '{who} went out.': '{you, select, true {Vous n’avez} other {{who} n’a}} plus de cartes.',
  'The order of play turned round.': 'Le jeu change de sens.',

  // The rules.
  '{rank, select, 8 {an 8} J {a jack} Q {a queen} K {a king} A {an ace} other {a {rank}}}':
    '{rank, select, Q {une dame} other {un {rank}}}',
  '{card} makes the next player miss a turn.': '{card} fait sauter son tour au joueur suivant.',
  '{card} turns the order of play round.': '{card} change le sens du jeu.',

  // The form.
  'Special cards': 'Cartes spéciales',
  'What each rank does': 'L’effet de chaque valeur',
  'skips a player': 'saute un joueur',
  'turns play round': 'change le sens',
  Packs: 'Paquets',
  'How many packs': 'Le nombre de paquets de cartes',
  'Hand size': 'Cartes en main',
  Stalemate: 'Partie bloquée',
  'First player': 'Premier joueur',
  'Who starts': 'Qui commence',
  'seat 1': 'place 1',
  'seat 2': 'place 2',
  'seat 3': 'place 3',
  'seat 4': 'place 4',
  'seat 5': 'place 5',
  'seat 6': 'place 6',
  'seat 7': 'place 7',
  'seat 8': 'place 8',
  'seat 9': 'place 9',
  'seat 10': 'place 10',
};
