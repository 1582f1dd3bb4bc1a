/** Cleaver. */
export const CLEAVER: Record<string, string> = {
  Cleaver: 'Cleaver',

  // The table.
  Captured: 'Erobert',
  black: 'Schwarz',
  red: 'Rot',
  empty: 'leer',
  locked: 'gesperrt',
  barricaded: 'verbarrikadiert',
  'captures {count}': 'erobert {count, plural, one {# Karte} other {# Karten}}',
  '{n} captured': '{n} erobert',
  'All the cards have been placed.': 'Alle Karten sind gelegt.',
  'None of the cards that were left could be placed.': 'Keine der übrigen Karten lässt sich legen.',

  // Prompts and moves.
  'Your turn: place {card}.': 'Du bist dran: Leg {card}.',
  'Your turn: barricade a border cell.': 'Du bist dran: Verbarrikadiere ein Randfeld.',
  'Barricade {cell}': '{cell} verbarrikadieren',
  'Place {card} on {cell}': '{card} auf {cell} legen',
  'Place {card} on {cell}, capturing {n}':
    '{card} auf {cell} legen und {n, plural, one {# Karte} other {# Karten}} erobern',

  // Refusals.
  'First place your barricades.': 'Setz zuerst deine Barrikaden.',
  'You have no barricade to place.': 'Du hast keine Barrikade zu setzen.',
  'A barricade goes on a border cell.': 'Eine Barrikade gehört auf ein Randfeld.',
  '{card} can only cover a card of its own rank.':
    '{card} darf nur auf eine Karte desselben Werts.',
  '{cell} is locked.': 'Das Feld {cell} ist gesperrt.',
  '{cell} is barricaded.': 'Das Feld {cell} ist verbarrikadiert.',
  'A border cell takes only a card that completes a line, and {card} does not.':
    'Auf ein Randfeld darf nur eine Karte, die eine Linie vollendet, und das tut {card} nicht.',

  // Bubbles and the log.
  'A line: {n} captured!': 'Eine Linie: {n} erobert!',
  'Three of a rank: {n} captured!': 'Ein Drilling: {n} erobert!',
  'Blocked!': 'Blockiert!',
  '{who} barricaded {cell}.':
    '{you, select, true {Du verbarrikadierst} other {{who} verbarrikadiert}} {cell}.',
  '{who} placed {card} on {cell}.':
    '{you, select, true {Du legst} other {{who} legt}} {card} auf {cell}.',
  '{who} placed {card} on {cell}, and captured {cards}.':
    '{you, select, true {Du legst {card} auf {cell} und eroberst} other {{who} legt {card} auf {cell} und erobert}} {cards}.',
  '{who} placed {card} on {cell}, locking it.':
    '{you, select, true {Du legst {card} auf {cell} und sperrst} other {{who} legt {card} auf {cell} und sperrt}} das Feld.',
  '{who} placed {card} on {cell}, locking it, and captured {cards}.':
    '{you, select, true {Du legst {card} auf {cell}, sperrst das Feld und eroberst} other {{who} legt {card} auf {cell}, sperrt das Feld und erobert}} {cards}.',
  'It made the line {line}.': 'Das ergibt die Linie {line}.',
  'It was the third of its rank there.': 'Es ist dort die dritte Karte dieses Werts.',
  '{who} could not place a card, which ends the game.':
    '{you, select, true {Du kannst} other {{who} kann}} keine Karte legen, und damit endet das Spiel.',
  '{who} could not place a card.':
    '{you, select, true {Du kannst} other {{who} kann}} keine Karte legen.',

  // The rules.
  'Capture more cards than the other player. One of you has the black cards, and the other the red.':
    'Erobere mehr Karten als dein Gegenüber. Einer hat die schwarzen Karten, der andere die roten.',
  'First take turns to put {n, plural, one {# barricade} other {# barricades}} each on the border. No card can ever go there.':
    'Zuerst setzt ihr abwechselnd je {n, plural, one {# Barrikade} other {# Barrikaden}} auf den Rand. Dort kann nie eine Karte liegen.',
  'You play with the seer: both hands, and the top card of each stock, are open.':
    'Ihr spielt mit dem Seher: Beide Hände und die oberste Karte jedes Talons liegen offen.',
  'On your turn, place the card that you drew on an empty cell of the centre, or on a card of its rank there.':
    'Bist du dran, leg die gezogene Karte auf ein leeres Feld der Mitte oder dort auf eine Karte desselben Werts.',
  'On your turn, place either of your two cards on an empty cell of the centre, or on a card of its rank there.':
    'Bist du dran, leg eine deiner beiden Karten auf ein leeres Feld der Mitte oder dort auf eine Karte desselben Werts.',
  'Only the top card of a cell counts.': 'Auf jedem Feld zählt nur die oberste Karte.',
  'Three cards of one suit side by side are a line: in a row, a column or a diagonal through the middle.':
    'Drei Karten einer Farbe (♣ ♦ ♥ ♠) nebeneinander sind eine Linie: in einer Reihe, einer Spalte oder einer Diagonale durch die Mitte.',
  'Three cards of one suit side by side are a line: in a row, a column or any diagonal.':
    'Drei Karten einer Farbe (♣ ♦ ♥ ♠) nebeneinander sind eine Linie: in einer Reihe, einer Spalte oder einer beliebigen Diagonale.',
  'A line captures every card on its cells. The third card of a rank on one cell captures that cell.':
    'Eine Linie erobert alle Karten auf ihren Feldern. Die dritte Karte eines Werts auf einem Feld erobert dieses Feld.',
  'A border cell takes only a card that completes a line. That card stays, scores for nobody, and locks the cell.':
    'Auf ein Randfeld darf nur eine Karte, die eine Linie vollendet. Sie bleibt liegen, zählt für niemanden und sperrt das Feld.',
  'The game ends when all cards are placed, or at once when a player is blocked and cannot place one.':
    'Das Spiel endet, wenn alle Karten gelegt sind, oder sofort, wenn jemand blockiert ist und keine legen kann.',
  'A player who is blocked, and cannot place a card, is passed over. The game ends when neither can place one.':
    'Wer blockiert ist und keine Karte legen kann, setzt aus. Das Spiel endet, wenn keiner mehr legen kann.',

  // The form.
  Barricades: 'Barrikaden',
  'Border cells that each player closes first, up to 8':
    'Randfelder, die jeder zu Beginn sperrt, bis zu 8',
  'The seer': 'Der Seher',
  'Both hands, and the top card of each stock, are open':
    'Beide Hände und die oberste Karte jedes Talons liegen offen',
  'Cards to choose from': 'Karten, die zur Wahl stehen',
  one: '1',
  two: '2',
  'When blocked': 'Bei Blockade',
  'A player who cannot place a card': 'Wer keine Karte legen kann',
  'ends the game': 'beendet das Spiel',
  'is passed over': 'setzt aus',
  'Short diagonals': 'Kurze Diagonalen',
  'Diagonals that miss the middle cell are lines':
    'Auch Diagonalen, die nicht durch das Mittelfeld gehen, sind Linien',
};
