/** What the app says around the table. */
export const APP: Record<string, string> = {
  // The picker.
  'Card games': 'Igre s kartama',
  Games: 'Igre',
  'Play {game}': 'Igraj: {game}',
  '{count, plural, one {# player} other {# players}}':
    '{count, plural, one {# igrač} few {# igrača} other {# igrača}}',
  'Won {won} of {played}': 'Pobede: {won} od {played}',
  Options: 'Opcije',
  'Options of {game}': 'Opcije: {game}',
  Rules: 'Pravila',
  'Rules of {game}': 'Pravila: {game}',
  'This game has no written rules.': 'Ova igra nema pisana pravila.',
  Continue: 'Nastavi',
  'Continue {game}': 'Nastavi: {game}',
  'Show all {count}': 'Prikaži sve ({count})',
  Install: 'Instaliraj',
  'Idiot with jokers': 'Idiot sa džokerima',
  'Mau Mau match': 'Mau-mau meč',

  // During a game.
  'All games': 'Sve igre',
  Menu: 'Meni',
  'New deal': 'Novo deljenje',
  'Deal the same cards again': 'Podeli iste karte ponovo',
  'Copy a link to this deal': 'Kopiraj link ovog deljenja',
  'Link copied. It deals the same cards.': 'Link je kopiran. Deli iste karte.',
  'Copy this:': 'Kopiraj ovo:',
  'Resumed where you left off.': 'Partija se nastavlja tamo gde je prekinuta.',
  'You finished this game earlier.': 'Ova partija je već završena.',
  'This game went on in another tab. Here it is as it stands now.':
    'Ova partija je nastavljena u drugom tabu. Ovo je trenutno stanje.',

  // The form.
  Variant: 'Varijanta',
  Standard: 'Standardna',
  Players: 'Igrači',
  Bots: 'Nivo botova',
  Easy: 'Lako',
  Strong: 'Teško',
  'House rules': 'Kućna pravila',
  'More options': 'Još opcija',
  'Reset the house rules': 'Poništi kućna pravila',
  'Your house rules also change this: {changes}.': 'Tvoja kućna pravila menjaju i ovo: {changes}.',
  '{option}: {value}': '{option} ({value})',
  on: 'da',
  off: 'ne',
  none: 'nema',
  Seed: 'Šifra deljenja',
  'The same word deals the same cards. Leave it empty for a new deal.':
    'Ista reč deli iste karte. Ostavi prazno za novo deljenje.',
  Deal: 'Podeli',
  'Enter a number.': 'Unesi broj.',
  'Enter a number of {min} or more.': 'Unesi broj koji nije manji od {min}.',
  'Enter a number of {max} or less.': 'Unesi broj koji nije veći od {max}.',
  'Enter a number from {min} to {max}.': 'Unesi broj od {min} do {max}.',
  'These house rules do not work: {why}': 'Ova kućna pravila nisu moguća. {why}',
  'The value of “{option}” does not go with the other settings or the number of players.':
    'Vrednost opcije „{option}“ ne slaže se s ostalim podešavanjima ili brojem igrača.',

  // The record, and stored games.
  'Your record': 'Tvoj učinak',
  'Finish a game, and it will be here.': 'Završi partiju i pojaviće se ovde.',
  Game: 'Igra',
  Played: 'Partije',
  Won: 'Pobede',
  Streak: 'Niz',
  Best: 'Rekord',
  'Finished games': 'Završene partije',
  'Open {game}': 'Otvori: {game}',
  Remove: 'Obriši',
  'Remove {game}': 'Obriši: {game}',
  'Remove the finished games': 'Obriši završene partije',
  '{count, plural, one {Remove this game for good?} other {Remove # games for good?}} Your record stays.':
    'Trajno obrisati {count, plural, =1 {ovu partiju} one {# partiju} few {# partije} other {# partija}}? Tvoj učinak ostaje.',
  'A stored game that cannot be read': 'Sačuvana partija koja ne može da se pročita',
  'This browser has no room, or will not store games. This one lasts until you close the page.':
    'Ovaj pregledač nema mesta ili ne čuva partije. Ova traje dok ne zatvoriš stranicu.',
  'Make room': 'Oslobodi mesto',
  'The stored game no longer loads, so its cards are dealt again. It is still stored.':
    'Sačuvana partija više ne može da se učita, pa se njene karte dele ponovo. I dalje je sačuvana.',

  // Links.
  'There is no game “{name}” here.': 'Ovde nema igre „{name}“.',
  '{game} has no variant “{name}”.': 'Igra {game} nema varijantu „{name}“.',
  'There are no bots “{name}”, so these are the normal ones.':
    'Ne postoje botovi „{name}“, pa igraju normalni.',
  'This game has no setting “{name}”.': 'Ova igra nema podešavanje „{name}“.',
  '{game} is for {min} to {max} players, not for “{name}”.':
    'Igra {game} je za {min} do {max} igrača, a ne za „{name}“.',
  '{game} is for {min, plural, one {# player} other {# players}}, not for “{name}”.':
    'Igra {game} je za {min} igrača, a ne za „{name}“.',
  'This page has no play with friends.': 'Na ovoj stranici nema igre s društvom.',
  'A part of the page could not be loaded. Check your connection.':
    'Deo stranice nije učitan. Proveri internet vezu.',
  Reload: 'Osveži',
  'This game has a fault, and cannot be shown.': 'Ova igra ima grešku i ne može da se prikaže.',
};
