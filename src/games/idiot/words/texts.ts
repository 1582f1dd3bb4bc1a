// Idiot's sentences. Each is the key to its translation, and one that is given params is in ICU MessageFormat.

export const TEXTS = {
  // Released types list the names of `phrases`, so the table's later texts are here.
  table: {
    idiot: 'the idiot',
    ending:
      '{who} {you, select, true {were left with cards, and are} other {was left with cards, and is}} the idiot.',
  },
  callout: {
    burn: 'The pile burns!',
    pickUp: 'Picked up {n, plural, one {# card} other {# cards}}',
    fits: 'It fits!',
    skip: 'Skipped!',
    reverse: 'Play turns round!',
    out: 'Out!',
  },
  help: {
    aim: 'Get rid of all your cards. The last player left with any is the idiot. To begin, choose which three of your six visible cards lie face up.',
    play: 'Play one or more cards of one rank, equal to or higher than the pile. Aces are high. Then you draw back up to three while the stock lasts.',
    wild: '{cards} goes on anything.',
    boundByLower: 'But {cards} must obey a card that asks for lower.',
    effects: {
      reset: '{card} lets any card follow.',
      lower: '{card} must be followed by an equal or lower card.',
      burn: '{card} burns the pile, and you play again.',
      skip: '{card} makes the next player miss a turn.',
      transparent: '{card} is seen through: the card under it must still be beaten.',
      reverse: '{card} turns the order of play round.',
    },
    jokers:
      'A joker goes on anything. Red and black jokers are one rank, and never stand for another.',
    joker: {
      reverse:
        'A play of jokers turns the order of play round, and the card under them must still be beaten.',
      transparent: 'A joker is seen through: the card under it must still be beaten.',
      skip: 'A joker makes the next player miss a turn, and the card under it must still be beaten.',
      burn: 'A joker burns the pile, and you play again.',
      'pick-up':
        'A joker leaves the game when it is played, and the next player must pick up the rest of the pile at once.',
    },
    skipsPerCard: 'Each card that skips passes over one more player.',
    four: 'Four of a rank on top burn the pile, and you play again.',
    completeFour: 'Anyone may complete those four out of turn.',
    pickUp: 'If you cannot play, pick up the pile.',
    voluntaryPickUp: 'If you cannot play, or would rather not, pick up the pile.',
    chance: {
      'when-stuck': "Or, when no card fits, take a chance: turn the stock's top card.",
      always: "Or, on any turn, take a chance: turn the stock's top card.",
      'on-pick-up': "While there is a stock, you take a chance first: turn the stock's top card.",
    },
    afterChance: 'If it fits it is your play, and if not you pick it up with the pile.',
    afterPickUp: {
      same: 'You then start a new pile.',
      next: 'The next player then starts a new pile.',
    },
    tableCards:
      'When your hand is gone, play your face-up cards, and then flip the face-down ones blind, one a turn.',
    handWithFaceUp: 'Your last cards in hand may take face-up cards of their rank along.',
    takeFaceUp: 'If you pick up while playing face-up cards, one of them goes with the pile.',
  },
  jokers: { RJ: 'a red joker', BJ: 'a black joker' },
  move: {
    arrange: 'Lay {cards} face up',
    play: 'Play {cards}',
    flip: 'Flip face-down card {n}',
    chance: 'Take a chance',
    chanceOrPickUp: 'Take a chance, or else pick up',
    pickUp: 'Pick up the pile',
    pickUpWithCard: 'Pick up the pile and {card}',
  },
  story: {
    arranged: '{who} laid {cards} face up.',
    start: '{who} will start.',
    play: '{who} played {cards}.',
    draw: '{who} drew {cards}.',
    'pick-up': '{who} picked up {cards}.',
    burn: 'The pile burned, with {n, plural, one {# card} other {# cards}}.',
    burnJokers: '{n, plural, one {The joker} other {The jokers}} left the game.',
    forced: '{who} {you, select, true {were} other {was}} made to pick up {cards}.',
    forcedForNothing:
      '{who} {you, select, true {were} other {was}} made to pick up, but the pile was empty.',
    chance: {
      fits: '{who} took a chance and turned {card}, which fits.',
      fails: '{who} took a chance and turned {card}, which does not fit.',
    },
    flip: {
      fits: '{who} flipped the face-down {card}, which fits.',
      fails: '{who} flipped the face-down {card}, which does not fit.',
    },
    skip: '{who} missed a turn.',
    reverse: 'The order of play turned round.',
    out: '{who} went out.',
    stalemate: 'Nobody was getting anywhere, so the game ended.',
  },
  score: {
    out: 'out',
    left: '{n, plural, one {# card left} other {# cards left}}',
  },
};
