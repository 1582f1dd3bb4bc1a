/** Mau Mau, and its match: all that is said during play. */
export const MAU_MAU: Record<string, string> = {
  'Mau Mau': 'Mau-Mau',

  // The table.
  Pile: 'Ablage',
  '♣ clubs': '♣ Kreuz',
  '♦ diamonds': '♦ Karo',
  '♥ hearts': '♥ Herz',
  '♠ spades': '♠ Pik',
  'Wish: {suit}': 'Wunsch: {suit}',
  'Penalty: {count}': 'Strafkarten: {count}',
  'Any suit may follow': 'Jede Farbe darf folgen',
  'Follow with {suit}': 'Es folgt {suit}',
  'Follow with {suit} or {rank}': 'Es folgt {suit} oder {rank}',
  'last card!': 'letzte Karte!',
  'mau-mau!': 'Mau-Mau!',
  'forgot to call': 'nicht angesagt',
  '{total} of {limit}': '{total} von {limit}',
  '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place': 'Platz {n}',

  // Prompts and buttons.
  'Your turn: play a card.': 'Du bist dran: Spiel eine Karte.',
  'Play the drawn {card}, or pass.': 'Spiel die gezogene Karte ({card}) oder passe.',
  'You drew {card}. Play a card, or pass.': 'Du hast {card} gezogen. Spiel eine Karte oder passe.',
  'The drawn {card} does not fit, so pass.':
    'Die gezogene Karte ({card}) geht nicht: Du musst passen.',
  'Your turn: you face a penalty of {count}.':
    'Du bist dran: Dir {count, plural, one {droht # Strafkarte} other {drohen # Strafkarten}}.',
  'Your turn: you face a skip.': 'Du bist dran: Du sollst aussetzen.',
  'You may jump in with {card}.': 'Du darfst {card} dazwischenwerfen.',
  'Wish for a suit.': 'Wünsch dir eine Farbe.',
  'Make a call?': 'Etwas ansagen?',
  'Call "last card"': '„Letzte Karte“',
  'Call "mau-mau"': '„Mau-Mau“',
  'Say nothing': 'Nichts sagen',
  'Play {card}': '{card} spielen',
  'Play {card}, call "last card"': '{card} spielen, „letzte Karte“ sagen',
  'Play {card}, call "mau-mau"': '{card} spielen, „Mau-Mau“ sagen',
  'Play {card}, wish {suit}': '{card} spielen, {suit} wünschen',
  'Play {card}, wish {suit}, call "last card"':
    '{card} spielen, {suit} wünschen, „letzte Karte“ sagen',
  'Play {card}, wish {suit}, call "mau-mau"': '{card} spielen, {suit} wünschen, „Mau-Mau“ sagen',
  'Draw a card': 'Karte ziehen',
  'Draw {n, plural, one {# card} other {# cards}}':
    '{n, plural, one {# Karte} other {# Karten}} ziehen',
  Pass: 'Passen',
  'Miss the turn': 'Aussetzen',
  'Lay down and win': 'Ablegen und gewinnen',
  'Lay down and go out': 'Alles ablegen',

  // Refusals.
  '{card} must have the suit or rank of {top}.':
    '{card} hat weder die Farbe noch den Wert von {top}.',
  'The wish is {suit}.': 'Gewünscht ist {suit}.',
  'A wild card cannot go on a wild card.': 'Wunschkarte auf Wunschkarte geht nicht.',
  'Answer the skip with another, or miss the turn.':
    'Kontere mit einer Aussetzkarte oder setz aus.',
  'Draw {count} cards.': 'Zieh {count, plural, one {# Karte} other {# Karten}}.',
  'Draw {count} cards, or add to the penalty.':
    'Zieh {count, plural, one {# Karte} other {# Karten}} oder erhöhe die Strafe.',
  'You may play only the drawn card.': 'Du darfst nur die gezogene Karte spielen.',
  'You have drawn: now play or pass.': 'Du hast schon gezogen: Spiel oder passe.',
  '{card} is wild, so name a suit.': '{card} ist eine Wunschkarte: Wünsch dir eine Farbe.',
  'Only a wild card names a suit.': 'Nur mit einer Wunschkarte wünscht man sich eine Farbe.',
  'That call does not fit this play.': 'Diese Ansage passt nicht zu diesem Zug.',
  'There is nothing to draw.': 'Es gibt nichts zu ziehen.',
  'Play a card or draw one.': 'Spiel eine Karte oder zieh eine.',
  'Out of turn, you may play only the other {top}.':
    'Außer der Reihe darfst du nur noch einmal {top} spielen.',
  'You have not called mau-mau.': 'Du hast nicht „Mau-Mau“ gesagt.',

  // Bubbles.
  'Last card!': 'Letzte Karte!',
  'Mau-mau!': 'Mau-Mau!',
  'Forgot to call!': 'Ansage vergessen!',
  Passed: 'Ich passe',
  'Draw {n}!': '{n} ziehen!',

  // The log.
  'Round {round} began, dealt by {who}.':
    'Runde {round}: {you, select, true {Du gibst} other {{who} gibt}}.',
  '{who} cut, and kept {cards} as a gift.':
    '{you, select, true {Du hebst ab und behältst} other {{who} hebt ab und behält}} {cards} als Geschenk.',
  'The cut showed one special card too many, so the deal started again.':
    'Beim Abheben kommt eine Sonderkarte zu viel, darum wird neu gegeben.',
  '{n, plural, one {# special card} other {# special cards}} went under the stock.':
    '{n, plural, one {# Sonderkarte kommt} other {# Sonderkarten kommen}} unter den Talon.',
  'The pile opened with {cards}.': 'Die erste Karte ist {cards}.',
  'Any suit may follow.': 'Jede Farbe darf folgen.',
  "The stock's bottom card made the wish {suit}.": 'Die unterste Karte des Talons verlangt {suit}.',
  'The top card made the wish {suit}.': 'Die oberste Karte verlangt {suit}.',
  '{who} went out in {place}.':
    '{you, select, true {Du bist fertig und belegst} other {{who} ist fertig und belegt}} {place}.',
  '{who} laid down {cards}.': '{you, select, true {Du legst} other {{who} legt}} {cards} ab.',
  '{card} gives another turn and so cannot win: {who} drew {cards}.':
    '{card} bringt einen weiteren Zug und kann darum nicht gewinnen: {you, select, true {Du ziehst} other {{who} zieht}} {cards}.',
  '{card} gives another turn, so nobody goes out with it: {who} drew {cards}.':
    '{card} bringt einen weiteren Zug, darum wird man damit nicht fertig: {you, select, true {Du ziehst} other {{who} zieht}} {cards}.',
  '{who} drew {cards}, as the penalty of the cards on the pile.':
    '{you, select, true {Du ziehst} other {{who} zieht}} zur Strafe {cards}.',
  '{who} drew {cards}, as the penalty of {card}.':
    '{you, select, true {Du ziehst} other {{who} zieht}} {cards} wegen {card}.',
  '{who} drew {cards} for not calling "last card".':
    '{you, select, true {Du ziehst} other {{who} zieht}} {cards}, weil die Ansage „letzte Karte“ fehlte.',
  'The pile was shuffled into a new stock.': 'Die Ablage wird zu einem neuen Talon gemischt.',
  '{who} wished for {suit}.':
    '{you, select, true {Du wünschst dir} other {{who} wünscht sich}} {suit}.',
  '{who} called "last card".': '{you, select, true {Du sagst} other {{who} sagt}} „letzte Karte“.',
  '{who} called "mau-mau".': '{you, select, true {Du sagst} other {{who} sagt}} „Mau-Mau“.',
  '{who} forgot to call "last card".':
    '{you, select, true {Du vergisst} other {{who} vergisst}}, „letzte Karte“ zu sagen.',
  'The next player faces {n, plural, one {# card} other {# cards}}.':
    'Dem nächsten Spieler {n, plural, one {droht # Karte} other {drohen # Karten}}.',
  '{who} passed.': '{you, select, true {Du passt} other {{who} passt}}.',
  'Play was blocked.': 'Das Spiel ist blockiert.',
  'Play was blocked, so the game ended.': 'Das Spiel ist blockiert und endet darum.',
  '{who} won the round.': '{you, select, true {Du gewinnst} other {{who} gewinnt}} die Runde.',
  '{winners} won the round.': '{winners} {you, select, true {gewinnt} other {gewinnen}} die Runde.',
  'Points so far: {totals}.': 'Punktestand: {totals}.',
  '{who} {points}': '{who} {points}',
  '{who} went over the limit and left.':
    '{you, select, true {Du liegst} other {{who} liegt}} über dem Limit und {you, select, true {scheidest} other {scheidet}} aus.',

  // The sheet.
  winner: 'Sieg',
  'Went out': 'Ausgemacht',
  'Cards left': 'Restkarten',
  'Cards left: {sum}': 'Restkarten: {sum}',
  'Wild finish, × {n}': 'Ende mit Wunschkarte, × {n}',
  '{place}: {sum}': '{place}: {sum}',
  '{who} went out first.': '{you, select, true {Du warst} other {{who} war}} zuerst fertig.',
  'Only {who} had cards left.': 'Nur {you, select, true {du hast} other {{who} hat}} noch Karten.',
  'Everyone passed, with nothing left to draw.':
    'Alle haben gepasst, und es gibt nichts mehr zu ziehen.',
  'The round reached its limit of {n, plural, one {# move} other {# moves}}.':
    'Die Runde hat ihr Limit von {n, plural, one {# Zug} other {# Zügen}} erreicht.',
  'Only {who} stayed within the limit of {limit, plural, one {# point} other {# points}}.':
    'Nur {you, select, true {du bleibst} other {{who} bleibt}} im Limit von {limit, plural, one {# Punkt} other {# Punkten}}.',
  'Everyone went over the limit of {limit, plural, one {# point} other {# points}}.':
    'Alle liegen über dem Limit von {limit, plural, one {# Punkt} other {# Punkten}}.',
  'The match reached its limit of {n, plural, one {# round} other {# rounds}}.':
    'Die Partie hat ihr Limit von {n, plural, one {# Runde} other {# Runden}} erreicht.',
};
