/** Idiot, with jokers or without. */
export const IDIOT: Record<string, string> = {
  Idiot: 'Idiot',

  // The table.
  Pile: 'Ablage',
  Burned: 'Verbrannt',
  'Face-up cards': 'Offene Karten',
  'Face-down cards': 'Verdeckte Karten',
  'the idiot': 'der Idiot',
  out: 'fertig',
  '{n, plural, one {# card left} other {# cards left}}':
    '{n, plural, one {# Karte} other {# Karten}} übrig',
  '{who} {you, select, true {were left with cards, and are} other {was left with cards, and is}} the idiot.':
    '{you, select, true {Du bleibst auf deinen Karten sitzen und bist} other {{who} bleibt auf den Karten sitzen und ist}} der Idiot.',

  // Prompts and buttons.
  'Pick three of your six cards to lie face up.':
    'Wähle drei deiner sechs Karten, die offen liegen sollen.',
  'Your turn: play cards of one rank.': 'Du bist dran: Spiel Karten eines Werts.',
  'Your turn: play from your face-up cards.': 'Du bist dran: Spiel von deinen offenen Karten.',
  'Your turn: flip a face-down card.': 'Du bist dran: Deck eine verdeckte Karte auf.',
  'Add more of this rank, or play.': 'Nimm weitere Karten dieses Werts dazu oder spiel.',
  'You may complete four of a rank now.': 'Du darfst jetzt den Vierling vollmachen.',
  'Keep {cards} face up': '{cards} offen lassen',
  'Lay {cards} face up': '{cards} offen legen',
  'Play {cards}': '{cards} spielen',
  'Flip face-down card {n}': 'Verdeckte Karte {n} aufdecken',
  'Take a chance': 'Glück versuchen',
  'Take a chance, or else pick up': 'Versuchen, sonst aufnehmen',
  'Pick up the pile': 'Aufnehmen',
  'Pick up the pile and {card}': 'Ablage und {card} aufnehmen',

  // Refusals.
  'First choose your three face-up cards.': 'Wähle zuerst deine drei offenen Karten.',
  'You have already arranged your cards.': 'Du hast deine Karten schon ausgelegt.',
  'Play at least one card.': 'Spiel mindestens eine Karte.',
  'You do not have another {card}.': 'Du hast {card} nicht noch einmal.',
  'You do not have that joker.': 'Diesen Joker hast du nicht.',
  'You do not have another joker of that colour.': 'Du hast keinen zweiten Joker dieser Farbe.',
  'You must play from your hand first.': 'Du musst zuerst aus der Hand spielen.',
  'You must play your face-up cards first.': 'Du musst zuerst deine offenen Karten spielen.',
  'Only face-down cards are left, so you must flip one.':
    'Du hast nur noch verdeckte Karten: Deck eine auf.',
  'Cards played together must be of one rank.':
    'Zusammen gespielte Karten müssen denselben Wert haben.',
  '{card} is too low to go on {top}.': '{card} ist zu niedrig für {top}.',
  '{card} is too high to go on {top}.': '{card} ist zu hoch für {top}.',
  'You have no face-down card at index {index}.':
    'An Position {index} hast du keine verdeckte Karte.',
  'These rules have no chance move.': 'Nach diesen Regeln gibt es keinen Glücksversuch.',
  'The stock is empty.': 'Der Talon ist leer.',
  'The pile is empty.': 'Die Ablage ist leer.',
  'Name a face-up card to take with the pile.':
    'Wähle eine offene Karte, die du mit der Ablage aufnimmst.',
  'No face-up card goes with the pile now.': 'Jetzt wird keine offene Karte mit aufgenommen.',
  'Out of turn, you may only make four of a rank on the pile.':
    'Außer der Reihe darfst du nur einen Vierling auf der Ablage vollmachen.',

  // Bubbles.
  'The pile burns!': 'Die Ablage brennt!',
  'Picked up {n, plural, one {# card} other {# cards}}':
    '{n, plural, one {# Karte} other {# Karten}} aufgenommen',
  'It fits!': 'Passt!',

  // The log.
  'a red joker': 'einen roten Joker',
  'a black joker': 'einen schwarzen Joker',
  '{who} laid {cards} face up.':
    '{you, select, true {Du legst} other {{who} legt}} {cards} offen aus.',
  '{who} will start.': '{you, select, true {Du beginnst} other {{who} beginnt}}.',
  '{who} picked up {cards}.': '{you, select, true {Du nimmst} other {{who} nimmt}} {cards} auf.',
  'The pile burned, with {n, plural, one {# card} other {# cards}}.':
    'Die Ablage verbrennt ({n, plural, one {# Karte} other {# Karten}}).',
  '{n, plural, one {The joker} other {The jokers}} left the game.':
    '{n, plural, one {Der Joker geht} other {Die Joker gehen}} aus dem Spiel.',
  '{who} {you, select, true {were} other {was}} made to pick up {cards}.':
    '{you, select, true {Du musst} other {{who} muss}} {cards} aufnehmen.',
  '{who} {you, select, true {were} other {was}} made to pick up, but the pile was empty.':
    '{you, select, true {Du müsstest} other {{who} müsste}} aufnehmen, aber die Ablage ist leer.',
  '{who} took a chance and turned {card}, which fits.':
    '{you, select, true {Du ziehst} other {{who} zieht}} auf gut Glück {card}: Passt.',
  '{who} took a chance and turned {card}, which does not fit.':
    '{you, select, true {Du ziehst} other {{who} zieht}} auf gut Glück {card}: Passt nicht.',
  '{who} flipped the face-down {card}, which fits.':
    '{you, select, true {Du deckst} other {{who} deckt}} eine Karte auf ({card}): Passt.',
  '{who} flipped the face-down {card}, which does not fit.':
    '{you, select, true {Du deckst} other {{who} deckt}} eine Karte auf ({card}): Passt nicht.',
  'Nobody was getting anywhere, so the game ended.':
    'Niemand kommt mehr voran, darum endet das Spiel.',

  // The rules.
  'Get rid of all your cards. The last player left with any is the idiot. To begin, choose which three of your six visible cards lie face up.':
    'Werde alle deine Karten los. Wer als Letzter noch welche hat, ist der Idiot. Wähle zu Beginn, welche drei deiner sechs sichtbaren Karten offen liegen.',
  'Play one or more cards of one rank, equal to or higher than the pile. Aces are high. Then you draw back up to three while the stock lasts.':
    'Spiel eine oder mehrere Karten eines Werts, gleich hoch wie die Ablage oder höher. Das Ass ist am höchsten. Dann ziehst du auf drei Karten nach, solange der Talon reicht.',
  '{cards} goes on anything.': '{cards} passt auf alles.',
  'But {cards} must obey a card that asks for lower.':
    'Aber {cards} muss sich an eine Karte halten, die Niedrigeres verlangt.',
  '{card} lets any card follow.': '{card} erlaubt danach jede Karte.',
  '{card} must be followed by an equal or lower card.':
    '{card} verlangt danach eine gleich hohe oder niedrigere Karte.',
  '{card} burns the pile, and you play again.':
    '{card} verbrennt die Ablage, und du bist noch einmal dran.',
  '{card} is seen through: the card under it must still be beaten.':
    '{card} ist durchsichtig: Es gilt weiter die Karte darunter.',
  'A joker goes on anything. Red and black jokers are one rank, and never stand for another.':
    'Ein Joker passt auf alles. Rote und schwarze Joker haben denselben Wert und ersetzen nie eine andere Karte.',
  'A play of jokers turns the order of play round, and the card under them must still be beaten.':
    'Ein Zug mit Jokern kehrt die Spielrichtung um, und es gilt weiter die Karte darunter.',
  'A joker is seen through: the card under it must still be beaten.':
    'Ein Joker ist durchsichtig: Es gilt weiter die Karte darunter.',
  'A joker makes the next player miss a turn, and the card under it must still be beaten.':
    'Ein Joker lässt den nächsten Spieler aussetzen, und es gilt weiter die Karte darunter.',
  'A joker burns the pile, and you play again.':
    'Ein Joker verbrennt die Ablage, und du bist noch einmal dran.',
  'A joker leaves the game when it is played, and the next player must pick up the rest of the pile at once.':
    'Ein gespielter Joker geht aus dem Spiel, und der nächste Spieler muss sofort den Rest der Ablage aufnehmen.',
  'Each card that skips passes over one more player.':
    'Für jede Aussetzkarte setzt ein Spieler mehr aus.',
  'Four of a rank on top burn the pile, and you play again.':
    'Vier gleiche Karten obenauf, ein Vierling, verbrennen die Ablage, und du bist noch einmal dran.',
  'Anyone may complete those four out of turn.':
    'Diesen Vierling dürfen alle auch außer der Reihe vollmachen.',
  'If you cannot play, pick up the pile.': 'Kannst du nicht spielen, nimm die Ablage auf.',
  'If you cannot play, or would rather not, pick up the pile.':
    'Kannst oder willst du nicht spielen, nimm die Ablage auf.',
  "Or, when no card fits, take a chance: turn the stock's top card.":
    'Oder versuch dein Glück, wenn keine Karte passt: Deck die oberste Karte des Talons auf.',
  "Or, on any turn, take a chance: turn the stock's top card.":
    'Oder versuch in einem beliebigen Zug dein Glück: Deck die oberste Karte des Talons auf.',
  "While there is a stock, you take a chance first: turn the stock's top card.":
    'Solange der Talon reicht, versuchst du vorher dein Glück: Deck seine oberste Karte auf.',
  'If it fits it is your play, and if not you pick it up with the pile.':
    'Passt sie, ist sie gespielt. Wenn nicht, nimmst du sie mit der Ablage auf.',
  'You then start a new pile.': 'Dann beginnst du eine neue Ablage.',
  'The next player then starts a new pile.': 'Dann beginnt der nächste Spieler eine neue Ablage.',
  'When your hand is gone, play your face-up cards, and then flip the face-down ones blind, one a turn.':
    'Ist deine Hand leer, spiel deine offenen Karten. Danach deckst du die verdeckten blind auf, eine pro Zug.',
  'Your last cards in hand may take face-up cards of their rank along.':
    'Mit deinen letzten Handkarten darfst du offene Karten desselben Werts mitspielen.',
  'If you pick up while playing face-up cards, one of them goes with the pile.':
    'Nimmst du auf, während du offene Karten spielst, kommt eine davon mit auf die Hand.',

  // The form.
  'Always take a chance': 'Immer auf gut Glück',
  Shithead: 'Shithead',
  one: '1',
  two: '2',
  'anything may follow': 'alles darf folgen',
  'go lower': 'niedriger spielen',
  'burns the pile': 'verbrennt die Ablage',
  'is seen through': 'ist durchsichtig',
  'Wild ranks': 'Passt immer',
  'Ranks that go on anything': 'Werte, die auf alles passen',
  'Taking a chance': 'Glück versuchen',
  "When you may try the stock's top card blind":
    'Wann du die oberste Karte des Talons blind spielen darfst',
  never: 'nie',
  'when no card fits': 'wenn nichts passt',
  'on any turn': 'in jedem Zug',
  'before every pick-up': 'vor jedem Aufnehmen',
  'After a pick-up': 'Nach dem Aufnehmen',
  'Who plays after a pick-up': 'Wer nach dem Aufnehmen spielt',
  'the next player': 'der nächste Spieler',
  'the same player': 'derselbe Spieler',
  'Free pick-up': 'Freiwillig aufnehmen',
  'You may pick up although you could play': 'Du darfst aufnehmen, obwohl du spielen könntest',
  'Face-up pick-up': 'Offene Karte aufnehmen',
  'Down to face-up cards, you pick one up with the pile':
    'Spielst du die offenen Karten, nimmst du eine davon mit der Ablage auf',
  'whoever has the lowest card': 'die niedrigste Karte',
  'Moves without progress that end the game': 'Züge ohne Fortschritt, nach denen das Spiel endet',
  'Wild ranks that go lower': 'Passt fast immer',
  'Ranks that go on anything but must still obey "go lower"':
    'Werte, die auf alles passen, sich aber an „niedriger spielen“ halten müssen',
  Skips: 'Aussetzen',
  'How many players a play of skip cards passes over':
    'Wie viele Spieler nach einem Zug mit Aussetzkarten aussetzen',
  'one for each card': '1 pro Karte',
  'Completing four': 'Vierling vollmachen',
  'Anyone may complete four of a rank out of turn':
    'Alle dürfen einen Vierling außer der Reihe vollmachen',
  'Hand with face-up cards': 'Hand mit offenen Karten',
  'Your last hand cards may take face-up cards of their rank along':
    'Deine letzten Handkarten dürfen offene Karten ihres Werts mitnehmen',
  Jokers: 'Joker',
  'What a joker does, besides going on anything':
    'Was ein Joker bewirkt, außer auf alles zu passen',
  'nothing more': 'nichts weiter',
  'forces a pick-up': 'zwingt zum Aufnehmen',
};
