/** What several of our games say alike. */
export const SHARED: Record<string, string> = {
  Hand: 'Hand',
  Stock: 'Talon',
  'Order reversed': 'Andersherum',
  'Out!': 'Fertig!',
  'Play turns round!': 'Richtungswechsel!',
  'Skipped!': 'Aussetzen!',
  'Your turn: no card fits.': 'Du bist dran: Keine Karte passt.',
  'You do not have {card}.': 'Du hast {card} nicht.',
  'You have a card that fits, so you must play.': 'Du hast eine passende Karte und musst spielen.',

  // The log.
  '{who} played {cards}.': '{you, select, true {Du spielst} other {{who} spielt}} {cards}.',
  '{who} drew {cards}.': '{you, select, true {Du ziehst} other {{who} zieht}} {cards}.',
  '{who} missed a turn.': '{you, select, true {Du setzt} other {{who} setzt}} aus.',
  '{who} went out.': '{you, select, true {Du bist} other {{who} ist}} fertig.',
  'The order of play turned round.': 'Die Spielrichtung wechselt.',

  // The rules.
  '{rank, select, 8 {an 8} J {a jack} Q {a queen} K {a king} A {an ace} other {a {rank}}}':
    '{rank, select, J {ein Bube} K {ein König} A {ein Ass} other {eine {rank}}}',
  '{card} makes the next player miss a turn.': '{card} lässt den nächsten Spieler aussetzen.',
  '{card} turns the order of play round.': '{card} kehrt die Spielrichtung um.',

  // The form.
  'Special cards': 'Sonderkarten',
  'What each rank does': 'Was jeder Wert bewirkt',
  'skips a player': 'aussetzen',
  'turns play round': 'Richtungswechsel',
  Packs: 'Kartenspiele',
  'How many packs': 'Wie viele Kartenspiele',
  'Hand size': 'Handkarten',
  Stalemate: 'Patt',
  'First player': 'Startspieler',
  'Who starts': 'Wer beginnt',
  'seat 1': 'Platz 1',
  'seat 2': 'Platz 2',
  'seat 3': 'Platz 3',
  'seat 4': 'Platz 4',
  'seat 5': 'Platz 5',
  'seat 6': 'Platz 6',
  'seat 7': 'Platz 7',
  'seat 8': 'Platz 8',
  'seat 9': 'Platz 9',
  'seat 10': 'Platz 10',
};
