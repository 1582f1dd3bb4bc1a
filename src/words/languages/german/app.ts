/** What the app says around the table. */
export const APP: Record<string, string> = {
  // The picker.
  'Card games': 'Kartenspiele',
  Games: 'Spiele',
  'Play {game}': '{game} spielen',
  '{count, plural, one {# player} other {# players}}': '{count} Spieler',
  'Won {won} of {played}': '{won} von {played} gewonnen',
  Options: 'Optionen',
  'Options of {game}': 'Optionen für {game}',
  Rules: 'Regeln',
  'Rules of {game}': 'Regeln für {game}',
  'This game has no written rules.': 'Zu diesem Spiel gibt es keine Anleitung.',
  Continue: 'Weiterspielen',
  'Continue {game}': '{game} weiterspielen',
  'Show all {count}': 'Alle {count} zeigen',
  Install: 'Installieren',
  'Idiot with jokers': 'Idiot mit Jokern',
  'Mau Mau match': 'Mau-Mau-Partie',

  // During a game.
  'All games': 'Alle Spiele',
  Menu: 'Menü',
  'New deal': 'Neu geben',
  'Deal the same cards again': 'Dieselben Karten noch einmal',
  'Copy a link to this deal': 'Link kopieren',
  'Link copied. It deals the same cards.': 'Link kopiert. Er gibt dieselben Karten.',
  'Copy this:': 'Kopiere das hier:',
  'Resumed where you left off.': 'Es geht weiter, wo du aufgehört hast.',
  'You finished this game earlier.': 'Dieses Spiel hast du schon beendet.',
  'This game went on in another tab. Here it is as it stands now.':
    'Dieses Spiel ging in einem anderen Tab weiter. So steht es jetzt.',

  // The form.
  Variant: 'Variante',
  Standard: 'Standard',
  Players: 'Spieler',
  Bots: 'Bots',
  Easy: 'Leicht',
  Strong: 'Stark',
  'House rules': 'Hausregeln',
  'More options': 'Weitere Optionen',
  'Reset the house rules': 'Hausregeln zurücksetzen',
  'Your house rules also change this: {changes}.': 'Deine Hausregeln ändern auch das: {changes}.',
  '{option}: {value}': '{option} ({value})',
  on: 'an',
  off: 'aus',
  none: 'ohne',
  Seed: 'Mischcode',
  'The same word deals the same cards. Leave it empty for a new deal.':
    'Dasselbe Wort gibt dieselben Karten. Lass das Feld leer, um neu zu mischen.',
  Deal: 'Karten geben',
  'Enter a number.': 'Gib eine Zahl ein.',
  'Enter a number of {min} or more.': 'Gib eine Zahl ab {min} ein.',
  'Enter a number of {max} or less.': 'Gib eine Zahl bis {max} ein.',
  'Enter a number from {min} to {max}.': 'Gib eine Zahl von {min} bis {max} ein.',
  'These house rules do not work: {why}': 'Diese Hausregeln gehen nicht. {why}',
  'The value of “{option}” does not go with the other settings or the number of players.':
    'Der Wert von „{option}“ passt nicht zu den anderen Einstellungen oder zur Spielerzahl.',

  // The record, and stored games.
  'Your record': 'Bilanz',
  'Finish a game, and it will be here.': 'Beende ein Spiel, dann steht es hier.',
  Game: 'Spiel',
  Played: 'Spiele',
  Won: 'Siege',
  Streak: 'Serie',
  Best: 'Rekord',
  'Finished games': 'Beendete Spiele',
  'Open {game}': '{game} öffnen',
  Remove: 'Löschen',
  'Remove {game}': '{game} löschen',
  'Remove the finished games': 'Beendete Spiele löschen',
  '{count, plural, one {Remove this game for good?} other {Remove # games for good?}} Your record stays.':
    '{count, plural, one {Dieses Spiel} other {# Spiele}} endgültig löschen? Deine Bilanz bleibt.',
  'A stored game that cannot be read': 'Ein gespeichertes Spiel, das nicht lesbar ist',
  'This browser has no room, or will not store games. This one lasts until you close the page.':
    'Dieser Browser hat keinen Platz oder speichert keine Spiele. Dieses bleibt, bis du die Seite schließt.',
  'Make room': 'Platz schaffen',
  'The stored game no longer loads, so its cards are dealt again. It is still stored.':
    'Das gespeicherte Spiel lässt sich nicht mehr laden, darum werden seine Karten neu gegeben. Es bleibt gespeichert.',

  // Links.
  'There is no game “{name}” here.': 'Ein Spiel „{name}“ gibt es hier nicht.',
  '{game} has no variant “{name}”.': '{game} hat keine Variante „{name}“.',
  'There are no bots “{name}”, so these are the normal ones.':
    'Bots der Stufe „{name}“ gibt es nicht, darum spielen die normalen.',
  'This game has no setting “{name}”.': 'Dieses Spiel hat keine Einstellung „{name}“.',
  '{game} is for {min} to {max} players, not for “{name}”.':
    '{game} ist für {min} bis {max} Spieler, nicht für „{name}“.',
  '{game} is for {min, plural, one {# player} other {# players}}, not for “{name}”.':
    '{game} ist für {min} Spieler, nicht für „{name}“.',
  'This page has no play with friends.': 'Auf dieser Seite kann man nicht mit Freunden spielen.',
  'A part of the page could not be loaded. Check your connection.':
    'Ein Teil der Seite ließ sich nicht laden. Prüfe deine Verbindung.',
  Reload: 'Neu laden',
  'This game has a fault, and cannot be shown.':
    'Dieses Spiel hat einen Fehler und kann nicht angezeigt werden.',
};
