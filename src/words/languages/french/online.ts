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
  'Code copied. Open this table’s link there, and enter it. Keep it secret.':
    'Code copié. Ouvrez le lien de cette table sur l’autre appareil et saisissez le code. Gardez-le secret.',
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
