/** Mau Mau, and its match: the rules and the form. */
export const MAU_MAU_RULES: Record<string, string> = {
  // The rules.
  "Be the first to play all your cards. Play one of the top card's suit or rank.":
    'Débarrassez-vous de toutes vos cartes avant les autres. Jouez une carte de la même couleur ou de la même valeur que celle du dessus.',
  'If you cannot, draw a card.': 'Si vous ne pouvez pas, piochez une carte.',
  'If you cannot, draw until a card fits.':
    'Si vous ne pouvez pas, piochez jusqu’à ce qu’une carte convienne.',
  'If you cannot, or would rather not, draw a card.':
    'Si vous ne pouvez pas ou ne voulez pas, piochez une carte.',
  'If you cannot, or would rather not, draw until a card fits.':
    'Si vous ne pouvez pas ou ne voulez pas, piochez jusqu’à ce qu’une carte convienne.',
  'You may then play the drawn card, or pass.':
    'Vous pouvez ensuite jouer la carte piochée, ou passer.',
  'You may then play any card that fits, or pass.':
    'Vous pouvez ensuite jouer toute carte qui convient, ou passer.',
  'That ends your turn.': 'Votre tour est alors terminé.',
  'Whoever holds the twin of the top card may play it out of turn.':
    'Qui a le double de la carte du dessus peut le jouer hors de son tour.',
  'the {card}': 'la carte {card}',
  '{card} makes the next player draw two.': '{card} fait piocher deux cartes au joueur suivant.',
  '{card} makes the next player draw three.': '{card} fait piocher trois cartes au joueur suivant.',
  '{card} makes the next player draw four.': '{card} fait piocher quatre cartes au joueur suivant.',
  '{card} makes the next player draw five.': '{card} fait piocher cinq cartes au joueur suivant.',
  '{card} is wild, and names the suit that must follow.':
    '{card} sert de joker : vous demandez la couleur à jouer.',
  '{card} gives you another turn, and so cannot win.':
    '{card} vous fait rejouer et ne peut donc pas gagner.',
  '{card} gives you another turn, and so cannot take you out.':
    '{card} vous fait rejouer et ne permet donc pas de finir.',
  '{card} makes the player before you draw four.':
    '{card} fait piocher quatre cartes au joueur précédent.',
  'A wild card goes on anything.': 'Un joker se pose sur n’importe quelle carte.',
  'A wild card goes on anything but another.':
    'Un joker se pose sur tout, sauf sur un autre joker.',
  'If a wild card opens the pile, any suit may follow it.':
    'Si la première carte est un joker, on peut jouer n’importe quelle couleur.',
  "If a wild card opens the pile, the suit of the stock's bottom card must follow it.":
    'Si la première carte est un joker, il faut jouer la couleur de la carte sous la pioche.',
  'Instead of drawing a penalty, you may add to it with such a card and pass it on.':
    'Au lieu de piocher une pénalité, vous pouvez y ajouter une carte du même genre et la passer au suivant.',
  'Drawing a penalty ends your turn.': 'Piocher une pénalité met fin à votre tour.',
  'After drawing a penalty, you have your turn.':
    'Après avoir pioché une pénalité, vous jouez normalement.',
  'You may answer a skip with another.':
    'Vous pouvez contrer une carte qui fait sauter un tour par une autre.',
  'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not win.':
    'Annoncez « dernière carte » quand il ne vous en reste qu’une. Si vous oubliez, cette carte ne gagne pas et vous en fait piocher {n}.',
  'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not take you out.':
    'Annoncez « dernière carte » quand il ne vous en reste qu’une. Si vous oubliez, cette carte ne permet pas de finir et vous en fait piocher {n}.',
  'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and win.':
    'S’il ne vous reste que des jokers, annoncez « mau-mau ». À un prochain tour, vous pourrez tous les abattre et gagner.',
  'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and go out, and the suit of the top one must follow.':
    'S’il ne vous reste que des jokers, annoncez « mau-mau ». À un prochain tour, vous pourrez tous les abattre et finir ; celui du dessus impose alors sa couleur.',
  'The others score the cards that they hold as penalty points: {worths}, and the rest their number.':
    'Les autres marquent en points de pénalité les cartes qui leur restent : {worths}. Toute autre carte vaut son chiffre.',
  'Whoever is left with cards scores them as penalty points: {worths}, and the rest their number.':
    'Qui reste avec des cartes les marque en points de pénalité : {worths}. Toute autre carte vaut son chiffre.',
  '{card} {points}': '{card} vaut {points}',
  'The winner scores {n, plural, one {# point} other {# points}}.':
    'Le gagnant marque {n, plural, one {# point} other {# points}}.',
  'Winning with a wild card doubles every score.': 'Gagner sur un joker double tous les scores.',
  'Laying down two trebles them, and so on.': 'En abattre deux les triple, et ainsi de suite.',
  'Rounds add up. Whoever goes above {limit} leaves, and the last player left wins the match.':
    'Les manches s’additionnent. Qui dépasse {limit} quitte la partie, et le dernier en jeu la gagne.',
  'It ends after {n, plural, one {# round} other {# rounds}} at the latest.':
    'Elle s’arrête au plus tard après {n, plural, one {# manche} other {# manches}}.',
  'Whoever has no cards left is out, and the others play on for places until only one has cards. The first out is the winner, and a last card acts as any other does.':
    'Qui n’a plus de cartes a fini, et les autres jouent pour le classement jusqu’à ce qu’un seul en ait encore. Le premier à finir gagne, et une dernière carte a le même effet que toute autre.',
  'Anyone who goes out later scores nothing.': 'Ceux qui finissent ensuite ne marquent rien.',

  // The form.
  Balkan: 'Balkans',
  German: 'Allemagne',
  'Czech (Prší)': 'Tchéquie (Prší)',
  'Crazy Eights': '8 américain',
  one: '1',
  two: '2',
  Pack: 'Paquet',
  'Which cards are in the pack': 'Les cartes qui composent le paquet',
  'all 52 cards': 'les 52 cartes',
  '6 to ace': 'du 6 à l’as',
  '7 to ace': 'du 7 à l’as',
  'Cards dealt to each player': 'Les cartes distribuées à chaque joueur',
  Dealer: 'Donneur',
  'Who deals first': 'Qui distribue en premier',
  Shuffle: 'Mélange',
  'How the cards are shuffled': 'Comment les cartes sont mélangées',
  'by 1,000 random swaps': '1000 échanges au hasard',
  'perfectly evenly': 'parfaitement uniforme',
  'Gifts at the cut': 'Cadeaux à la coupe',
  'Special cards that the cutter may take, up to 3':
    'Les cartes spéciales que peut garder celui qui coupe, 3 au plus',
  'next draws two': 'le suivant pioche 2',
  'next draws three': 'le suivant pioche 3',
  'next draws four': 'le suivant pioche 4',
  'next draws five': 'le suivant pioche 5',
  'names a suit': 'change la couleur',
  'play again': 'fait rejouer',
  'previous draws four': 'le précédent pioche 4',
  'Opening card': 'Première carte',
  'A special card that opens the pile': 'Une carte spéciale retournée en premier',
  'does nothing': 'n’a aucun effet',
  'acts as if played': 'a son effet normal',
  'is replaced': 'est remplacée',
  'Free draw': 'Pioche libre',
  'You may draw although you could play': 'Vous pouvez piocher même si vous pourriez jouer',
  'After drawing': 'Après la pioche',
  'After a draw': 'Ce que vous pouvez faire après avoir pioché',
  'you may play that card': 'jouer cette carte',
  'you may play any card': 'jouer toute carte',
  'your turn ends': 'rien, le tour est fini',
  'Stacking penalties': 'Cumul des pénalités',
  'A penalty may be added to and passed on':
    'Une pénalité peut être augmentée et passée au suivant',
  'Penalty ends the turn': 'La pénalité finit le tour',
  'Drawing a penalty ends your turn': 'Piocher une pénalité met fin à votre tour',
  'Answering a skip': 'Contrer un tour sauté',
  'A skip may be answered with another':
    'Une carte qui fait sauter un tour peut être contrée par une autre',
  'Wild on wild': 'Joker sur joker',
  'A wild card may go on a wild card':
    'Une carte qui change la couleur peut se poser sur une autre',
  'Last card': 'Dernière carte',
  'You must call "last card"': 'Il faut annoncer « dernière carte »',
  'Wild finish': 'Fin sur un joker',
  'Winning with a wild card': 'Gagner avec une carte qui change la couleur',
  'is like any win': 'ne change rien',
  'doubles the scores': 'double les scores',
  'doubles, and several may be laid down': 'double, et on peut en abattre plusieurs',
  'Card points': 'Points des cartes',
  'Penalty points by rank, if not its number, 10 for a court card or 1 for an ace':
    'Les points de pénalité par valeur ; par défaut son chiffre, 10 pour une figure et 1 pour un as',
  'Points for winning': 'Points de la victoire',
  "The winner's points": 'Les points du gagnant',
  'Draw until it fits': 'Piocher jusqu’à pouvoir jouer',
  'A draw takes cards until one fits': 'On pioche jusqu’à ce qu’une carte convienne',
  'Forgotten call': 'Annonce oubliée',
  'Cards that a forgotten call costs': 'Les cartes que coûte une annonce oubliée',
  'Jumping in': 'Interception',
  "The top card's twin may be played out of turn":
    'Le double de la carte du dessus peut se jouer hors de son tour',
  'Show hands': 'Montrer les mains',
  'The cards left are shown when a round ends':
    'Les cartes restantes sont montrées à la fin de la manche',
  'Moves that end a round with no winner':
    'Le nombre de coups qui met fin à une manche sans gagnant',
  'Opening wild card': 'Joker en première carte',
  'What may follow a wild card that opens the pile':
    'Ce qu’on peut jouer sur un joker retourné en premier',
  'its own suit': 'sa propre couleur',
  'any suit': 'toute couleur',
  "the bottom card's suit": 'la couleur sous la pioche',
  'Play for places': 'Jouer le classement',
  'A round goes on until only one player has cards':
    'La manche continue jusqu’à ce qu’un seul joueur ait des cartes',
  'Point limit': 'Limite de points',
  'Points above which a player leaves the match':
    'Le total au-delà duquel un joueur quitte la partie',
  'Most rounds': 'Manches au plus',
  'Rounds that end the match': 'Le nombre de manches qui met fin à la partie',

  // Options that do not go together.
  'options.handSize leaves no stock with these packs and players.':
    'Avec autant de joueurs et de cartes en main, il ne reste pas de pioche.',
  'options.jumpIn needs options.packs to be 2.': 'L’interception demande deux paquets.',
  'options.cutGifts must not be more than handSize.':
    'Il ne peut pas y avoir plus de cadeaux à la coupe que de cartes en main.',
  'options.cutGifts must be 0 if over three quarters of the cards have effects.':
    'Pas de cadeaux à la coupe si plus des trois quarts des cartes sont spéciales.',
  'options.points must make some card worth more than 0, or the match cannot end without maxRounds.':
    'Une carte au moins doit valoir plus de 0 ; sinon, il faut limiter le nombre de manches.',
};
