// Cleaver's sentences. Each is the key to its translation, and one that is given params is in ICU MessageFormat.

export const TEXTS = {
  help: {
    aim: 'Capture more cards than the other player. One of you has the black cards, and the other the red.',
    barricades:
      'First take turns to put {n, plural, one {# barricade} other {# barricades}} each on the border. No card can ever go there.',
    seer: 'You play with the seer: both hands, and the top card of each stock, are open.',
    placeByHandSize: {
      1: 'On your turn, place the card that you drew on an empty cell of the centre, or on a card of its rank there.',
      2: 'On your turn, place either of your two cards on an empty cell of the centre, or on a card of its rank there.',
    },
    topCard: 'Only the top card of a cell counts.',
    lines:
      'Three cards of one suit side by side are a line: in a row, a column or a diagonal through the middle.',
    linesWithShortDiagonals:
      'Three cards of one suit side by side are a line: in a row, a column or any diagonal.',
    captures:
      'A line captures every card on its cells. The third card of a rank on one cell captures that cell.',
    border:
      'A border cell takes only a card that completes a line. That card stays, scores for nobody, and locks the cell.',
    whenBlocked: {
      end: 'The game ends when all cards are placed, or at once when a player is blocked and cannot place one.',
      pass: 'A player who is blocked, and cannot place a card, is passed over. The game ends when neither can place one.',
    },
  },
  move: {
    barricade: 'Barricade {cell}',
    place: 'Place {card} on {cell}',
    capture: 'Place {card} on {cell}, capturing {n}',
  },
  story: {
    barricade: '{who} barricaded {cell}.',
    centre: {
      place: '{who} placed {card} on {cell}.',
      capture: '{who} placed {card} on {cell}, and captured {cards}.',
    },
    border: {
      place: '{who} placed {card} on {cell}, locking it.',
      capture: '{who} placed {card} on {cell}, locking it, and captured {cards}.',
    },
    line: 'It made the line {line}.',
    triple: 'It was the third of its rank there.',
    blocked: {
      end: '{who} could not place a card, which ends the game.',
      pass: '{who} could not place a card.',
    },
  },
  callout: {
    line: 'A line: {n} captured!',
    triple: 'Three of a rank: {n} captured!',
    blocked: 'Blocked!',
  },
  ending: {
    finished: 'All the cards have been placed.',
    blocked: 'None of the cards that were left could be placed.',
  },
  score: '{n} captured',
};
