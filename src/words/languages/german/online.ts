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

  // Seats, invitations and chat.
  'Time ran out for {name}, so a bot moved.':
    'Die Zeit von {name} ist abgelaufen, also hat ein Bot gezogen.',
  'Your time ran out, so a bot moved.': 'Deine Zeit ist abgelaufen, also hat ein Bot gezogen.',
  'A bot moved for {name}.': 'Ein Bot hat für {name} gezogen.',
  'A bot moved for you.': 'Ein Bot hat für dich gezogen.',
  'Too late: {name} was first.': 'Zu spät: {name} war schneller.',
  'bot plays': 'Bot spielt',
  'A bot is playing your seat.': 'Ein Bot spielt auf deinem Platz.',
  'Take your seat back': 'Platz zurücknehmen',
  'You no longer have a seat, and are watching.': 'Du hast keinen Platz mehr und siehst zu.',
  'I’m ready': 'Ich bin bereit',
  'Not yet': 'Noch nicht',
  'Open this table’s link on the other device, and enter this code within two minutes. Keep it secret.':
    'Öffne den Link dieses Tisches auf dem anderen Gerät und gib diesen Code innerhalb von zwei Minuten ein. Halte ihn geheim.',
  'Use the code': 'Code verwenden',
  'That code is not right.': 'Dieser Code stimmt nicht.',
  'Not so fast. Wait a moment, and try again.':
    'Nicht so schnell. Warte kurz und versuch es noch einmal.',
  'Sign in first.': 'Melde dich zuerst an.',
  'Somebody else has just taken that seat.': 'Diesen Platz hat gerade jemand anderes genommen.',
  'Your tables': 'Deine Tische',
  'The table’s link': 'Der Link des Tisches',
  'The link as a QR code': 'Der Link als QR-Code',
  Share: 'Teilen',
  'Copy the link': 'Link kopieren',
  'This link works only on this computer. For friends, open the page at an address that they can reach.':
    'Dieser Link funktioniert nur auf diesem Computer. Öffne die Seite für Freunde unter einer Adresse, die sie erreichen.',
  Seats: 'Plätze',
  'Seats and wins': 'Plätze und Siege',
  'Tap a seat to take it.': 'Tippe auf einen Platz, um ihn zu nehmen.',
  'Sit here': 'Hier sitzen',
  'Team {n}': 'Team {n}',
  host: 'Gastgeber',
  '{count, plural, one {# win} other {# wins}}': '{count, plural, one {# Sieg} other {# Siege}}',
  '{count} watching': '{count} Zuschauer',
  '{name} (watching)': '{name} (sieht zu)',
  'You are watching.': 'Du siehst zu.',
  'Add a bot': 'Bot hinzufügen',
  'Remove {name} from their seat?': '{name} vom Platz entfernen?',
  'Choose your seat, and say when you are ready.':
    'Wähle deinen Platz und sag, wenn du bereit bist.',
  'Not ready yet: {names}. Bots will play their seats until they take them back.':
    'Noch nicht bereit: {names}. Bots spielen diese Plätze, bis sie zurückgenommen werden.',
  'Change the game': 'Spiel wechseln',
  'Play this': 'Das spielen',
  'There are more people than seats, so some will watch.':
    'Es gibt mehr Leute als Plätze, also werden einige zusehen.',
  'Leave the table': 'Tisch verlassen',
  'Give up your seat?': 'Deinen Platz aufgeben?',
  '{count, plural, one {✓ The last deal checked out.} other {✓ All # deals checked out.}}':
    '{count, plural, one {✓ Zuletzt wurde ehrlich gegeben.} other {✓ In allen # Spielen wurde ehrlich gegeben.}}',
  Chat: 'Chat',
  'Your message': 'Deine Nachricht',
  Send: 'Senden',
  '{name}: {text}': '{name}: {text}',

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
