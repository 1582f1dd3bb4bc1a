/** Idiot, with jokers or without. */
export const IDIOT: Record<string, string> = {
  Idiot: 'Idiot',

  // The table.
  Pile: 'Tas',
  Burned: 'Brûlées',
  'Face-up cards': 'Cartes visibles',
  'Face-down cards': 'Cartes cachées',
  'the idiot': 'l’idiot',
  out: 'fini',
  '{n, plural, one {# card left} other {# cards left}}':
    'reste {n, plural, one {# carte} other {# cartes}}',
  '{who} {you, select, true {were left with cards, and are} other {was left with cards, and is}} the idiot.':
    '{you, select, true {Il vous reste des cartes : l’idiot, c’est vous} other {{who} a encore des cartes : voilà l’idiot}}.',

  // Prompts and buttons.
  'Pick three of your six cards to lie face up.':
    'Choisissez trois de vos six cartes à poser face visible.',
  'Your turn: play cards of one rank.': 'À vous : jouez des cartes de même valeur.',
  'Your turn: play from your face-up cards.': 'À vous : jouez vos cartes visibles.',
  'Your turn: flip a face-down card.': 'À vous : retournez une carte cachée.',
  'Add more of this rank, or play.': 'Ajoutez des cartes de cette valeur, ou jouez.',
  'You may complete four of a rank now.': 'Vous pouvez compléter le carré.',
  'Keep {cards} face up': 'Garder {cards}',
  'Lay {cards} face up': 'Poser {cards}',
  'Play {cards}': 'Jouer {cards}',
  'Flip face-down card {n}': 'Retourner la carte cachée {n}',
  'Take a chance': 'Tenter sa chance',
  'Take a chance, or else pick up': 'Tenter, sinon ramasser',
  'Pick up the pile': 'Ramasser',
  'Pick up the pile and {card}': 'Ramasser le tas et {card}',

  // Refusals.
  'First choose your three face-up cards.': 'Choisissez d’abord vos trois cartes visibles.',
  'You have already arranged your cards.': 'Vous avez déjà disposé vos cartes.',
  'Play at least one card.': 'Jouez au moins une carte.',
  'You do not have another {card}.': 'Vous n’avez pas d’autre {card}.',
  'You do not have that joker.': 'Vous n’avez pas ce joker.',
  'You do not have another joker of that colour.':
    'Vous n’avez pas d’autre joker de cette couleur.',
  'You must play from your hand first.': 'Jouez d’abord les cartes de votre main.',
  'You must play your face-up cards first.': 'Jouez d’abord vos cartes visibles.',
  'Only face-down cards are left, so you must flip one.':
    'Il ne reste que des cartes cachées : retournez-en une.',
  'Cards played together must be of one rank.':
    'Les cartes jouées ensemble doivent être de même valeur.',
  '{card} is too low to go on {top}.': 'La carte {card} est trop basse pour aller sur {top}.',
  '{card} is too high to go on {top}.': 'La carte {card} est trop haute pour aller sur {top}.',
  'You have no face-down card at index {index}.':
    'Vous n’avez pas de carte cachée à la position {index}.',
  'These rules have no chance move.': 'Ces règles ne permettent pas de tenter sa chance.',
  'The stock is empty.': 'La pioche est vide.',
  'The pile is empty.': 'Le tas est vide.',
  'Name a face-up card to take with the pile.':
    'Désignez une carte visible à ramasser avec le tas.',
  'No face-up card goes with the pile now.':
    'Aucune carte visible ne se ramasse avec le tas maintenant.',
  'Out of turn, you may only make four of a rank on the pile.':
    'Hors de votre tour, vous pouvez seulement compléter un carré sur le tas.',

  // Bubbles.
  'The pile burns!': 'Le tas brûle !',
  'Picked up {n, plural, one {# card} other {# cards}}':
    '{n, plural, one {# carte ramassée} other {# cartes ramassées}}',
  'It fits!': 'Ça passe !',

  // The log.
  'a red joker': 'un joker rouge',
  'a black joker': 'un joker noir',
  '{who} laid {cards} face up.':
    '{you, select, true {Vous posez} other {{who} pose}} {cards} face visible.',
  '{who} will start.': '{you, select, true {Vous commencez} other {{who} commence}}.',
  '{who} picked up {cards}.': '{you, select, true {Vous ramassez} other {{who} ramasse}} {cards}.',
  'The pile burned, with {n, plural, one {# card} other {# cards}}.':
    'Le tas brûle ({n, plural, one {# carte} other {# cartes}}).',
  '{n, plural, one {The joker} other {The jokers}} left the game.':
    '{n, plural, one {Le joker quitte} other {Les jokers quittent}} le jeu.',
  '{who} {you, select, true {were} other {was}} made to pick up {cards}.':
    '{you, select, true {Vous devez} other {{who} doit}} ramasser {cards}.',
  '{who} {you, select, true {were} other {was}} made to pick up, but the pile was empty.':
    '{you, select, true {Vous devriez} other {{who} devrait}} ramasser, mais le tas est vide.',
  '{who} took a chance and turned {card}, which fits.':
    '{you, select, true {Vous tentez votre chance et retournez} other {{who} tente sa chance et retourne}} {card} : ça passe.',
  '{who} took a chance and turned {card}, which does not fit.':
    '{you, select, true {Vous tentez votre chance et retournez} other {{who} tente sa chance et retourne}} {card} : ça ne passe pas.',
  '{who} flipped the face-down {card}, which fits.':
    '{you, select, true {Vous retournez} other {{who} retourne}} une carte cachée ({card}) : ça passe.',
  '{who} flipped the face-down {card}, which does not fit.':
    '{you, select, true {Vous retournez} other {{who} retourne}} une carte cachée ({card}) : ça ne passe pas.',
  'Nobody was getting anywhere, so the game ended.': 'Plus personne n’avance : la partie s’arrête.',

  // The rules.
  'Get rid of all your cards. The last player left with any is the idiot. To begin, choose which three of your six visible cards lie face up.':
    'Débarrassez-vous de toutes vos cartes. Le dernier à en avoir est l’idiot. Pour commencer, choisissez parmi les six cartes que vous voyez les trois qui resteront face visible.',
  'Play one or more cards of one rank, equal to or higher than the pile. Aces are high. Then you draw back up to three while the stock lasts.':
    'Jouez une ou plusieurs cartes de même valeur, égale ou supérieure à celle du tas. L’as est la plus forte. Complétez ensuite votre main à trois cartes, tant qu’il reste une pioche.',
  '{cards} goes on anything.': '{cards} se pose sur n’importe quelle carte.',
  'But {cards} must obey a card that asks for lower.':
    'Mais {cards} doit respecter une carte qui impose de jouer plus bas.',
  '{card} lets any card follow.': 'Après {card}, on peut jouer n’importe quelle carte.',
  '{card} must be followed by an equal or lower card.':
    'Après {card}, il faut jouer une carte égale ou inférieure.',
  '{card} burns the pile, and you play again.': '{card} brûle le tas, et vous rejouez.',
  '{card} is seen through: the card under it must still be beaten.':
    '{card} ne compte pas : il faut toujours battre la carte du dessous.',
  'A joker goes on anything. Red and black jokers are one rank, and never stand for another.':
    'Un joker se pose sur n’importe quelle carte. Les jokers rouges et noirs ont la même valeur et ne remplacent jamais une autre carte.',
  'A play of jokers turns the order of play round, and the card under them must still be beaten.':
    'Jouer des jokers change le sens du jeu, et il faut toujours battre la carte du dessous.',
  'A joker is seen through: the card under it must still be beaten.':
    'Un joker est transparent : il faut toujours battre la carte du dessous.',
  'A joker makes the next player miss a turn, and the card under it must still be beaten.':
    'Un joker fait sauter son tour au joueur suivant, et il faut toujours battre la carte du dessous.',
  'A joker burns the pile, and you play again.': 'Un joker brûle le tas, et vous rejouez.',
  'A joker leaves the game when it is played, and the next player must pick up the rest of the pile at once.':
    'Un joker quitte le jeu dès qu’il est joué, et le joueur suivant doit aussitôt ramasser le reste du tas.',
  'Each card that skips passes over one more player.':
    'Chaque carte qui fait sauter un tour saute un joueur de plus.',
  'Four of a rank on top burn the pile, and you play again.':
    'Quatre cartes de même valeur au sommet, un carré, brûlent le tas, et vous rejouez.',
  'Anyone may complete those four out of turn.': 'Chacun peut compléter ce carré hors de son tour.',
  'If you cannot play, pick up the pile.': 'Si vous ne pouvez pas jouer, ramassez le tas.',
  'If you cannot play, or would rather not, pick up the pile.':
    'Si vous ne pouvez pas ou ne voulez pas jouer, ramassez le tas.',
  "Or, when no card fits, take a chance: turn the stock's top card.":
    'Ou bien, si aucune carte ne convient, tentez votre chance : retournez la première carte de la pioche.',
  "Or, on any turn, take a chance: turn the stock's top card.":
    'Ou bien, à n’importe quel tour, tentez votre chance : retournez la première carte de la pioche.',
  "While there is a stock, you take a chance first: turn the stock's top card.":
    'Tant qu’il reste une pioche, vous tentez d’abord votre chance : retournez sa première carte.',
  'If it fits it is your play, and if not you pick it up with the pile.':
    'Si elle convient, elle est jouée ; sinon, vous la ramassez avec le tas.',
  'You then start a new pile.': 'Vous commencez ensuite un nouveau tas.',
  'The next player then starts a new pile.': 'Le joueur suivant commence ensuite un nouveau tas.',
  'When your hand is gone, play your face-up cards, and then flip the face-down ones blind, one a turn.':
    'Quand votre main est vide, jouez vos cartes visibles, puis retournez les cartes cachées à l’aveugle, une par tour.',
  'Your last cards in hand may take face-up cards of their rank along.':
    'Avec les dernières cartes de votre main, vous pouvez jouer vos cartes visibles de même valeur.',
  'If you pick up while playing face-up cards, one of them goes with the pile.':
    'Si vous ramassez alors que vous jouez vos cartes visibles, l’une d’elles part avec le tas.',

  // The form.
  'Always take a chance': 'Chance à tout moment',
  Shithead: 'Shithead',
  one: '1',
  two: '2',
  'anything may follow': 'remet à zéro',
  'go lower': 'jouer plus bas',
  'burns the pile': 'brûle le tas',
  'is seen through': 'est transparente',
  'Wild ranks': 'Cartes passe-partout',
  'Ranks that go on anything': 'Les valeurs qui se posent sur tout',
  'Taking a chance': 'Tenter sa chance',
  "When you may try the stock's top card blind":
    'Quand vous pouvez tenter à l’aveugle la première carte de la pioche',
  never: 'jamais',
  'when no card fits': 'si rien ne convient',
  'on any turn': 'à chaque tour',
  'before every pick-up': 'avant de ramasser',
  'After a pick-up': 'Après un ramassage',
  'Who plays after a pick-up': 'Qui joue une fois le tas ramassé',
  'the next player': 'le joueur suivant',
  'the same player': 'le même joueur',
  'Free pick-up': 'Ramassage libre',
  'You may pick up although you could play': 'Vous pouvez ramasser même si vous pourriez jouer',
  'Face-up pick-up': 'Ramasser une carte visible',
  'Down to face-up cards, you pick one up with the pile':
    'Quand vous en êtes aux cartes visibles, vous en ramassez une avec le tas',
  'whoever has the lowest card': 'la plus petite carte',
  'Moves without progress that end the game':
    'Le nombre de coups sans progrès qui met fin à la partie',
  'Wild ranks that go lower': 'Passe-partout limités',
  'Ranks that go on anything but must still obey "go lower"':
    'Les valeurs qui se posent sur tout, mais doivent respecter « jouer plus bas »',
  Skips: 'Tours sautés',
  'How many players a play of skip cards passes over':
    'Combien de joueurs sautent leur tour quand on pose plusieurs de ces cartes',
  'one for each card': '1 par carte',
  'Completing four': 'Compléter un carré',
  'Anyone may complete four of a rank out of turn':
    'Chacun peut compléter un carré hors de son tour',
  'Hand with face-up cards': 'Main et cartes visibles',
  'Your last hand cards may take face-up cards of their rank along':
    'Vos dernières cartes en main peuvent emmener les cartes visibles de même valeur',
  Jokers: 'Jokers',
  'What a joker does, besides going on anything':
    'L’effet d’un joker, en plus de se poser sur tout',
  'nothing more': 'rien de plus',
  'forces a pick-up': 'oblige à ramasser',
};
