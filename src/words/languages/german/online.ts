/** Play with friends, at the table and in the app. */
export const ONLINE: Record<string, string> = {
  // Opening and joining a table.
  Friends: 'Freunde',
  '{game} with friends': '{game} mit Freunden',
  'Your name': 'Dein Name',
  'Seats for bots': 'Plätze für Bots',
  'Time for a move': 'Zeit pro Zug',
  '{count, plural, one {# second} other {# seconds}}':
    '{count, plural, one {# Sekunde} other {# Sekunden}}',
  '{count, plural, one {# minute} other {# minutes}}':
    '{count, plural, one {# Minute} other {# Minuten}}',
  'No limit': 'Unbegrenzt',
  'Prove the deal': 'Mischen nachweisen',
  'All cards are shown afterwards, so that everyone can check the shuffle.':
    'Am Ende werden alle Karten gezeigt, damit alle das Mischen prüfen können.',
  'Open the table': 'Tisch eröffnen',
  'Join the table': 'An den Tisch',
  'Joining the table…': 'Verbindung zum Tisch…',
  'Take a seat': 'Platz nehmen',
  Watch: 'Zusehen',
  'I have a seat on another device': 'Ich habe einen Platz auf einem anderen Gerät',
  'Its code': 'Sein Code',
  'Invite friends': 'Freunde einladen',
  'Link copied. Send it to your friends.': 'Link kopiert. Schick ihn deinen Freunden.',
  'Change device': 'Gerät wechseln',
  'Code copied. Open this table’s link there, and enter it. Keep it secret.':
    'Code kopiert. Öffne dort den Link dieses Tisches und gib den Code ein. Halte ihn geheim.',
  'New table': 'Neuer Tisch',
  'This browser will not keep your seat over a reload.':
    'Dieser Browser vergisst deinen Platz, wenn du die Seite neu lädst.',

  // At the table.
  bot: 'Bot',
  'free seat': 'freier Platz',
  ready: 'bereit',
  'not ready': 'nicht bereit',
  'Waiting for the other players…': 'Warten auf die anderen…',
  'Start now, with bots': 'Jetzt mit Bots starten',
  '{names} would like to play again.':
    '{names} {you, select, true {{count, plural, one {möchtest} other {möchtet}}} other {{count, plural, one {möchte} other {möchten}}}} noch einmal spielen.',

  // The check of the deal.
  '✓ The deal checked out.': '✓ Es wurde ehrlich gegeben.',
  '✗ The deal did not check out. {why}': '✗ Die Prüfung des Gebens ist fehlgeschlagen. {why}',
  'The deal was not checked: this device has no record of it.':
    'Das Geben wurde nicht geprüft: Dieses Gerät hat keine Aufzeichnung davon.',
  'Save the proof': 'Nachweis speichern',
  'The proof is damaged or incomplete.': 'Der Nachweis ist beschädigt oder unvollständig.',
  'The proof does not match the game that you were shown.':
    'Der Nachweis passt nicht zu dem Spiel, das dir gezeigt wurde.',
  'The cards were not shuffled as agreed.': 'Die Karten wurden nicht wie vereinbart gemischt.',
  'The game was not played by the agreed rules.':
    'Es wurde nicht nach den vereinbarten Regeln gespielt.',

  // Problems.
  'Reconnecting… {why}': 'Neue Verbindung… {why}',
  'Not connected. {why}': 'Nicht verbunden. {why}',
  'The server cannot be reached.': 'Der Server ist nicht erreichbar.',
  'The server cannot be reached. Trying again…': 'Der Server ist nicht erreichbar. Neuer Versuch…',
  'Every seat is taken. You can watch.': 'Alle Plätze sind besetzt. Du kannst zusehen.',
  'There is no such table. It may have been closed.':
    'Diesen Tisch gibt es nicht. Vielleicht wurde er geschlossen.',
  'This table is damaged, and cannot be opened.':
    'Dieser Tisch ist beschädigt und lässt sich nicht öffnen.',
  'A limit of the server has been reached.': 'Eine Grenze des Servers ist erreicht.',
  'The server does not allow that.': 'Das erlaubt der Server nicht.',
  'The server did not understand this page. Reload it.':
    'Der Server hat diese Seite nicht verstanden. Lade sie neu.',
  'The server does not accept that name or those settings.':
    'Der Server nimmt diesen Namen oder diese Einstellungen nicht an.',
  'This game has a fault, and cannot go on.':
    'Dieses Spiel hat einen Fehler und kann nicht weitergehen.',
};
