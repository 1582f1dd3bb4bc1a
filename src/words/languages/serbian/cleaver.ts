/** Cleaver. */
export const CLEAVER: Record<string, string> = {
  Cleaver: 'Cleaver',

  // The table.
  Captured: 'Osvojeno',
  black: 'crni',
  red: 'crveni',
  empty: 'prazno',
  locked: 'zaključano',
  barricaded: 'pod barikadom',
  'captures {count}': 'osvaja {count, plural, one {# kartu} few {# karte} other {# karata}}',
  '{n} captured': 'osvojeno: {n}',
  'All the cards have been placed.': 'Sve karte su postavljene.',
  'None of the cards that were left could be placed.':
    'Nijedna od preostalih karata ne može da se postavi.',

  // Prompts and moves.
  'Your turn: place {card}.': 'Tvoj potez: postavi {card}.',
  'Your turn: barricade a border cell.': 'Tvoj potez: stavi barikadu na ivično polje.',
  'Barricade {cell}': 'Stavi barikadu na {cell}',
  'Place {card} on {cell}': 'Postavi {card} na {cell}',
  'Place {card} on {cell}, capturing {n}':
    'Postavi {card} na {cell} i osvoji {n, plural, one {# kartu} few {# karte} other {# karata}}',

  // Refusals.
  'First place your barricades.': 'Prvo postavi barikade.',
  'You have no barricade to place.': 'Nemaš barikadu za postavljanje.',
  'A barricade goes on a border cell.': 'Barikada ide na ivično polje.',
  '{card} can only cover a card of its own rank.':
    '{card} može da pokrije samo kartu iste vrednosti.',
  '{cell} is locked.': 'Polje {cell} je zaključano.',
  '{cell} is barricaded.': 'Na polju {cell} je barikada.',
  'A border cell takes only a card that completes a line, and {card} does not.':
    'Na ivično polje sme samo karta koja dovršava liniju, a {card} to ne čini.',

  // Bubbles and the log.
  'A line: {n} captured!':
    'Linija: nosim {n, plural, one {# kartu} few {# karte} other {# karata}}!',
  'Three of a rank: {n} captured!':
    'Tri iste: nosim {n, plural, one {# kartu} few {# karte} other {# karata}}!',
  'Blocked!': 'Blokada!',
  '{who} barricaded {cell}.':
    '{you, select, true {Stavljaš} other {{who} stavlja}} barikadu na {cell}.',
  '{who} placed {card} on {cell}.':
    '{you, select, true {Stavljaš} other {{who} stavlja}} {card} na {cell}.',
  '{who} placed {card} on {cell}, and captured {cards}.':
    '{you, select, true {Stavljaš {card} na {cell} i osvajaš} other {{who} stavlja {card} na {cell} i osvaja}} {cards}.',
  '{who} placed {card} on {cell}, locking it.':
    '{you, select, true {Stavljaš {card} na {cell} i zaključavaš} other {{who} stavlja {card} na {cell} i zaključava}} polje.',
  '{who} placed {card} on {cell}, locking it, and captured {cards}.':
    '{you, select, true {Stavljaš {card} na {cell}, zaključavaš polje i osvajaš} other {{who} stavlja {card} na {cell}, zaključava polje i osvaja}} {cards}.',
  'It made the line {line}.': 'Time nastaje linija {line}.',
  'It was the third of its rank there.': 'To je treća karta te vrednosti na tom polju.',
  '{who} could not place a card, which ends the game.':
    '{you, select, true {Ne možeš da postaviš} other {{who} ne može da postavi}} kartu, pa se partija završava.',
  '{who} could not place a card.':
    '{you, select, true {Ne možeš da postaviš} other {{who} ne može da postavi}} kartu.',

  // The rules.
  'Capture more cards than the other player. One of you has the black cards, and the other the red.':
    'Osvoji više karata od protivnika. Jedan igrač ima crne karte, a drugi crvene.',
  'First take turns to put {n, plural, one {# barricade} other {# barricades}} each on the border. No card can ever go there.':
    'Prvo naizmenično stavljate po {n, plural, one {# barikadu} few {# barikade} other {# barikada}} na ivicu. Tu nikad ne može da stane karta.',
  'You play with the seer: both hands, and the top card of each stock, are open.':
    'Igra se s vidovnjakom: otvorene su obe ruke i gornja karta svakog špila.',
  'On your turn, place the card that you drew on an empty cell of the centre, or on a card of its rank there.':
    'Kad si na potezu, postavi izvučenu kartu na prazno polje u sredini ili na kartu iste vrednosti koja je tamo.',
  'On your turn, place either of your two cards on an empty cell of the centre, or on a card of its rank there.':
    'Kad si na potezu, postavi jednu od svoje dve karte na prazno polje u sredini ili na kartu iste vrednosti koja je tamo.',
  'Only the top card of a cell counts.': 'Na svakom polju važi samo gornja karta.',
  'Three cards of one suit side by side are a line: in a row, a column or a diagonal through the middle.':
    'Tri karte istog znaka jedna do druge čine liniju: u redu, koloni ili na dijagonali kroz sredinu.',
  'Three cards of one suit side by side are a line: in a row, a column or any diagonal.':
    'Tri karte istog znaka jedna do druge čine liniju: u redu, koloni ili na bilo kojoj dijagonali.',
  'A line captures every card on its cells. The third card of a rank on one cell captures that cell.':
    'Linija osvaja sve karte na svojim poljima. Treća karta iste vrednosti na jednom polju osvaja to polje.',
  'A border cell takes only a card that completes a line. That card stays, scores for nobody, and locks the cell.':
    'Na ivično polje sme samo karta koja dovršava liniju. Ona tu ostaje, nikome se ne računa i zaključava polje.',
  'The game ends when all cards are placed, or at once when a player is blocked and cannot place one.':
    'Partija se završava kad se postave sve karte ili čim neki igrač bude blokiran i ne može da postavi kartu.',
  'A player who is blocked, and cannot place a card, is passed over. The game ends when neither can place one.':
    'Igrač koji je blokiran i ne može da postavi kartu preskače se. Partija se završava kad nijedan ne može da igra.',

  // The form.
  Barricades: 'Barikade',
  'Border cells that each player closes first, up to 8':
    'Ivična polja koja svaki igrač prvo zatvara, najviše 8',
  'The seer': 'Vidovnjak',
  'Both hands, and the top card of each stock, are open':
    'Otvorene su obe ruke i gornja karta svakog špila',
  'Cards to choose from': 'Od koliko karata se bira',
  one: '1',
  two: '2',
  'When blocked': 'Kod blokade',
  'A player who cannot place a card': 'Igrač koji ne može da postavi kartu',
  'ends the game': 'završava partiju',
  'is passed over': 'preskače se',
  'Short diagonals': 'Kratke dijagonale',
  'Diagonals that miss the middle cell are lines':
    'I dijagonale koje ne prolaze kroz srednje polje čine linije',
};
