/** Play with friends, at the table and in the app. */
export const ONLINE: Record<string, string> = {
  // Opening and joining a table.
  Friends: 'Društvo',
  '{game} with friends': '{game} s društvom',
  'Your name': 'Tvoje ime',
  'Seats for bots': 'Mesta za botove',
  'Time for a move': 'Vreme za potez',
  '{count, plural, one {# second} other {# seconds}}':
    '{count, plural, one {# sekunda} few {# sekunde} other {# sekundi}}',
  '{count, plural, one {# minute} other {# minutes}}':
    '{count, plural, one {# minut} few {# minuta} other {# minuta}}',
  'No limit': 'Bez ograničenja',
  'Prove the deal': 'Dokaz o deljenju',
  'All cards are shown afterwards, so that everyone can check the shuffle.':
    'Na kraju se pokazuju sve karte, da svako može da proveri mešanje.',
  'Open the table': 'Otvori sto',
  'Join the table': 'Pridruži se stolu',
  'Joining the table…': 'Povezivanje sa stolom…',
  'Take a seat': 'Sedi za sto',
  Watch: 'Gledaj',
  'I have a seat on another device': 'Imam mesto na drugom uređaju',
  'Its code': 'Kôd mesta',
  'Invite friends': 'Pozovi društvo',
  'Link copied. Send it to your friends.': 'Link je kopiran. Pošalji ga društvu.',
  'Change device': 'Promeni uređaj',
  'Code copied. Open this table’s link there, and enter it. Keep it secret.':
    'Kôd je kopiran. Otvori link ovog stola na drugom uređaju i unesi kôd. Nikome ga ne pokazuj.',
  'New table': 'Novi sto',
  'This browser will not keep your seat over a reload.':
    'Ovaj pregledač neće sačuvati tvoje mesto ako osvežiš stranicu.',

  // At the table.
  bot: 'bot',
  'free seat': 'slobodno',
  ready: 'za stolom',
  'not ready': 'čeka se',
  'Waiting for the other players…': 'Čekaju se ostali igrači…',
  'Start now, with bots': 'Počni odmah, s botovima',
  '{names} would like to play again.':
    '{names} {you, select, true {{count, plural, =1 {želiš} other {želite}}} other {{count, plural, =1 {želi} other {žele}}}} još jednu partiju.',

  // The check of the deal.
  '✓ The deal checked out.': '✓ Deljenje je prošlo proveru.',
  '✗ The deal did not check out. {why}': '✗ Deljenje nije prošlo proveru. {why}',
  'The deal was not checked: this device has no record of it.':
    'Deljenje nije provereno: ovaj uređaj nema zapis o njemu.',
  'Save the proof': 'Sačuvaj dokaz',
  'The proof is damaged or incomplete.': 'Dokaz je oštećen ili nepotpun.',
  'The proof does not match the game that you were shown.':
    'Dokaz se ne slaže s partijom koja ti je prikazana.',
  'The cards were not shuffled as agreed.': 'Karte nisu promešane kako je dogovoreno.',
  'The game was not played by the agreed rules.': 'Partija nije igrana po dogovorenim pravilima.',

  // Problems.
  'Reconnecting… {why}': 'Ponovno povezivanje… {why}',
  'Not connected. {why}': 'Nema veze sa serverom. {why}',
  'The server cannot be reached.': 'Server nije dostupan.',
  'The server cannot be reached. Trying again…': 'Server nije dostupan. Novi pokušaj…',
  'Every seat is taken. You can watch.': 'Sva mesta su zauzeta. Možeš da gledaš.',
  'There is no such table. It may have been closed.': 'Taj sto ne postoji. Možda je zatvoren.',
  'This table is damaged, and cannot be opened.': 'Ovaj sto je oštećen i ne može da se otvori.',
  'A limit of the server has been reached.': 'Dostignuto je ograničenje servera.',
  'The server does not allow that.': 'Server to ne dozvoljava.',
  'The server did not understand this page. Reload it.':
    'Server nije razumeo ovu stranicu. Osveži je.',
  'The server does not accept that name or those settings.':
    'Server ne prihvata to ime ili ta podešavanja.',
  'This game has a fault, and cannot go on.': 'Ova igra ima grešku i ne može da se nastavi.',
};
