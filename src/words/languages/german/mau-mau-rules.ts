/** Mau Mau, and its match: the rules and the form. */
export const MAU_MAU_RULES: Record<string, string> = {
  // The rules.
  "Be the first to play all your cards. Play one of the top card's suit or rank.":
    'Werde als Erster alle deine Karten los. Spiel eine Karte mit der Farbe oder dem Wert der obersten Karte.',
  'If you cannot, draw a card.': 'Kannst du das nicht, zieh eine Karte.',
  'If you cannot, draw until a card fits.': 'Kannst du das nicht, zieh, bis eine Karte passt.',
  'If you cannot, or would rather not, draw a card.':
    'Kannst oder willst du das nicht, zieh eine Karte.',
  'If you cannot, or would rather not, draw until a card fits.':
    'Kannst oder willst du das nicht, zieh, bis eine Karte passt.',
  'You may then play the drawn card, or pass.':
    'Dann darfst du die gezogene Karte spielen oder passen.',
  'You may then play any card that fits, or pass.':
    'Dann darfst du jede passende Karte spielen oder passen.',
  'That ends your turn.': 'Damit endet dein Zug.',
  'Whoever holds the twin of the top card may play it out of turn.':
    'Wer genau die gleiche Karte wie die oberste hat, darf sie außer der Reihe dazwischenwerfen.',
  'the {card}': 'die Karte {card}',
  '{card} makes the next player draw two.': '{card} lässt den nächsten Spieler zwei Karten ziehen.',
  '{card} makes the next player draw three.':
    '{card} lässt den nächsten Spieler drei Karten ziehen.',
  '{card} makes the next player draw four.':
    '{card} lässt den nächsten Spieler vier Karten ziehen.',
  '{card} makes the next player draw five.':
    '{card} lässt den nächsten Spieler fünf Karten ziehen.',
  '{card} is wild, and names the suit that must follow.':
    '{card} ist eine Wunschkarte: Du wünschst dir die Farbe, die folgen muss.',
  '{card} gives you another turn, and so cannot win.':
    '{card} bringt dir einen weiteren Zug und kann darum nicht gewinnen.',
  '{card} gives you another turn, and so cannot take you out.':
    '{card} bringt dir einen weiteren Zug, darum wirst du damit nicht fertig.',
  '{card} makes the player before you draw four.':
    '{card} lässt den Spieler vor dir vier Karten ziehen.',
  'A wild card goes on anything.': 'Eine Wunschkarte passt auf alles.',
  'A wild card goes on anything but another.':
    'Eine Wunschkarte passt auf alles außer auf eine andere.',
  'If a wild card opens the pile, any suit may follow it.':
    'Ist die erste Karte eine Wunschkarte, darf jede Farbe folgen.',
  "If a wild card opens the pile, the suit of the stock's bottom card must follow it.":
    'Ist die erste Karte eine Wunschkarte, muss die Farbe der untersten Karte des Talons folgen.',
  'Instead of drawing a penalty, you may add to it with such a card and pass it on.':
    'Statt Strafkarten zu ziehen, darfst du die Strafe mit einer solchen Karte erhöhen und weitergeben.',
  'Drawing a penalty ends your turn.': 'Mit dem Ziehen der Strafkarten endet dein Zug.',
  'After drawing a penalty, you have your turn.':
    'Nach dem Ziehen der Strafkarten bist du normal am Zug.',
  'You may answer a skip with another.': 'Eine Aussetzkarte darfst du mit einer anderen kontern.',
  'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not win.':
    'Sag „letzte Karte“, wenn dir nur noch eine bleibt. Vergisst du es, gewinnt diese Karte nicht und kostet dich {n, plural, one {# Strafkarte} other {# Strafkarten}}.',
  'Call "last card" when a play leaves you one. If you forget, that card costs you {n, plural, one {# card} other {# cards}} and does not take you out.':
    'Sag „letzte Karte“, wenn dir nur noch eine bleibt. Vergisst du es, wirst du mit dieser Karte nicht fertig, und sie kostet dich {n, plural, one {# Strafkarte} other {# Strafkarten}}.',
  'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and win.':
    'Bleiben dir nur noch Wunschkarten, sag „Mau-Mau“. In einem späteren Zug darfst du sie alle ablegen und gewinnst.',
  'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and go out, and the suit of the top one must follow.':
    'Bleiben dir nur noch Wunschkarten, sag „Mau-Mau“. In einem späteren Zug darfst du sie alle ablegen und bist fertig. Dann muss die Farbe der obersten folgen.',
  'The others score the cards that they hold as penalty points: {worths}, and the rest their number.':
    'Den anderen zählen ihre Restkarten als Strafpunkte: {worths}. Alle übrigen zählen ihren Zahlenwert.',
  'Whoever is left with cards scores them as penalty points: {worths}, and the rest their number.':
    'Wer Karten übrig hat, bekommt dafür Strafpunkte: {worths}. Alle übrigen zählen ihren Zahlenwert.',
  '{card} {points}': '{card} zählt {points}',
  'The winner scores {n, plural, one {# point} other {# points}}.':
    'Wer gewinnt, bekommt {n, plural, one {# Punkt} other {# Punkte}}.',
  'Winning with a wild card doubles every score.':
    'Ein Sieg mit einer Wunschkarte verdoppelt alle Punkte.',
  'Laying down two trebles them, and so on.': 'Zwei abgelegte verdreifachen sie, und so weiter.',
  'Rounds add up. Whoever goes above {limit} leaves, and the last player left wins the match.':
    'Die Runden werden zusammengezählt. Wer über {limit} kommt, scheidet aus, und wer zuletzt übrig bleibt, gewinnt die Partie.',
  'It ends after {n, plural, one {# round} other {# rounds}} at the latest.':
    'Sie endet spätestens nach {n, plural, one {# Runde} other {# Runden}}.',
  'Whoever has no cards left is out, and the others play on for places until only one has cards. The first out is the winner, and a last card acts as any other does.':
    'Wer keine Karten mehr hat, ist fertig, und die anderen spielen die Plätze aus, bis nur noch einer Karten hat. Wer zuerst fertig ist, gewinnt, und eine letzte Karte wirkt wie jede andere.',
  'Anyone who goes out later scores nothing.': 'Wer später fertig wird, bekommt keine Punkte.',

  // The form.
  Balkan: 'Balkan',
  German: 'Deutsch',
  'Czech (Prší)': 'Tschechisch (Prší)',
  'Crazy Eights': 'Verrückte Achten',
  one: '1',
  two: '2',
  Pack: 'Blatt',
  'Which cards are in the pack': 'Mit welchen Karten gespielt wird',
  'all 52 cards': 'alle 52 Karten',
  '6 to ace': '6 bis Ass',
  '7 to ace': '7 bis Ass',
  'Cards dealt to each player': 'Karten, die jeder Spieler bekommt',
  Dealer: 'Geber',
  'Who deals first': 'Wer zuerst gibt',
  Shuffle: 'Mischen',
  'How the cards are shuffled': 'Wie die Karten gemischt werden',
  'by 1,000 random swaps': '1000-mal zufällig tauschen',
  'perfectly evenly': 'völlig gleichmäßig',
  'Gifts at the cut': 'Geschenke beim Abheben',
  'Special cards that the cutter may take, up to 3':
    'Sonderkarten, die man beim Abheben behalten darf, bis zu 3',
  'next draws two': 'Nächster zieht 2',
  'next draws three': 'Nächster zieht 3',
  'next draws four': 'Nächster zieht 4',
  'next draws five': 'Nächster zieht 5',
  'names a suit': 'Farbe wünschen',
  'play again': 'noch ein Zug',
  'previous draws four': 'Voriger zieht 4',
  'Opening card': 'Erste Karte',
  'A special card that opens the pile': 'Eine Sonderkarte als erste Karte der Ablage',
  'does nothing': 'bewirkt nichts',
  'acts as if played': 'wirkt wie gespielt',
  'is replaced': 'wird ersetzt',
  'Free draw': 'Freiwillig ziehen',
  'You may draw although you could play': 'Du darfst ziehen, obwohl du spielen könntest',
  'After drawing': 'Nach dem Ziehen',
  'After a draw': 'Was du nach dem Ziehen tun darfst',
  'you may play that card': 'diese Karte spielen',
  'you may play any card': 'jede Karte spielen',
  'your turn ends': 'nichts, der Zug endet',
  'Stacking penalties': 'Strafen stapeln',
  'A penalty may be added to and passed on': 'Eine Strafe darf erhöht und weitergegeben werden',
  'Penalty ends the turn': 'Strafe beendet den Zug',
  'Drawing a penalty ends your turn': 'Mit dem Ziehen der Strafkarten endet dein Zug',
  'Answering a skip': 'Aussetzen kontern',
  'A skip may be answered with another':
    'Eine Aussetzkarte darf mit einer anderen gekontert werden',
  'Wild on wild': 'Wunsch auf Wunsch',
  'A wild card may go on a wild card': 'Eine Wunschkarte darf auf eine Wunschkarte',
  'Last card': 'Letzte Karte',
  'You must call "last card"': 'Du musst „letzte Karte“ sagen',
  'Wild finish': 'Ende mit Wunschkarte',
  'Winning with a wild card': 'Ein Sieg mit einer Wunschkarte',
  'is like any win': 'zählt wie jeder Sieg',
  'doubles the scores': 'zählt doppelt',
  'doubles, and several may be laid down': 'zählt doppelt, auch mehrere auf einmal',
  'Card points': 'Kartenpunkte',
  'Penalty points by rank, if not its number, 10 for a court card or 1 for an ace':
    'Strafpunkte je Wert; sonst gilt die Zahl, 10 für ein Bild und 1 für ein Ass',
  'Points for winning': 'Punkte für den Sieg',
  "The winner's points": 'Was der Sieger bekommt',
  'Draw until it fits': 'Ziehen, bis es passt',
  'A draw takes cards until one fits': 'Man zieht so lange, bis eine Karte passt',
  'Forgotten call': 'Vergessene Ansage',
  'Cards that a forgotten call costs': 'Strafkarten für eine vergessene Ansage',
  'Jumping in': 'Dazwischenwerfen',
  "The top card's twin may be played out of turn":
    'Die gleiche Karte wie die oberste darf außer der Reihe gespielt werden',
  'Show hands': 'Karten zeigen',
  'The cards left are shown when a round ends': 'Am Ende einer Runde werden die Restkarten gezeigt',
  'Moves that end a round with no winner': 'Züge, nach denen eine Runde ohne Sieger endet',
  'Opening wild card': 'Wunschkarte zu Beginn',
  'What may follow a wild card that opens the pile':
    'Was auf eine Wunschkarte folgen darf, die als erste Karte liegt',
  'its own suit': 'ihre eigene Farbe',
  'any suit': 'jede Farbe',
  "the bottom card's suit": 'die Farbe der untersten Karte',
  'Play for places': 'Plätze ausspielen',
  'A round goes on until only one player has cards':
    'Eine Runde geht weiter, bis nur noch ein Spieler Karten hat',
  'Point limit': 'Punktelimit',
  'Points above which a player leaves the match':
    'Wer mehr Punkte hat, scheidet aus der Partie aus',
  'Most rounds': 'Höchstzahl an Runden',
  'Rounds that end the match': 'Runden, nach denen die Partie endet',

  // Options that do not go together.
  'options.handSize leaves no stock with these packs and players.':
    'Bei so vielen Spielern und Handkarten bleibt kein Talon.',
  'options.jumpIn needs options.packs to be 2.':
    'Zum Dazwischenwerfen braucht man zwei Kartenspiele.',
  'options.cutGifts must not be more than handSize.':
    'Es kann nicht mehr Geschenke beim Abheben geben als Handkarten.',
  'options.cutGifts must be 0 if over three quarters of the cards have effects.':
    'Sind über drei Viertel der Karten Sonderkarten, darf es keine Geschenke beim Abheben geben.',
  'options.points must make some card worth more than 0, or the match cannot end without maxRounds.':
    'Mindestens eine Karte muss mehr als 0 zählen, sonst braucht die Partie eine Höchstzahl an Runden.',
};
