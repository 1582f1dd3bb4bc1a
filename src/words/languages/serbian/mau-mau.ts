/** Mau Mau, and its match: all that is said during play. */
export const MAU_MAU: Record<string, string> = {
  'Mau Mau': 'Mau-mau',

  // The table.
  Pile: 'Talon',
  '♣ clubs': '♣ tref',
  '♦ diamonds': '♦ karo',
  '♥ hearts': '♥ herc',
  '♠ spades': '♠ pik',
  'Wish: {suit}': 'Traži se {suit}',
  'Penalty: {count}': 'Kazna: {count}',
  'Any suit may follow': 'Može bilo koja boja',
  'Follow with {suit}': 'Igra se {suit}',
  'Follow with {suit} or {rank}': 'Igra se {suit} ili {rank}',
  'last card!': 'poslednja karta!',
  'mau-mau!': 'mau-mau!',
  'forgot to call': 'bez najave',
  '{total} of {limit}': '{total} od {limit}',
  '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place': '{n}. mesto',

  // Prompts and buttons.
  'Your turn: play a card.': 'Tvoj potez: odigraj kartu.',
  'Play the drawn {card}, or pass.': 'Odigraj izvučenu kartu ({card}) ili reci „dalje“.',
  'You drew {card}. Play a card, or pass.':
    'Izvučena je karta {card}. Odigraj neku kartu ili reci „dalje“.',
  'The drawn {card} does not fit, so pass.':
    'Izvučena karta ({card}) ne odgovara, pa reci „dalje“.',
  'Your turn: you face a penalty of {count}.':
    'Tvoj potez: čeka te kazna od {count, plural, one {# karte} few {# karte} other {# karata}}.',
  'Your turn: you face a skip.': 'Tvoj potez: preti ti preskakanje.',
  'You may jump in with {card}.': 'Možeš da upadneš kartom {card}.',
  'Wish for a suit.': 'Izaberi boju.',
  'Make a call?': 'Najavljuješ li nešto?',
  'Call "last card"': '„Poslednja karta“',
  'Call "mau-mau"': '„Mau-mau“',
  'Say nothing': 'Bez najave',
  'Play {card}': 'Igraj {card}',
  'Play {card}, call "last card"': 'Igraj {card}, reci „poslednja karta“',
  'Play {card}, call "mau-mau"': 'Igraj {card}, reci „mau-mau“',
  'Play {card}, wish {suit}': 'Igraj {card}, traži {suit}',
  'Play {card}, wish {suit}, call "last card"':
    'Igraj {card}, traži {suit}, reci „poslednja karta“',
  'Play {card}, wish {suit}, call "mau-mau"': 'Igraj {card}, traži {suit}, reci „mau-mau“',
  'Draw a card': 'Vuci kartu',
  'Draw {n, plural, one {# card} other {# cards}}':
    'Vuci {n, plural, one {# kartu} few {# karte} other {# karata}}',
  Pass: 'Dalje',
  'Miss the turn': 'Propusti potez',
  'Lay down and win': 'Spusti sve i pobedi',
  'Lay down and go out': 'Spusti sve i izađi',

  // Refusals.
  '{card} must have the suit or rank of {top}.':
    'Karta {card} nije ni iste boje ni iste vrednosti kao {top}.',
  'The wish is {suit}.': 'Traži se {suit}.',
  'A wild card cannot go on a wild card.': 'Džoker ne može na džokera.',
  'Answer the skip with another, or miss the turn.':
    'Uzvrati kartom za preskakanje ili propusti potez.',
  'Draw {count} cards.': 'Vuci {count, plural, one {# kartu} few {# karte} other {# karata}}.',
  'Draw {count} cards, or add to the penalty.':
    'Vuci {count, plural, one {# kartu} few {# karte} other {# karata}} ili povećaj kaznu.',
  'You may play only the drawn card.': 'Smeš da odigraš samo izvučenu kartu.',
  'You have drawn: now play or pass.': 'Karta je već izvučena: igraj ili reci „dalje“.',
  '{card} is wild, so name a suit.': '{card} je džoker, pa izaberi boju.',
  'Only a wild card names a suit.': 'Boja se bira samo džokerom.',
  'That call does not fit this play.': 'Ta najava ne ide uz ovaj potez.',
  'There is nothing to draw.': 'Nema šta da se vuče.',
  'Play a card or draw one.': 'Odigraj ili izvuci kartu.',
  'Out of turn, you may play only the other {top}.':
    'Preko reda smeš da odigraš samo drugu kartu {top}.',
  'You have not called mau-mau.': 'Prvo moraš da najaviš „mau-mau“.',

  // Bubbles.
  'Last card!': 'Poslednja karta!',
  'Mau-mau!': 'Mau-mau!',
  'Forgot to call!': 'Bez najave!',
  Passed: 'Dalje',
  'Draw {n}!': 'Vuci {n}!',

  // The log.
  'Round {round} began, dealt by {who}.':
    'Počinje {round}. runda. {you, select, true {Ti deliš} other {Deli {who}}}.',
  '{who} cut, and kept {cards} as a gift.':
    '{you, select, true {Sečeš i zadržavaš} other {{who} seče i zadržava}} {cards} na poklon.',
  'The cut showed one special card too many, so the deal started again.':
    'Presečena je jedna posebna karta previše, pa se deli ponovo.',
  '{n, plural, one {# special card} other {# special cards}} went under the stock.':
    '{n, plural, one {# posebna karta ide} few {# posebne karte idu} other {# posebnih karata ide}} na dno špila.',
  'The pile opened with {cards}.': 'Prva karta na talonu je {cards}.',
  'Any suit may follow.': 'Može da sledi bilo koja boja.',
  "The stock's bottom card made the wish {suit}.": 'Donja karta špila traži {suit}.',
  'The top card made the wish {suit}.': 'Gornja karta traži {suit}.',
  '{who} went out in {place}.':
    '{you, select, true {Izlaziš i osvajaš} other {{who} izlazi i osvaja}} {place}.',
  '{who} laid down {cards}.': '{you, select, true {Spuštaš} other {{who} spušta}} {cards}.',
  '{card} gives another turn and so cannot win: {who} drew {cards}.':
    '{card} daje još jedan potez, pa ne donosi pobedu: {you, select, true {vučeš} other {{who} vuče}} {cards}.',
  '{card} gives another turn, so nobody goes out with it: {who} drew {cards}.':
    '{card} daje još jedan potez, pa se tom kartom ne izlazi: {you, select, true {vučeš} other {{who} vuče}} {cards}.',
  '{who} drew {cards}, as the penalty of the cards on the pile.':
    '{you, select, true {Vučeš} other {{who} vuče}} {cards} za kaznu.',
  '{who} drew {cards}, as the penalty of {card}.':
    '{you, select, true {Vučeš} other {{who} vuče}} {cards} zbog karte {card}.',
  '{who} drew {cards} for not calling "last card".':
    '{you, select, true {Vučeš} other {{who} vuče}} {cards} jer nije bilo najave „poslednja karta“.',
  'The pile was shuffled into a new stock.': 'Talon se meša u novi špil.',
  '{who} wished for {suit}.': '{you, select, true {Tražiš} other {{who} traži}} {suit}.',
  '{who} called "last card".': '{you, select, true {Kažeš} other {{who} kaže}} „poslednja karta“.',
  '{who} called "mau-mau".': '{you, select, true {Kažeš} other {{who} kaže}} „mau-mau“.',
  '{who} forgot to call "last card".':
    '{you, select, true {Zaboravljaš da kažeš} other {{who} zaboravlja da kaže}} „poslednja karta“.',
  'The next player faces {n, plural, one {# card} other {# cards}}.':
    'Sledećeg igrača čeka kazna od {n, plural, one {# karte} few {# karte} other {# karata}}.',
  '{who} passed.': '{you, select, true {Kažeš} other {{who} kaže}} „dalje“.',
  'Play was blocked.': 'Igra je blokirana.',
  'Play was blocked, so the game ended.': 'Igra je blokirana, pa se partija završava.',
  '{who} won the round.': '{you, select, true {Dobijaš} other {{who} dobija}} rundu.',
  '{winners} won the round.': '{winners} {you, select, true {dobijate} other {dobijaju}} rundu.',
  'Points so far: {totals}.': 'Ukupno: {totals}.',
  '{who} {points}': '{who} {points}',
  '{who} went over the limit and left.':
    '{you, select, true {Prelaziš granicu i ispadaš} other {{who} prelazi granicu i ispada}}.',

  // The sheet.
  winner: 'pobeda',
  'Went out': 'Bez karata',
  'Cards left': 'Preostale karte',
  'Cards left: {sum}': 'Preostale karte: {sum}',
  'Wild finish, × {n}': 'Izlaz džokerom, × {n}',
  '{place}: {sum}': '{place}: {sum}',
  '{who} went out first.': '{you, select, true {Izlaziš} other {{who} izlazi}} pre svih.',
  'Only {who} had cards left.':
    'Samo {you, select, true {ti još imaš} other {{who} još ima}} karte.',
  'Everyone passed, with nothing left to draw.':
    'Svi su rekli „dalje“, a više nema šta da se vuče.',
  'The round reached its limit of {n, plural, one {# move} other {# moves}}.':
    'Runda je dostigla granicu od {n} poteza.',
  'Only {who} stayed within the limit of {limit, plural, one {# point} other {# points}}.':
    'Samo {you, select, true {ti ne prelaziš} other {{who} ne prelazi}} granicu od {limit} poena.',
  'Everyone went over the limit of {limit, plural, one {# point} other {# points}}.':
    'Svi su prešli granicu od {limit} poena.',
  'The match reached its limit of {n, plural, one {# round} other {# rounds}}.':
    'Meč je dostigao granicu od {n, plural, one {# runde} few {# runde} other {# rundi}}.',
};
