/** Hearts. */
export const HEARTS: Record<string, string> = {
  Hearts: 'Hearts',

  // The table.
  Trick: 'Stich',
  Passed: 'Geschoben',
  Taken: 'Stiche',
  hand: 'Hand',
  stock: 'Talon',
  trick: 'Stich',
  passed: 'geschobene Karten',
  taken: 'Stiche',
  '{to, select, left {Passing left} right {Passing right} other {Passing across}}':
    '{to, select, left {Nach links schieben} right {Nach rechts schieben} other {Nach gegenüber schieben}}',
  'No pass this round': 'Runde ohne Schieben',
  'Hearts are broken': 'Herz ist gebrochen',
  'Hearts are not broken': 'Herz ist nicht gebrochen',
  '{points} this round': 'Runde: {points}',

  // Prompts and buttons.
  Pass: 'Schieben',
  Play: 'Spielen',
  Moon: 'Durchmarsch',
  way: 'Wertung',
  'Choose three cards to pass to {receiver}.': 'Wähle drei Karten für {receiver}.',
  'Lead the 2♣.': 'Spiel die 2♣ aus.',
  'Lead a card.': 'Spiel eine Karte aus.',
  'Follow with {suit}.': 'Bediene {suit}.',
  'You have no {suit}, so throw a card.': 'Du hast kein {suit}: Wirf eine Karte ab.',
  'You shot the moon. How should it count?': 'Durchmarsch! Wie soll er zählen?',
  'Score the moon': 'Durchmarsch werten',
  'Add 26 to the others': '+26 für die anderen',
  'Take 26 off yours': '−26 für dich',

  // Refusals.
  'Follow suit.': 'Du musst Farbe bedienen.',
  'No points on the first trick.': 'Keine Punkte im ersten Stich.',
  'Hearts are not broken.': 'Herz ist noch nicht gebrochen.',
  'You cannot pass now.': 'Du kannst jetzt nicht schieben.',
  'You cannot play now.': 'Du kannst jetzt nicht spielen.',
  'You cannot moon now.': 'Es gibt keinen Durchmarsch zu werten.',
  'That is not a choice for way.': 'So kann nicht gewertet werden.',

  // The log, the bubbles and the sheet.
  'passes three cards': '{you, select, true {Du schiebst} other {{who} schiebt}} drei Karten.',
  'plays {card}': '{you, select, true {Du spielst} other {{who} spielt}} {card}.',
  'takes the trick': '{you, select, true {Du machst} other {{who} macht}} den Stich.',
  'takes the trick, worth {points}':
    '{you, select, true {Du machst} other {{who} macht}} den Stich ({points, plural, one {# Punkt} other {# Punkte}}).',
  'gets the Q♠': '{you, select, true {Du bekommst} other {{who} bekommt}} die Pik-Dame.',
  'gets the J♦': '{you, select, true {Du bekommst} other {{who} bekommt}} den Karo-Buben.',
  'shoots the moon': '{you, select, true {Du schaffst} other {{who} schafft}} den Durchmarsch!',
  'hearts taken': 'Herzkarten',
  'the Q♠': 'Pik-Dame',
  'the J♦': 'Karo-Bube',
  'the moon': 'Durchmarsch',
  '{who} {you, select, true {have} other {has}} reached {target}, and the lowest total wins.':
    '{you, select, true {Du hast} other {{who} hat}} {target, plural, one {# Punkt} other {# Punkte}} erreicht, und die niedrigste Summe gewinnt.',

  // The rules.
  'Take as few points as you can. Each heart that you take is 1 point, and the Q♠ is 13. When somebody has {target}, the lowest total wins.':
    'Sammle möglichst wenige Punkte. Jedes Herz in deinen Stichen zählt 1 Punkt, die Q♠ zählt 13. Sobald jemand {target} erreicht, gewinnt die niedrigste Summe.',
  'Everyone gets thirteen cards and passes three of them on: to the left in the first round, then to the right, then across. Every fourth round has no pass.':
    'Alle bekommen dreizehn Karten und schieben drei davon weiter: in der ersten Runde nach links, dann nach rechts, dann nach gegenüber. In jeder vierten Runde wird nicht geschoben.',
  'The 2♣ is played first, and the others each add a card. That is a trick. Play the suit that was led if you can, and otherwise any card. The highest card of that suit takes the trick and leads the next. Aces are high.':
    'Die 2♣ wird ausgespielt, und die anderen geben je eine Karte zu. Das ist ein Stich. Bediene die ausgespielte Farbe, wenn du kannst, und wirf sonst eine beliebige Karte ab. Wer die höchste Karte dieser Farbe legt, macht den Stich und spielt zum nächsten aus. Das Ass ist am höchsten.',
  'You may not throw a heart or the Q♠ on the first trick, unless you hold nothing else.':
    'Im ersten Stich darfst du weder Herz noch die Q♠ abwerfen, außer du hast nichts anderes.',
  'You may not lead a heart until a heart or the Q♠ has been played, unless you hold only hearts.':
    'Herz darfst du erst ausspielen, wenn ein Herz oder die Q♠ gefallen ist, außer du hast nur noch Herz.',
  'You may not lead a heart until one has been played, unless you hold only hearts.':
    'Herz darfst du erst ausspielen, wenn ein Herz gefallen ist, außer du hast nur noch Herz.',
  'The J♦ is worth having: whoever takes it scores −10.':
    'Der J♦ lohnt sich: Wer ihn bekommt, schreibt −10.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you score nothing, and everyone else 26.':
    'Alle dreizehn Herzkarten und die Q♠ sind ein Durchmarsch: Du bekommst nichts, alle anderen je 26.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you score −26, and the others nothing.':
    'Alle dreizehn Herzkarten und die Q♠ sind ein Durchmarsch: Du bekommst −26, die anderen nichts.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you choose between 26 for everyone else and −26 for yourself.':
    'Alle dreizehn Herzkarten und die Q♠ sind ein Durchmarsch: Du wählst zwischen je 26 für alle anderen und −26 für dich.',

  // The form.
  'Play to': 'Spielen bis',
  'The total that ends the game.': 'Die Summe, bei der das Spiel endet.',
  'Points on the first trick': 'Punkte im ersten Stich',
  'Hearts and the Q♠ may be thrown on the first trick.':
    'Herz und die Q♠ dürfen im ersten Stich abgeworfen werden.',
  'The Q♠ breaks hearts': 'Die Q♠ bricht Herz',
  'Hearts may be led after the Q♠.': 'Nach der Q♠ darf Herz ausgespielt werden.',
  'Jack of diamonds': 'Karo-Bube',
  'Whoever takes the J♦ scores −10.': 'Wer den J♦ bekommt, schreibt −10.',
  'Shooting the moon': 'Durchmarsch',
  'What taking every heart and the Q♠ does.': 'Was alle Herzkarten und die Q♠ einbringen.',
  'Adds 26 to the others': '+26 für die anderen',
  'Takes 26 off the shooter': '−26 für den Spieler',
  'The shooter chooses': 'Der Spieler wählt',
};
