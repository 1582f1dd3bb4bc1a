/** Mau Mau, and its match: the rules and the form. */
export const MAU_MAU_RULES: Record<string, string> = {
  // The rules.
  "Be the first to play all your cards. Play one of the top card's suit or rank.":
    'Oslobodi se svih karata pre ostalih. Odigraj kartu iste boje ili iste vrednosti kao gornja karta na talonu.',
  'If you cannot, draw a card.': 'Ako ne možeš, vuci kartu.',
  'If you cannot, draw until a card fits.':
    'Ako ne možeš, vuci dok ne dobiješ kartu koja odgovara.',
  'If you cannot, or would rather not, draw a card.': 'Ako ne možeš ili ne želiš, vuci kartu.',
  'If you cannot, or would rather not, draw until a card fits.':
    'Ako ne možeš ili ne želiš, vuci dok ne dobiješ kartu koja odgovara.',
  'You may then play the drawn card, or pass.':
    'Zatim možeš da odigraš izvučenu kartu ili da kažeš „dalje“.',
  'You may then play any card that fits, or pass.':
    'Zatim možeš da odigraš bilo koju kartu koja odgovara ili da kažeš „dalje“.',
  'That ends your turn.': 'Time se tvoj potez završava.',
  'Whoever holds the twin of the top card may play it out of turn.':
    'Ko ima potpuno istu kartu kao što je gornja, sme da je odigra preko reda.',
  'the {card}': 'karta {card}',
  '{card} makes the next player draw two.': '{card} tera sledećeg igrača da vuče dve karte.',
  '{card} makes the next player draw three.': '{card} tera sledećeg igrača da vuče tri karte.',
  '{card} makes the next player draw four.': '{card} tera sledećeg igrača da vuče četiri karte.',
  '{card} makes the next player draw five.': '{card} tera sledećeg igrača da vuče pet karata.',
  '{card} is wild, and names the suit that must follow.':
    '{card} je džoker: biraš boju koja mora da sledi.',
  '{card} gives you another turn, and so cannot win.':
    '{card} ti daje još jedan potez, pa ne donosi pobedu.',
  '{card} gives you another turn, and so cannot take you out.':
    '{card} ti daje još jedan potez, pa tom kartom ne možeš da izađeš.',
  '{card} makes the player before you draw four.':
    '{card} tera prethodnog igrača da vuče četiri karte.',
  'A wild card goes on anything.': 'Džoker ide na sve.',
  'A wild card goes on anything but another.': 'Džoker ide na sve, osim na drugog džokera.',
  'If a wild card opens the pile, any suit may follow it.':
    'Ako je prva karta na talonu džoker, može da sledi bilo koja boja.',
  "If a wild card opens the pile, the suit of the stock's bottom card must follow it.":
    'Ako je prva karta na talonu džoker, igra se boja donje karte špila.',
  'Instead of drawing a penalty, you may add to it with such a card and pass it on.':
    'Umesto da vučeš kaznu, možeš takvom kartom da je povećaš i preneseš na sledećeg.',
  'Drawing a penalty ends your turn.': 'Kad izvučeš kaznu, tvoj potez je završen.',
  'After drawing a penalty, you have your turn.': 'Kad izvučeš kaznu, igraš svoj potez.',
  'You may answer a skip with another.': 'Na preskakanje smeš da uzvratiš preskakanjem.',
  'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not win.':
    'Reci „poslednja karta“ kad ti ostane samo jedna. Ako zaboraviš, tom kartom ne pobeđuješ, nego vučeš {n, plural, one {# kartu} few {# karte} other {# karata}}.',
  'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not take you out.':
    'Reci „poslednja karta“ kad ti ostane samo jedna. Ako zaboraviš, tom kartom ne izlaziš, nego vučeš {n, plural, one {# kartu} few {# karte} other {# karata}}.',
  'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and win.':
    'Ako ti ostanu samo džokeri, reci „mau-mau“. U nekom od sledećih poteza možeš sve da ih spustiš i pobediš.',
  'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and go out, and the suit of the top one must follow.':
    'Ako ti ostanu samo džokeri, reci „mau-mau“. U nekom od sledećih poteza možeš sve da ih spustiš i izađeš, a zatim se igra boja gornjeg.',
  'The others score the cards that they hold as penalty points: {worths}, and the rest their number.':
    'Ostalima se karte u ruci računaju kao kazneni poeni: {worths}. Sve druge vrede koliko na njima piše.',
  'Whoever is left with cards scores them as penalty points: {worths}, and the rest their number.':
    'Ko ostane s kartama, piše ih kao kaznene poene: {worths}. Sve druge vrede koliko na njima piše.',
  '{card} {points}': '{card} vredi {points}',
  'The winner scores {n, plural, one {# point} other {# points}}.':
    'Pobednik piše {n, plural, one {# poen} few {# poena} other {# poena}}.',
  'Winning with a wild card doubles every score.': 'Pobeda džokerom udvostručuje sve poene.',
  'Laying down two trebles them, and so on.': 'Dva spuštena džokera ih utrostručuju, i tako dalje.',
  'Rounds add up. Whoever goes above {limit} leaves, and the last player left wins the match.':
    'Runde se sabiraju. Ko pređe {limit}, ispada, a meč dobija poslednji preostali igrač.',
  'It ends after {n, plural, one {# round} other {# rounds}} at the latest.':
    'Meč se završava najkasnije posle {n, plural, one {# runde} few {# runde} other {# rundi}}.',
  'Whoever has no cards left is out, and the others play on for places until only one has cards. The first out is the winner, and a last card acts as any other does.':
    'Ko ostane bez karata, izlazi, a ostali igraju za plasman dok samo jedan ne ostane s kartama. Pobeđuje ko prvi izađe, a poslednja karta deluje kao i svaka druga.',
  'Anyone who goes out later scores nothing.': 'Ko izađe kasnije, ne piše ništa.',

  // The form.
  Balkan: 'Balkanska',
  German: 'Nemačka',
  'Czech (Prší)': 'Češka (Prší)',
  'Crazy Eights': 'Lude osmice',
  one: '1',
  two: '2',
  Pack: 'Špil',
  'Which cards are in the pack': 'Koje karte su u špilu',
  'all 52 cards': 'sve 52 karte',
  '6 to ace': 'od šestice do keca',
  '7 to ace': 'od sedmice do keca',
  'Cards dealt to each player': 'Koliko karata dobija svaki igrač',
  Dealer: 'Delilac',
  'Who deals first': 'Ko prvi deli',
  Shuffle: 'Mešanje',
  'How the cards are shuffled': 'Kako se karte mešaju',
  'by 1,000 random swaps': '1000 nasumičnih zamena',
  'perfectly evenly': 'savršeno ravnomerno',
  'Gifts at the cut': 'Pokloni pri sečenju',
  'Special cards that the cutter may take, up to 3':
    'Posebne karte koje zadržava onaj ko seče, najviše 3',
  'next draws two': 'sledeći vuče 2',
  'next draws three': 'sledeći vuče 3',
  'next draws four': 'sledeći vuče 4',
  'next draws five': 'sledeći vuče 5',
  'names a suit': 'bira boju',
  'play again': 'još jedan potez',
  'previous draws four': 'prethodni vuče 4',
  'Opening card': 'Prva karta',
  'A special card that opens the pile': 'Posebna karta koja je prva na talonu',
  'does nothing': 'ne deluje',
  'acts as if played': 'deluje kao odigrana',
  'is replaced': 'menja se',
  'Free draw': 'Vučenje po želji',
  'You may draw although you could play': 'Smeš da vučeš iako možeš da igraš',
  'After drawing': 'Posle vučenja',
  'After a draw': 'Šta smeš kad izvučeš kartu',
  'you may play that card': 'da igraš tu kartu',
  'you may play any card': 'da igraš bilo koju',
  'your turn ends': 'ništa, potez je gotov',
  'Stacking penalties': 'Sabiranje kazni',
  'A penalty may be added to and passed on': 'Kazna može da se poveća i prenese na sledećeg',
  'Penalty ends the turn': 'Kazna završava potez',
  'Drawing a penalty ends your turn': 'Kad izvučeš kaznu, tvoj potez je završen',
  'Answering a skip': 'Odgovor na preskakanje',
  'A skip may be answered with another': 'Na preskakanje sme da se uzvrati preskakanjem',
  'Wild on wild': 'Džoker na džokera',
  'A wild card may go on a wild card': 'Karta koja bira boju sme na drugu takvu kartu',
  'Last card': 'Poslednja karta',
  'You must call "last card"': 'Moraš da kažeš „poslednja karta“',
  'Wild finish': 'Izlaz džokerom',
  'Winning with a wild card': 'Pobeda kartom koja bira boju',
  'is like any win': 'važi kao i svaka',
  'doubles the scores': 'udvostručuje poene',
  'doubles, and several may be laid down': 'udvostručuje, a može i više odjednom',
  'Card points': 'Vrednost karata',
  'Penalty points by rank, if not its number, 10 for a court card or 1 for an ace':
    'Kazneni poeni po karti; inače važi njen broj, 10 za sliku i 1 za keca',
  'Points for winning': 'Poeni za pobedu',
  "The winner's points": 'Koliko piše pobednik',
  'Draw until it fits': 'Vuče se do prave karte',
  'A draw takes cards until one fits': 'Karte se vuku dok neka ne bude odgovarala',
  'Forgotten call': 'Zaboravljena najava',
  'Cards that a forgotten call costs': 'Koliko se karata vuče zbog zaboravljene najave',
  'Jumping in': 'Upadanje',
  "The top card's twin may be played out of turn":
    'Karta ista kao gornja sme da se odigra preko reda',
  'Show hands': 'Pokazivanje karata',
  'The cards left are shown when a round ends': 'Na kraju runde pokazuju se preostale karte',
  'Moves that end a round with no winner': 'Broj poteza posle kog se runda završava bez pobednika',
  'Opening wild card': 'Džoker kao prva karta',
  'What may follow a wild card that opens the pile': 'Šta sme na džokera koji je prvi na talonu',
  'its own suit': 'njegova boja',
  'any suit': 'bilo koja boja',
  "the bottom card's suit": 'boja donje karte',
  'Play for places': 'Igra za plasman',
  'A round goes on until only one player has cards':
    'Runda traje dok samo jedan igrač ne ostane s kartama',
  'Point limit': 'Granica poena',
  'Points above which a player leaves the match': 'Ko ima više poena od toga, ispada iz meča',
  'Most rounds': 'Najviše rundi',
  'Rounds that end the match': 'Broj rundi posle kog se meč završava',

  // Options that do not go together.
  'options.handSize leaves no stock with these packs and players.':
    'Sa toliko igrača i karata u ruci ništa ne ostaje u špilu.',
  'options.jumpIn needs options.packs to be 2.': 'Za upadanje su potrebna dva špila.',
  'options.cutGifts must not be more than handSize.':
    'Poklona pri sečenju ne može biti više nego karata u ruci.',
  'options.cutGifts must be 0 if over three quarters of the cards have effects.':
    'Poklona pri sečenju ne sme biti ako su posebne više od tri četvrtine karata.',
  'options.points must make some card worth more than 0, or the match cannot end without maxRounds.':
    'Bar jedna karta mora da vredi više od 0, inače broj rundi mora da se ograniči.',
};
