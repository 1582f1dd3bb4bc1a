/** What several of our games say alike. */
export const SHARED: Record<string, string> = {
  Hand: 'Ruka',
  Stock: 'Špil',
  'Order reversed': 'Obrnut smer',
  'Out!': 'Gotovo!',
  'Play turns round!': 'Promena smera!',
  'Skipped!': 'Preskače se!',
  'Your turn: no card fits.': 'Tvoj potez: ništa ne odgovara.',
  'You do not have {card}.': 'Nemaš {card}.',
  'You have a card that fits, so you must play.': 'Imaš kartu koja odgovara, pa moraš da igraš.',

  // The log.
  '{who} played {cards}.': '{you, select, true {Igraš} other {{who} igra}} {cards}.',
  '{who} drew {cards}.': '{you, select, true {Vučeš} other {{who} vuče}} {cards}.',
  '{who} missed a turn.': '{you, select, true {Gubiš} other {{who} gubi}} potez.',
  '{who} went out.': '{you, select, true {Izlaziš} other {{who} izlazi}}.',
  'The order of play turned round.': 'Smer igre se menja.',

  // The rules.
  '{rank, select, 8 {an 8} J {a jack} Q {a queen} K {a king} A {an ace} other {a {rank}}}':
    '{rank, select, 2 {dvojka} 3 {trojka} 4 {četvorka} 5 {petica} 6 {šestica} 7 {sedmica} 8 {osmica} 9 {devetka} 10 {desetka} other {{rank}}}',
  '{card} makes the next player miss a turn.': '{card} preskače sledećeg igrača.',
  '{card} turns the order of play round.': '{card} menja smer igre.',

  // The form.
  'Special cards': 'Posebne karte',
  'What each rank does': 'Šta koja karta radi',
  'skips a player': 'preskače igrača',
  'turns play round': 'menja smer',
  Packs: 'Špilovi',
  'How many packs': 'Sa koliko špilova se igra',
  'Hand size': 'Karte u ruci',
  Stalemate: 'Zastoj',
  'First player': 'Prvi igrač',
  'Who starts': 'Ko počinje',
  'seat 1': 'mesto 1',
  'seat 2': 'mesto 2',
  'seat 3': 'mesto 3',
  'seat 4': 'mesto 4',
  'seat 5': 'mesto 5',
  'seat 6': 'mesto 6',
  'seat 7': 'mesto 7',
  'seat 8': 'mesto 8',
  'seat 9': 'mesto 9',
  'seat 10': 'mesto 10',
};
