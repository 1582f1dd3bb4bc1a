/** Mau Mau, and its match: all that is said during play. */
export const MAU_MAU: Record<string, string> = {
  'Mau Mau': 'Mau-Mau',

  // The table.
  Pile: 'Défausse',
  '♣ clubs': '♣ trèfle',
  '♦ diamonds': '♦ carreau',
  '♥ hearts': '♥ cœur',
  '♠ spades': '♠ pique',
  'Wish: {suit}': 'Demandé : {suit}',
  'Penalty: {count}': 'Pénalité : {count}',
  'Any suit may follow': 'Couleur libre',
  'Follow with {suit}': 'Jouez {suit}',
  'Follow with {suit} or {rank}': 'Jouez {suit} ou {rank}',
  'last card!': 'dernière carte !',
  'mau-mau!': 'mau-mau !',
  'forgot to call': 'annonce oubliée',
  '{total} of {limit}': '{total} sur {limit}',
  '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place':
    '{n, selectordinal, one {#re} other {#e}} place',

  // Prompts and buttons.
  'Your turn: play a card.': 'À vous : jouez une carte.',
  'Play the drawn {card}, or pass.': 'Jouez la carte piochée ({card}), ou passez.',
  'You drew {card}. Play a card, or pass.': 'Vous avez pioché {card}. Jouez une carte, ou passez.',
  'The drawn {card} does not fit, so pass.': 'La carte piochée ({card}) ne convient pas : passez.',
  'Your turn: you face a penalty of {count}.':
    'À vous : une pénalité de {count, plural, one {# carte} other {# cartes}} vous attend.',
  'Your turn: you face a skip.': 'À vous : on veut vous faire sauter votre tour.',
  'You may jump in with {card}.': 'Vous pouvez intercepter avec {card}.',
  'Wish for a suit.': 'Demandez une couleur.',
  'Make a call?': 'Une annonce ?',
  'Call "last card"': '« Dernière carte »',
  'Call "mau-mau"': '« Mau-mau »',
  'Say nothing': 'Ne rien dire',
  'Play {card}': 'Jouer {card}',
  'Play {card}, call "last card"': 'Jouer {card}, dire « dernière carte »',
  'Play {card}, call "mau-mau"': 'Jouer {card}, dire « mau-mau »',
  'Play {card}, wish {suit}': 'Jouer {card}, demander {suit}',
  'Play {card}, wish {suit}, call "last card"':
    'Jouer {card}, demander {suit}, dire « dernière carte »',
  'Play {card}, wish {suit}, call "mau-mau"': 'Jouer {card}, demander {suit}, dire « mau-mau »',
  'Draw a card': 'Piocher',
  'Draw {n, plural, one {# card} other {# cards}}':
    'Piocher {n, plural, one {# carte} other {# cartes}}',
  Pass: 'Passer',
  'Miss the turn': 'Sauter son tour',
  'Lay down and win': 'Abattre et gagner',
  'Lay down and go out': 'Abattre et finir',

  // Refusals.
  '{card} must have the suit or rank of {top}.':
    'Il faut la couleur ou la valeur de {top}, et {card} n’a ni l’une ni l’autre.',
  'The wish is {suit}.': 'La couleur demandée est {suit}.',
  'A wild card cannot go on a wild card.': 'Un joker ne se pose pas sur un joker.',
  'Answer the skip with another, or miss the turn.':
    'Contrez avec une carte qui fait aussi sauter un tour, ou sautez le vôtre.',
  'Draw {count} cards.': 'Piochez {count, plural, one {# carte} other {# cartes}}.',
  'Draw {count} cards, or add to the penalty.':
    'Piochez {count, plural, one {# carte} other {# cartes}}, ou ajoutez à la pénalité.',
  'You may play only the drawn card.': 'Vous ne pouvez jouer que la carte piochée.',
  'You have drawn: now play or pass.': 'Vous avez pioché : jouez ou passez.',
  '{card} is wild, so name a suit.': '{card} est un joker : demandez une couleur.',
  'Only a wild card names a suit.': 'Seul un joker permet de demander une couleur.',
  'That call does not fit this play.': 'Cette annonce ne correspond pas à ce coup.',
  'There is nothing to draw.': 'Il n’y a rien à piocher.',
  'Play a card or draw one.': 'Jouez une carte, ou piochez.',
  'Out of turn, you may play only the other {top}.':
    'Hors de votre tour, vous ne pouvez jouer que l’autre {top}.',
  'You have not called mau-mau.': 'Vous n’avez pas annoncé « mau-mau ».',

  // Bubbles.
  'Last card!': 'Dernière carte !',
  'Mau-mau!': 'Mau-mau !',
  'Forgot to call!': 'Annonce oubliée !',
  Passed: 'Je passe',
  'Draw {n}!': '+{n} cartes !',

  // The log.
  'Round {round} began, dealt by {who}.':
    'Manche {round} : {you, select, true {vous distribuez} other {{who} distribue}}.',
  '{who} cut, and kept {cards} as a gift.':
    '{you, select, true {Vous coupez et gardez} other {{who} coupe et garde}} {cards} en cadeau.',
  'The cut showed one special card too many, so the deal started again.':
    'La coupe montre une carte spéciale de trop : on redistribue.',
  '{n, plural, one {# special card} other {# special cards}} went under the stock.':
    '{n, plural, one {# carte spéciale passe} other {# cartes spéciales passent}} sous la pioche.',
  'The pile opened with {cards}.': 'La première carte est {cards}.',
  'Any suit may follow.': 'On peut jouer n’importe quelle couleur.',
  "The stock's bottom card made the wish {suit}.": 'La carte sous la pioche impose {suit}.',
  'The top card made the wish {suit}.': 'La carte du dessus impose {suit}.',
  '{who} went out in {place}.':
    '{you, select, true {Vous terminez} other {{who} termine}} à la {place}.',
  '{who} laid down {cards}.': '{you, select, true {Vous abattez} other {{who} abat}} {cards}.',
  '{card} gives another turn and so cannot win: {who} drew {cards}.':
    '{card} fait rejouer et ne peut donc pas gagner : {you, select, true {vous piochez} other {{who} pioche}} {cards}.',
  '{card} gives another turn, so nobody goes out with it: {who} drew {cards}.':
    '{card} fait rejouer et ne permet donc pas de finir : {you, select, true {vous piochez} other {{who} pioche}} {cards}.',
  '{who} drew {cards}, as the penalty of the cards on the pile.':
    '{you, select, true {Vous piochez} other {{who} pioche}} {cards} en pénalité.',
  '{who} drew {cards}, as the penalty of {card}.':
    '{you, select, true {Vous piochez} other {{who} pioche}} {cards} à cause de la carte {card}.',
  '{who} drew {cards} for not calling "last card".':
    '{you, select, true {Vous piochez} other {{who} pioche}} {cards}, faute d’avoir annoncé « dernière carte ».',
  'The pile was shuffled into a new stock.': 'La défausse est mélangée pour refaire la pioche.',
  '{who} wished for {suit}.': '{you, select, true {Vous demandez} other {{who} demande}} {suit}.',
  '{who} called "last card".':
    '{you, select, true {Vous annoncez} other {{who} annonce}} « dernière carte ».',
  '{who} called "mau-mau".':
    '{you, select, true {Vous annoncez} other {{who} annonce}} « mau-mau ».',
  '{who} forgot to call "last card".':
    '{you, select, true {Vous oubliez} other {{who} oublie}} d’annoncer « dernière carte ».',
  'The next player faces {n, plural, one {# card} other {# cards}}.':
    'Le joueur suivant risque {n, plural, one {# carte} other {# cartes}}.',
  '{who} passed.': '{you, select, true {Vous passez} other {{who} passe}}.',
  'Play was blocked.': 'Le jeu est bloqué.',
  'Play was blocked, so the game ended.': 'Le jeu est bloqué : la partie s’arrête.',
  '{who} won the round.': '{you, select, true {Vous gagnez} other {{who} gagne}} la manche.',
  '{winners} won the round.': '{winners} {you, select, true {gagnez} other {gagnent}} la manche.',
  'Points so far: {totals}.': 'Totaux : {totals}.',
  '{who} {points}': '{who} {points}',
  '{who} went over the limit and left.':
    '{you, select, true {Vous dépassez la limite et quittez} other {{who} dépasse la limite et quitte}} la partie.',

  // The sheet.
  winner: 'victoire',
  'Went out': 'Plus de cartes',
  'Cards left': 'Cartes restantes',
  'Cards left: {sum}': 'Cartes restantes : {sum}',
  'Wild finish, × {n}': 'Fin sur un joker, × {n}',
  '{place}: {sum}': '{place} : {sum}',
  '{who} went out first.': '{you, select, true {Vous avez} other {{who} a}} fini en premier.',
  'Only {who} had cards left.': 'Il ne reste des cartes qu’à {who}.',
  'Everyone passed, with nothing left to draw.':
    'Tout le monde a passé, et il n’y a plus rien à piocher.',
  'The round reached its limit of {n, plural, one {# move} other {# moves}}.':
    'La manche a atteint sa limite de {n, plural, one {# coup} other {# coups}}.',
  'Only {who} stayed within the limit of {limit, plural, one {# point} other {# points}}.':
    'Tout le monde a dépassé la limite de {limit, plural, one {# point} other {# points}}, sauf {who}.',
  'Everyone went over the limit of {limit, plural, one {# point} other {# points}}.':
    'Tout le monde a dépassé la limite de {limit, plural, one {# point} other {# points}}.',
  'The match reached its limit of {n, plural, one {# round} other {# rounds}}.':
    'La partie a atteint sa limite de {n, plural, one {# manche} other {# manches}}.',
};
