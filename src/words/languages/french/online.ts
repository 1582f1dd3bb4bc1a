/** Play with friends, at the table and in the app. */
export const ONLINE: Record<string, string> = {
  // Opening and joining a table.
  Friends: 'Amis',
  '{game} with friends': '{game} entre amis',
  'Your name': 'Votre nom',
  'Seats for bots': 'Places pour les robots',
  'Time for a move': 'Temps par coup',
  '{count, plural, one {# second} other {# seconds}}':
    '{count, plural, one {# seconde} other {# secondes}}',
  '{count, plural, one {# minute} other {# minutes}}':
    '{count, plural, one {# minute} other {# minutes}}',
  'No limit': 'Sans limite',
  'Prove the deal': 'Prouver la donne',
  'All cards are shown afterwards, so that everyone can check the shuffle.':
    'Toutes les cartes sont montrées à la fin, pour que chacun puisse vérifier le mélange.',
  'Open the table': 'Ouvrir la table',
  'Join the table': 'Rejoindre la table',
  'Joining the table…': 'Connexion à la table…',
  'Take a seat': 'Prendre place',
  Watch: 'Regarder',
  'I have a seat on another device': 'J’ai une place sur un autre appareil',
  'Its code': 'Son code',
  'Invite friends': 'Inviter des amis',
  'Link copied. Send it to your friends.': 'Lien copié. Envoyez-le à vos amis.',
  'Change device': 'Changer d’appareil',
  'New table': 'Nouvelle table',
  'This browser will not keep your seat over a reload.':
    'Ce navigateur ne gardera pas votre place si vous rechargez la page.',

  // At the table.
  bot: 'robot',
  'free seat': 'place libre',
  ready: 'en place',
  'not ready': 'en attente',
  'Waiting for the other players…': 'On attend les autres joueurs…',
  'Start now, with bots': 'Commencer avec des robots',
  '{names} would like to play again.':
    '{names} {you, select, true {voulez} other {{count, plural, one {veut} other {veulent}}}} rejouer.',

  // Seats, invitations and chat.
  'Time ran out for {name}, so a bot moved.': 'Le temps de {name} est écoulé : un robot a joué.',
  'Your time ran out, so a bot moved.': 'Votre temps est écoulé : un robot a joué.',
  'A bot moved for {name}.': 'Un robot a joué pour {name}.',
  'A bot moved for you.': 'Un robot a joué pour vous.',
  'Too late: {name} was first.': 'Trop tard : {name} a joué avant vous.',
  'bot plays': 'un robot joue',
  'A bot is playing your seat.': 'Un robot joue à votre place.',
  'Take your seat back': 'Reprendre votre place',
  'You no longer have a seat, and are watching.': 'Vous n’avez plus de place, et vous regardez.',
  'I’m ready': 'On peut commencer',
  'Not yet': 'Pas encore',
  'Open this table’s link on the other device, and enter this code within two minutes. Keep it secret.':
    'Ouvrez le lien de cette table sur l’autre appareil et saisissez ce code dans les deux minutes. Gardez-le secret.',
  'Use the code': 'Valider le code',
  'That code is not right.': 'Ce code n’est pas le bon.',
  'Not so fast. Wait a moment, and try again.': 'Pas si vite. Attendez un instant et réessayez.',
  'Sign in first.': 'Connectez-vous d’abord.',
  'Somebody else has just taken that seat.': 'Quelqu’un vient de prendre cette place.',
  'Your tables': 'Vos tables',
  'The table’s link': 'Le lien de la table',
  'The link as a QR code': 'Le lien en code QR',
  Share: 'Partager',
  'Copy the link': 'Copier le lien',
  'This link works only on this computer. For friends, open the page at an address that they can reach.':
    'Ce lien ne marche que sur cet ordinateur. Pour vos amis, ouvrez la page à une adresse qu’ils peuvent joindre.',
  Seats: 'Places',
  'Seats and wins': 'Places et victoires',
  'Tap a seat to take it.': 'Touchez une place pour la prendre.',
  'Sit here': 'S’asseoir ici',
  'Team {n}': 'Équipe {n}',
  host: 'hôte',
  '{count, plural, one {# win} other {# wins}}':
    '{count, plural, one {# victoire} other {# victoires}}',
  '{count} watching': '{count, plural, one {# spectateur} other {# spectateurs}}',
  '{name} (watching)': '{name} (regarde)',
  'You are watching.': 'Vous regardez.',
  'Add a bot': 'Ajouter un robot',
  'Remove {name} from their seat?': 'Retirer sa place à {name} ?',
  'Choose your seat, and say when you are ready.':
    'Choisissez votre place, et dites quand on peut commencer.',
  'Not ready yet: {names}. Bots will play their seats until they take them back.':
    'On attend encore : {names}. Des robots joueront à leur place en attendant leur retour.',
  'Change the game': 'Changer de jeu',
  'Play this': 'Jouer à ce jeu',
  'There are more people than seats, so some will watch.':
    'Il y a plus de personnes que de places : certaines regarderont.',
  'Leave the table': 'Quitter la table',
  'Give up your seat?': 'Abandonner votre place ?',
  '{count, plural, one {✓ The last deal checked out.} other {✓ All # deals checked out.}}':
    '{count, plural, one {✓ La dernière donne est vérifiée.} other {✓ Les # donnes sont vérifiées.}}',
  Chat: 'Discussion',
  'Your message': 'Votre message',
  Send: 'Envoyer',
  '{name}: {text}': '{name} : {text}',

  // The check of the deal.
  '✓ The deal checked out.': '✓ La donne est vérifiée.',
  '✗ The deal did not check out. {why}': '✗ La vérification de la donne a échoué. {why}',
  'The deal was not checked: this device has no record of it.':
    'La donne n’a pas été vérifiée : cet appareil n’en a aucune trace.',
  'Save the proof': 'Enregistrer la preuve',
  'The proof is damaged or incomplete.': 'La preuve est endommagée ou incomplète.',
  'The proof does not match the game that you were shown.':
    'La preuve ne correspond pas à la partie qui vous a été montrée.',
  'The cards were not shuffled as agreed.': 'Les cartes n’ont pas été mélangées comme convenu.',
  'The game was not played by the agreed rules.': 'La partie n’a pas suivi les règles convenues.',

  // Problems.
  'Reconnecting… {why}': 'Reconnexion… {why}',
  'Not connected. {why}': 'Pas de connexion. {why}',
  'The server cannot be reached.': 'Le serveur est injoignable.',
  'The server cannot be reached. Trying again…': 'Le serveur est injoignable. Nouvel essai…',
  'Every seat is taken. You can watch.': 'Toutes les places sont prises. Vous pouvez regarder.',
  'There is no such table. It may have been closed.':
    'Cette table n’existe pas. Elle a peut-être été fermée.',
  'This table is damaged, and cannot be opened.':
    'Cette table est endommagée et ne peut pas être ouverte.',
  'A limit of the server has been reached.': 'Une limite du serveur est atteinte.',
  'The server does not allow that.': 'Le serveur ne le permet pas.',
  'The server did not understand this page. Reload it.':
    'Le serveur n’a pas compris cette page. Rechargez-la.',
  'The server does not accept that name or those settings.':
    'Le serveur n’accepte pas ce nom ou ces réglages.',
  'This game has a fault, and cannot go on.': 'Ce jeu a un défaut et ne peut pas continuer.',
};
