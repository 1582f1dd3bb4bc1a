/** Hearts. */
export const HEARTS: Record<string, string> = {
  Hearts: 'Dame de pique',

  // The table.
  Trick: 'Pli',
  Passed: 'Données',
  Taken: 'Plis',
  hand: 'main',
  stock: 'talon',
  trick: 'pli',
  passed: 'cartes données',
  taken: 'plis',
  '{to, select, left {Passing left} right {Passing right} other {Passing across}}':
    '{to, select, left {On donne à gauche} right {On donne à droite} other {On donne en face}}',
  'No pass this round': 'Manche sans échange',
  'Hearts are broken': 'Cœur est ouvert',
  'Hearts are not broken': 'Cœur n’est pas ouvert',
  '{points} this round': 'manche : {points}',

  // Prompts and buttons.
  Pass: 'Donner',
  Play: 'Jouer',
  Moon: 'Grand chelem',
  way: 'décompte',
  'Choose three cards to pass to {receiver}.': 'Choisissez trois cartes à donner à {receiver}.',
  'Lead the 2♣.': 'Entamez du 2♣.',
  'Lead a card.': 'À vous d’entamer.',
  'Follow with {suit}.': 'Fournissez à {suit}.',
  'You have no {suit}, so throw a card.': 'Vous n’avez pas de {suit} : défaussez-vous.',
  'You shot the moon. How should it count?': 'Grand chelem ! Comment le compter ?',
  'Score the moon': 'Compter le chelem',
  'Add 26 to the others': '+26 pour les autres',
  'Take 26 off yours': '−26 pour vous',

  // Refusals.
  'Follow suit.': 'Vous devez fournir à la couleur.',
  'No points on the first trick.': 'Pas de points au premier pli.',
  'Hearts are not broken.': 'Cœur n’est pas encore ouvert.',
  'You cannot pass now.': 'Ce n’est pas le moment de donner des cartes.',
  'You cannot play now.': 'Vous ne pouvez pas jouer maintenant.',
  'You cannot moon now.': 'Il n’y a pas de grand chelem à compter.',
  'That is not a choice for way.': 'Ce décompte n’est pas possible.',

  // The log, the bubbles and the sheet.
  'passes three cards': '{you, select, true {Vous donnez} other {{who} donne}} trois cartes.',
  'plays {card}': '{you, select, true {Vous jouez} other {{who} joue}} {card}.',
  'takes the trick': '{you, select, true {Vous remportez} other {{who} remporte}} le pli.',
  'takes the trick, worth {points}':
    '{you, select, true {Vous remportez} other {{who} remporte}} le pli ({points, plural, one {# point} other {# points}}).',
  'gets the Q♠': '{you, select, true {Vous ramassez} other {{who} ramasse}} la dame de pique.',
  'gets the J♦': '{you, select, true {Vous ramassez} other {{who} ramasse}} le valet de carreau.',
  'shoots the moon':
    '{you, select, true {Vous réussissez} other {{who} réussit}} le grand chelem !',
  'hearts taken': 'cœurs',
  'the Q♠': 'dame de pique',
  'the J♦': 'valet de carreau',
  'the moon': 'grand chelem',
  '{who} {you, select, true {have} other {has}} reached {target}, and the lowest total wins.':
    '{you, select, true {Vous avez} other {{who} a}} atteint {target, plural, one {# point} other {# points}}, et le total le plus bas l’emporte.',

  // The rules.
  'Take as few points as you can. Each heart that you take is 1 point, and the Q♠ is 13. When somebody has {target}, the lowest total wins.':
    'Prenez le moins de points possible. Chaque cœur ramassé vaut 1 point, et la Q♠ en vaut 13. Dès qu’un joueur atteint {target}, le total le plus bas l’emporte.',
  'Everyone gets thirteen cards and passes three of them on: to the left in the first round, then to the right, then across. Every fourth round has no pass.':
    'Chacun reçoit treize cartes et en donne trois : à gauche à la première manche, puis à droite, puis en face. Une manche sur quatre se joue sans échange.',
  'The 2♣ is played first, and the others each add a card. That is a trick. Play the suit that was led if you can, and otherwise any card. The highest card of that suit takes the trick and leads the next. Aces are high.':
    'On entame du 2♣, et chacun ajoute une carte : c’est un pli. Fournissez à la couleur demandée si vous le pouvez ; sinon, jouez n’importe quelle carte. La plus forte carte de cette couleur remporte le pli, et son joueur entame le suivant. L’as est la plus forte.',
  'You may not throw a heart or the Q♠ on the first trick, unless you hold nothing else.':
    'Au premier pli, vous ne pouvez défausser ni cœur ni la Q♠, sauf si vous n’avez rien d’autre.',
  'You may not lead a heart until a heart or the Q♠ has been played, unless you hold only hearts.':
    'Vous ne pouvez pas entamer à cœur avant qu’un cœur ou la Q♠ soit tombé, sauf si vous n’avez que des cœurs.',
  'You may not lead a heart until one has been played, unless you hold only hearts.':
    'Vous ne pouvez pas entamer à cœur avant qu’un cœur soit tombé, sauf si vous n’avez que des cœurs.',
  'The J♦ is worth having: whoever takes it scores −10.':
    'Le J♦ est bon à prendre : qui le ramasse marque −10.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you score nothing, and everyone else 26.':
    'Ramasser les treize cœurs et la Q♠, c’est le grand chelem : vous ne marquez rien, et chacun des autres marque 26.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you score −26, and the others nothing.':
    'Ramasser les treize cœurs et la Q♠, c’est le grand chelem : vous marquez −26, et les autres rien.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you choose between 26 for everyone else and −26 for yourself.':
    'Ramasser les treize cœurs et la Q♠, c’est le grand chelem : vous choisissez entre 26 pour chacun des autres et −26 pour vous.',

  // The form.
  'Play to': 'Score à atteindre',
  'The total that ends the game.': 'Le total qui met fin à la partie.',
  'Points on the first trick': 'Points au premier pli',
  'Hearts and the Q♠ may be thrown on the first trick.':
    'On peut défausser des cœurs et la Q♠ au premier pli.',
  'The Q♠ breaks hearts': 'La Q♠ ouvre les cœurs',
  'Hearts may be led after the Q♠.': 'On peut entamer à cœur une fois la Q♠ tombée.',
  'Jack of diamonds': 'Valet de carreau',
  'Whoever takes the J♦ scores −10.': 'Qui ramasse le J♦ marque −10.',
  'Shooting the moon': 'Grand chelem',
  'What taking every heart and the Q♠ does.': 'Ce que rapportent tous les cœurs et la Q♠.',
  'Adds 26 to the others': '+26 pour les autres',
  'Takes 26 off the shooter': '−26 pour son auteur',
  'The shooter chooses': 'Au choix de son auteur',
};
