/** Cleaver. */
export const CLEAVER: Record<string, string> = {
  Cleaver: 'Cleaver',

  // The table.
  Captured: 'Prises',
  black: 'noir',
  red: 'rouge',
  empty: 'vide',
  locked: 'verrouillée',
  barricaded: 'barricadée',
  'captures {count}': 'prend {count, plural, one {# carte} other {# cartes}}',
  '{n} captured': '{n, plural, one {# prise} other {# prises}}',
  'All the cards have been placed.': 'Toutes les cartes sont posées.',
  'None of the cards that were left could be placed.':
    'Aucune des cartes restantes ne peut être posée.',

  // Prompts and moves.
  'Your turn: place {card}.': 'À vous : posez {card}.',
  'Your turn: barricade a border cell.': 'À vous : barricadez une case du bord.',
  'Barricade {cell}': 'Barricader {cell}',
  'Place {card} on {cell}': 'Poser {card} en {cell}',
  'Place {card} on {cell}, capturing {n}':
    'Poser {card} en {cell} et prendre {n, plural, one {# carte} other {# cartes}}',

  // Refusals.
  'First place your barricades.': 'Posez d’abord vos barricades.',
  'You have no barricade to place.': 'Vous n’avez pas de barricade à poser.',
  'A barricade goes on a border cell.': 'Une barricade se pose sur une case du bord.',
  '{card} can only cover a card of its own rank.':
    '{card} ne peut couvrir qu’une carte de même valeur.',
  '{cell} is locked.': 'La case {cell} est verrouillée.',
  '{cell} is barricaded.': 'La case {cell} est barricadée.',
  'A border cell takes only a card that completes a line, and {card} does not.':
    'Une case du bord n’accepte qu’une carte qui complète une ligne, ce que {card} ne fait pas.',

  // Bubbles and the log.
  'A line: {n} captured!': 'Une ligne : {n, plural, one {# prise} other {# prises}} !',
  'Three of a rank: {n} captured!': 'Un brelan : {n, plural, one {# prise} other {# prises}} !',
  'Blocked!': 'Blocage !',
  '{who} barricaded {cell}.':
    '{you, select, true {Vous barricadez} other {{who} barricade}} {cell}.',
  '{who} placed {card} on {cell}.':
    '{you, select, true {Vous posez} other {{who} pose}} {card} en {cell}.',
  '{who} placed {card} on {cell}, and captured {cards}.':
    '{you, select, true {Vous posez {card} en {cell} et prenez} other {{who} pose {card} en {cell} et prend}} {cards}.',
  '{who} placed {card} on {cell}, locking it.':
    '{you, select, true {Vous posez} other {{who} pose}} {card} en {cell}, ce qui verrouille la case.',
  '{who} placed {card} on {cell}, locking it, and captured {cards}.':
    '{you, select, true {Vous posez {card} en {cell}, verrouillez la case et prenez} other {{who} pose {card} en {cell}, verrouille la case et prend}} {cards}.',
  'It made the line {line}.': 'Cela forme la ligne {line}.',
  'It was the third of its rank there.': 'C’est la troisième carte de cette valeur sur la case.',
  '{who} could not place a card, which ends the game.':
    '{you, select, true {Vous ne pouvez} other {{who} ne peut}} poser aucune carte, ce qui met fin à la partie.',
  '{who} could not place a card.':
    '{you, select, true {Vous ne pouvez} other {{who} ne peut}} poser aucune carte.',

  // The rules.
  'Capture more cards than the other player. One of you has the black cards, and the other the red.':
    'Prenez plus de cartes que votre adversaire. L’un a les cartes noires, l’autre les rouges.',
  'First take turns to put {n, plural, one {# barricade} other {# barricades}} each on the border. No card can ever go there.':
    'D’abord, chacun pose à tour de rôle {n, plural, one {# barricade} other {# barricades}} sur le bord. Aucune carte ne pourra y aller.',
  'You play with the seer: both hands, and the top card of each stock, are open.':
    'Vous jouez avec le voyant : les deux mains et la première carte de chaque pioche sont visibles.',
  'On your turn, place the card that you drew on an empty cell of the centre, or on a card of its rank there.':
    'À votre tour, posez la carte piochée sur une case vide du centre, ou sur une carte de même valeur qui s’y trouve.',
  'On your turn, place either of your two cards on an empty cell of the centre, or on a card of its rank there.':
    'À votre tour, posez l’une de vos deux cartes sur une case vide du centre, ou sur une carte de même valeur qui s’y trouve.',
  'Only the top card of a cell counts.': 'Seule la carte du dessus d’une case compte.',
  'Three cards of one suit side by side are a line: in a row, a column or a diagonal through the middle.':
    'Trois cartes voisines de même enseigne (♣ ♦ ♥ ♠) forment une ligne : en rangée, en colonne ou sur une diagonale qui passe par le milieu.',
  'Three cards of one suit side by side are a line: in a row, a column or any diagonal.':
    'Trois cartes voisines de même enseigne (♣ ♦ ♥ ♠) forment une ligne : en rangée, en colonne ou sur n’importe quelle diagonale.',
  'A line captures every card on its cells. The third card of a rank on one cell captures that cell.':
    'Une ligne prend toutes les cartes de ses cases. La troisième carte d’une même valeur sur une case prend cette case.',
  'A border cell takes only a card that completes a line. That card stays, scores for nobody, and locks the cell.':
    'Une case du bord n’accepte qu’une carte qui complète une ligne. Cette carte y reste, ne compte pour personne et verrouille la case.',
  'The game ends when all cards are placed, or at once when a player is blocked and cannot place one.':
    'La partie s’arrête quand toutes les cartes sont posées, ou dès qu’un joueur est bloqué et ne peut pas poser.',
  'A player who is blocked, and cannot place a card, is passed over. The game ends when neither can place one.':
    'Un joueur bloqué, qui ne peut pas poser de carte, passe son tour. La partie s’arrête quand aucun des deux ne peut poser.',

  // The form.
  Barricades: 'Barricades',
  'Border cells that each player closes first, up to 8':
    'Les cases du bord que chacun ferme d’abord, 8 au plus',
  'The seer': 'Le voyant',
  'Both hands, and the top card of each stock, are open':
    'Les deux mains et la première carte de chaque pioche sont visibles',
  'Cards to choose from': 'Les cartes parmi lesquelles on choisit',
  one: '1',
  two: '2',
  'When blocked': 'En cas de blocage',
  'A player who cannot place a card': 'Un joueur qui ne peut pas poser de carte',
  'ends the game': 'met fin à la partie',
  'is passed over': 'passe son tour',
  'Short diagonals': 'Diagonales courtes',
  'Diagonals that miss the middle cell are lines':
    'Les diagonales qui évitent la case du milieu forment aussi des lignes',
};
