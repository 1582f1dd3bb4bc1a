/** What the app says around the table. */
export const APP: Record<string, string> = {
  // The picker.
  'Card games': 'Jeux de cartes',
  Games: 'Jeux',
  'Play {game}': 'Jouer : {game}',
  '{count, plural, one {# player} other {# players}}':
    '{count, plural, one {# joueur} other {# joueurs}}',
  'Won {won} of {played}': '{won, plural, one {# victoire} other {# victoires}} sur {played}',
  Options: 'Options',
  'Options of {game}': 'Options : {game}',
  Rules: 'Règles',
  'Rules of {game}': 'Règles : {game}',
  'This game has no written rules.': 'Ce jeu n’a pas de règles écrites.',
  Continue: 'Continuer',
  'Continue {game}': 'Continuer : {game}',
  'Show all {count}': 'Tout afficher ({count})',
  Install: 'Installer',
  'Idiot with jokers': 'Idiot avec jokers',
  'Mau Mau match': 'Mau-Mau en manches',

  // During a game.
  'All games': 'Tous les jeux',
  Menu: 'Menu',
  'New deal': 'Nouvelle donne',
  'Deal the same cards again': 'Rejouer la même donne',
  'Copy a link to this deal': 'Copier le lien',
  'Link copied. It deals the same cards.': 'Lien copié. Il distribue les mêmes cartes.',
  'Copy this:': 'Copiez ceci :',
  'Resumed where you left off.': 'La partie reprend où vous l’aviez laissée.',
  'You finished this game earlier.': 'Vous avez déjà terminé cette partie.',
  'This game went on in another tab. Here it is as it stands now.':
    'Cette partie a continué dans un autre onglet. Voici où elle en est.',

  // The form.
  Variant: 'Variante',
  Standard: 'Classique',
  Players: 'Joueurs',
  Bots: 'Niveau des robots',
  Easy: 'Facile',
  Strong: 'Fort',
  'House rules': 'Règles maison',
  'More options': 'Plus d’options',
  'Reset the house rules': 'Effacer les règles maison',
  'Your house rules also change this: {changes}.':
    'Vos règles maison changent aussi ceci : {changes}.',
  '{option}: {value}': '{option} ({value})',
  on: 'oui',
  off: 'non',
  none: 'aucun',
  Seed: 'Code de la donne',
  'The same word deals the same cards. Leave it empty for a new deal.':
    'Le même mot distribue les mêmes cartes. Laissez vide pour une nouvelle donne.',
  Deal: 'Distribuer',
  'Enter a number.': 'Saisissez un nombre.',
  'Enter a number of {min} or more.': 'Saisissez un nombre supérieur ou égal à {min}.',
  'Enter a number of {max} or less.': 'Saisissez un nombre inférieur ou égal à {max}.',
  'Enter a number from {min} to {max}.': 'Saisissez un nombre de {min} à {max}.',
  'These house rules do not work: {why}': 'Ces règles maison ne fonctionnent pas. {why}',
  'The value of “{option}” does not go with the other settings or the number of players.':
    'La valeur de « {option} » ne convient pas aux autres réglages ou au nombre de joueurs.',

  // The record, and stored games.
  'Your record': 'Palmarès',
  'Finish a game, and it will be here.': 'Terminez une partie, et elle apparaîtra ici.',
  Game: 'Jeu',
  Played: 'Jouées',
  Won: 'Gagnées',
  Streak: 'Série',
  Best: 'Record',
  'Finished games': 'Parties terminées',
  'Open {game}': 'Ouvrir : {game}',
  Remove: 'Supprimer',
  'Remove {game}': 'Supprimer : {game}',
  'Remove the finished games': 'Supprimer les parties terminées',
  '{count, plural, one {Remove this game for good?} other {Remove # games for good?}} Your record stays.':
    'Supprimer définitivement {count, plural, one {cette partie} other {# parties}} ? Votre palmarès est conservé.',
  'A stored game that cannot be read': 'Une partie enregistrée illisible',
  'This browser has no room, or will not store games. This one lasts until you close the page.':
    'Ce navigateur manque de place ou refuse d’enregistrer les parties. Celle-ci dure jusqu’à la fermeture de la page.',
  'Make room': 'Faire de la place',
  'The stored game no longer loads, so its cards are dealt again. It is still stored.':
    'La partie enregistrée ne se charge plus : ses cartes sont redistribuées. Elle reste enregistrée.',

  // Links.
  'There is no game “{name}” here.': 'Il n’y a pas de jeu « {name} » ici.',
  '{game} has no variant “{name}”.': 'Le jeu {game} n’a pas de variante « {name} ».',
  'There are no bots “{name}”, so these are the normal ones.':
    'Il n’y a pas de robots « {name} » : ceux-ci sont de niveau normal.',
  'This game has no setting “{name}”.': 'Ce jeu n’a pas de réglage « {name} ».',
  '{game} is for {min} to {max} players, not for “{name}”.':
    'Le jeu {game} se joue de {min} à {max} joueurs, pas à « {name} ».',
  '{game} is for {min, plural, one {# player} other {# players}}, not for “{name}”.':
    'Le jeu {game} se joue à {min, plural, one {# joueur} other {# joueurs}}, pas à « {name} ».',
  'This page has no play with friends.': 'Cette page ne permet pas de jouer entre amis.',
  'A part of the page could not be loaded. Check your connection.':
    'Une partie de la page n’a pas pu être chargée. Vérifiez votre connexion.',
  Reload: 'Recharger',
  'This game has a fault, and cannot be shown.': 'Ce jeu a un défaut et ne peut pas être affiché.',
};
