// Mau Mau's sentences. Each is the key to its translation, and one that is given params is in ICU MessageFormat.

export const TEXTS = {
  // Released types list the names of `phrases`, so the table's later texts are here.
  table: {
    place: '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place',
    placeAndSum: '{place}: {sum}',
    anySuit: 'Any suit may follow',
    ownSuit: 'Follow with {suit}',
    ownSuitOrRank: 'Follow with {suit} or {rank}',
  },
  callout: {
    last: 'Last card!',
    'mau-mau': 'Mau-mau!',
    forgotten: 'Forgot to call!',
    skip: 'Skipped!',
    pass: 'Passed',
    penalty: 'Draw {n}!',
    reverse: 'Play turns round!',
    out: 'Out!',
  },
  sheet: {
    wentOut: 'Went out',
    held: 'Cards left',
    sum: 'Cards left: {sum}',
    multiplied: 'Wild finish, × {n}',
  },
  ending: {
    wentOut: '{who} went out first.',
    lastWithCards: 'Only {who} had cards left.',
    blocked: 'Everyone passed, with nothing left to draw.',
    stalemate: 'The round reached its limit of {n, plural, one {# move} other {# moves}}.',
    oneLeft:
      'Only {who} stayed within the limit of {limit, plural, one {# point} other {# points}}.',
    allOverLimit:
      'Everyone went over the limit of {limit, plural, one {# point} other {# points}}.',
    lastRound: 'The match reached its limit of {n, plural, one {# round} other {# rounds}}.',
  },
  help: {
    aim: "Be the first to play all your cards. Play one of the top card's suit or rank.",
    draw: {
      one: 'If you cannot, draw a card.',
      untilFit: 'If you cannot, draw until a card fits.',
    },
    voluntaryDraw: {
      one: 'If you cannot, or would rather not, draw a card.',
      untilFit: 'If you cannot, or would rather not, draw until a card fits.',
    },
    afterDraw: {
      'play-drawn': 'You may then play the drawn card, or pass.',
      'play-any': 'You may then play any card that fits, or pass.',
      'end-turn': 'That ends your turn.',
    },
    jumpIn: 'Whoever holds the twin of the top card may play it out of turn.',
    theCard: 'the {card}',
    effects: {
      'draw-two': '{card} makes the next player draw two.',
      'draw-three': '{card} makes the next player draw three.',
      'draw-four': '{card} makes the next player draw four.',
      'draw-five': '{card} makes the next player draw five.',
      skip: '{card} makes the next player miss a turn.',
      wild: '{card} is wild, and names the suit that must follow.',
      reverse: '{card} turns the order of play round.',
      'play-again': '{card} gives you another turn, and so cannot win.',
      'previous-draws-four': '{card} makes the player before you draw four.',
    },
    wildOnWild: 'A wild card goes on anything.',
    noWildOnWild: 'A wild card goes on anything but another.',
    openingWild: {
      'any-suit': 'If a wild card opens the pile, any suit may follow it.',
      'bottom-card':
        "If a wild card opens the pile, the suit of the stock's bottom card must follow it.",
    },
    stackPenalties:
      'Instead of drawing a penalty, you may add to it with such a card and pass it on.',
    penaltyEndsTurn: 'Drawing a penalty ends your turn.',
    penaltyKeepsTurn: 'After drawing a penalty, you have your turn.',
    skipDefence: 'You may answer a skip with another.',
    lastCardCall:
      'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not win.',
    layDown:
      'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and win.',
    points:
      'The others score the cards that they hold as penalty points: {worths}, and the rest their number.',
    worth: '{card} {points}',
    winnerPoints: 'The winner scores {n, plural, one {# point} other {# points}}.',
    doubles: 'Winning with a wild card doubles every score.',
    trebles: 'Laying down two trebles them, and so on.',
    limit:
      'Rounds add up. Whoever goes above {limit} leaves, and the last player left wins the match.',
    maxRounds: 'It ends after {n, plural, one {# round} other {# rounds}} at the latest.',
    forPlaces: {
      aim: 'Whoever has no cards left is out, and the others play on for places until only one has cards. The first out is the winner, and a last card acts as any other does.',
      playAgain: '{card} gives you another turn, and so cannot take you out.',
      lastCardCall:
        'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not take you out.',
      layDown:
        'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and go out, and the suit of the top one must follow.',
      points:
        'Whoever is left with cards scores them as penalty points: {worths}, and the rest their number.',
      laterOut: 'Anyone who goes out later scores nothing.',
    },
  },
  move: {
    play: {
      none: 'Play {card}',
      last: 'Play {card}, call "last card"',
      'mau-mau': 'Play {card}, call "mau-mau"',
    },
    playAndWish: {
      none: 'Play {card}, wish {suit}',
      last: 'Play {card}, wish {suit}, call "last card"',
      'mau-mau': 'Play {card}, wish {suit}, call "mau-mau"',
    },
    draw: 'Draw a card',
    drawPenalty: 'Draw {n, plural, one {# card} other {# cards}}',
    pass: 'Pass',
    missTurn: 'Miss the turn',
    layDown: 'Lay down and win',
    layDownForPlace: 'Lay down and go out',
  },
  story: {
    round: 'Round {round} began, dealt by {who}.',
    gift: '{who} cut, and kept {cards} as a gift.',
    redeal: 'The cut showed one special card too many, so the deal started again.',
    bury: '{n, plural, one {# special card} other {# special cards}} went under the stock.',
    open: 'The pile opened with {cards}.',
    anySuit: 'Any suit may follow.',
    wishOfBottomCard: "The stock's bottom card made the wish {suit}.",
    wishOfLayDown: 'The top card made the wish {suit}.',
    out: '{who} went out.',
    outInPlace: '{who} went out in {place}.',
    play: '{who} played {cards}.',
    'lay-down': '{who} laid down {cards}.',
    draw: '{who} drew {cards}.',
    drawAfterPlayAgain: '{card} gives another turn and so cannot win: {who} drew {cards}.',
    drawAfterPlayAgainForPlace:
      '{card} gives another turn, so nobody goes out with it: {who} drew {cards}.',
    penaltyOfPile: '{who} drew {cards}, as the penalty of the cards on the pile.',
    penaltyOfCard: '{who} drew {cards}, as the penalty of {card}.',
    penaltyForNoCall: '{who} drew {cards} for not calling "last card".',
    recycle: 'The pile was shuffled into a new stock.',
    wish: '{who} wished for {suit}.',
    call: {
      last: '{who} called "last card".',
      'mau-mau': '{who} called "mau-mau".',
      forgotten: '{who} forgot to call "last card".',
    },
    penalty: 'The next player faces {n, plural, one {# card} other {# cards}}.',
    skip: '{who} missed a turn.',
    reverse: 'The order of play turned round.',
    pass: '{who} passed.',
    roundBlocked: 'Play was blocked.',
    winner: '{who} won the round.',
    /** This also has `you`, which is true if the reader is among them. */
    winners: '{winners} won the round.',
    totals: 'Points so far: {totals}.',
    total: '{who} {points}',
    leave: '{who} went over the limit and left.',
    gameBlocked: 'Play was blocked, so the game ended.',
  },
};
