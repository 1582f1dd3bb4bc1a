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

  // Seats, invitations and chat.
  'Time ran out for {name}, so a bot moved.': '{name}: vreme je isteklo, pa je bot odigrao.',
  'Your time ran out, so a bot moved.': 'Isteklo ti je vreme, pa je bot odigrao.',
  'A bot moved for {name}.': '{name}: odigrao je bot.',
  'A bot moved for you.': 'Bot je odigrao umesto tebe.',
  'Too late: {name} was first.': 'Kasno: {name} igra pre tebe.',
  'bot plays': 'igra bot',
  'A bot is playing your seat.': 'Bot igra na tvom mestu.',
  'Take your seat back': 'Vrati se na svoje mesto',
  'You no longer have a seat, and are watching.': 'Više nemaš mesto, pa gledaš.',
  'I’m ready': 'Možemo da počnemo',
  'Not yet': 'Još ne',
  'Open this table’s link on the other device, and enter this code within two minutes. Keep it secret.':
    'Otvori link ovog stola na drugom uređaju i unesi ovaj kôd u roku od dva minuta. Nikome ga ne pokazuj.',
  'Use the code': 'Potvrdi kôd',
  'That code is not right.': 'Taj kôd nije tačan.',
  'Not so fast. Wait a moment, and try again.': 'Polako. Sačekaj malo, pa pokušaj ponovo.',
  'Sign in first.': 'Prvo se prijavi.',
  'Somebody else has just taken that seat.': 'Neko je upravo zauzeo to mesto.',
  'Your tables': 'Tvoji stolovi',
  'The table’s link': 'Link stola',
  'The link as a QR code': 'Link kao QR kôd',
  Share: 'Podeli link',
  'Copy the link': 'Kopiraj link',
  'This link works only on this computer. For friends, open the page at an address that they can reach.':
    'Ovaj link radi samo na ovom računaru. Za društvo otvori stranicu na adresi koja im je dostupna.',
  Seats: 'Mesta',
  'Seats and wins': 'Mesta i pobede',
  'Tap a seat to take it.': 'Dodirni mesto da sedneš.',
  'Sit here': 'Sedi ovde',
  'Team {n}': 'Tim {n}',
  host: 'domaćin',
  '{count, plural, one {# win} other {# wins}}':
    '{count, plural, one {# pobeda} few {# pobede} other {# pobeda}}',
  '{count} watching': 'Gleda: {count}',
  '{name} (watching)': '{name} (gleda)',
  'You are watching.': 'Gledaš.',
  'Add a bot': 'Dodaj bota',
  'Remove {name} from their seat?': 'Osloboditi mesto na kome sedi {name}?',
  'Choose your seat, and say when you are ready.': 'Izaberi mesto i javi kad možemo da počnemo.',
  'Not ready yet: {names}. Bots will play their seats until they take them back.':
    'Još se čeka: {names}. Botovi će igrati na tim mestima dok se igrači ne vrate.',
  'Change the game': 'Promeni igru',
  'Play this': 'Igraj ovo',
  'There are more people than seats, so some will watch.':
    'Ima više ljudi nego mesta, pa će neki gledati.',
  'Leave the table': 'Napusti sto',
  'Give up your seat?': 'Odričeš se svog mesta?',
  '{count, plural, one {✓ The last deal checked out.} other {✓ All # deals checked out.}}':
    '{count, plural, =1 {✓ Poslednje deljenje je prošlo proveru.} other {✓ Sva deljenja (#) su prošla proveru.}}',
  Chat: 'Ćaskanje',
  'Your message': 'Tvoja poruka',
  Send: 'Pošalji',
  '{name}: {text}': '{name}: {text}',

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
