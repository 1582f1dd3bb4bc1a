/** Idiot, with jokers or without. */
export const IDIOT: Record<string, string> = {
  Idiot: 'Idiot',

  // The table.
  Pile: 'Talon',
  Burned: 'Spaljeno',
  'Face-up cards': 'Otvorene karte',
  'Face-down cards': 'Skrivene karte',
  'the idiot': 'idiot',
  out: 'bez karata',
  '{n, plural, one {# card left} other {# cards left}}':
    'još {n, plural, one {# karta} few {# karte} other {# karata}}',
  '{who} {you, select, true {were left with cards, and are} other {was left with cards, and is}} the idiot.':
    '{you, select, true {Ostaješ s kartama i ispadaš} other {{who} ostaje s kartama i ispada}} idiot.',

  // Prompts and buttons.
  'Pick three of your six cards to lie face up.':
    'Izaberi tri od svojih šest karata da budu otvorene.',
  'Your turn: play cards of one rank.': 'Tvoj potez: igraj karte iste vrednosti.',
  'Your turn: play from your face-up cards.': 'Tvoj potez: igraj otvorene karte.',
  'Your turn: flip a face-down card.': 'Tvoj potez: okreni skrivenu kartu.',
  'Add more of this rank, or play.': 'Dodaj još istih karata ili igraj.',
  'You may complete four of a rank now.': 'Sada možeš da dopuniš četiri iste.',
  'Keep {cards} face up': 'Ostavi {cards}',
  'Lay {cards} face up': 'Otvori {cards}',
  'Play {cards}': 'Igraj {cards}',
  'Flip face-down card {n}': 'Okreni {n}. skrivenu kartu',
  'Take a chance': 'Okušaj sreću',
  'Take a chance, or else pick up': 'Okušaj sreću ili pokupi',
  'Pick up the pile': 'Pokupi talon',
  'Pick up the pile and {card}': 'Pokupi talon i {card}',

  // Refusals.
  'First choose your three face-up cards.': 'Prvo izaberi tri otvorene karte.',
  'You have already arranged your cards.': 'Tvoje karte su već raspoređene.',
  'Play at least one card.': 'Odigraj bar jednu kartu.',
  'You do not have another {card}.': 'Nemaš još jednu kartu {card}.',
  'You do not have that joker.': 'Nemaš tog džokera.',
  'You do not have another joker of that colour.': 'Nemaš još jednog džokera te boje.',
  'You must play from your hand first.': 'Prvo moraš da igraš iz ruke.',
  'You must play your face-up cards first.': 'Prvo moraš da odigraš otvorene karte.',
  'Only face-down cards are left, so you must flip one.':
    'Ostale su samo skrivene karte, pa moraš jednu da okreneš.',
  'Cards played together must be of one rank.':
    'Karte koje se igraju zajedno moraju biti iste vrednosti.',
  '{card} is too low to go on {top}.': 'Karta {card} je preslaba za {top}.',
  '{card} is too high to go on {top}.': 'Karta {card} je prejaka za {top}.',
  'You have no face-down card at index {index}.': 'Na poziciji {index} nemaš skrivenu kartu.',
  'These rules have no chance move.': 'Po ovim pravilima ne možeš da okušaš sreću.',
  'The stock is empty.': 'Špil je prazan.',
  'The pile is empty.': 'Talon je prazan.',
  'Name a face-up card to take with the pile.': 'Izaberi otvorenu kartu koju nosiš s talonom.',
  'No face-up card goes with the pile now.': 'Sada se uz talon ne nosi nijedna otvorena karta.',
  'Out of turn, you may only make four of a rank on the pile.':
    'Preko reda smeš samo da dopuniš četiri iste na talonu.',

  // Bubbles.
  'The pile burns!': 'Talon gori!',
  'Picked up {n, plural, one {# card} other {# cards}}':
    'Nosim {n, plural, one {# kartu} few {# karte} other {# karata}}',
  'It fits!': 'Prolazi!',

  // The log.
  'a red joker': 'crvenog džokera',
  'a black joker': 'crnog džokera',
  '{who} laid {cards} face up.': '{you, select, true {Otvaraš} other {{who} otvara}} {cards}.',
  '{who} will start.': '{you, select, true {Ti počinješ} other {{who} počinje}}.',
  '{who} picked up {cards}.': '{you, select, true {Nosiš} other {{who} nosi}} {cards} s talona.',
  'The pile burned, with {n, plural, one {# card} other {# cards}}.':
    'Talon gori ({n, plural, one {# karta} few {# karte} other {# karata}}).',
  '{n, plural, one {The joker} other {The jokers}} left the game.':
    '{n, plural, =1 {Džoker izlazi} other {Džokeri izlaze}} iz igre.',
  '{who} {you, select, true {were} other {was}} made to pick up {cards}.':
    '{you, select, true {Moraš da pokupiš} other {{who} mora da pokupi}} {cards}.',
  '{who} {you, select, true {were} other {was}} made to pick up, but the pile was empty.':
    '{you, select, true {Treba da pokupiš} other {{who} treba da pokupi}} talon, ali je on prazan.',
  '{who} took a chance and turned {card}, which fits.':
    '{you, select, true {Okrećeš} other {{who} okreće}} na sreću {card}: prolazi.',
  '{who} took a chance and turned {card}, which does not fit.':
    '{you, select, true {Okrećeš} other {{who} okreće}} na sreću {card}: ne prolazi.',
  '{who} flipped the face-down {card}, which fits.':
    '{you, select, true {Okrećeš} other {{who} okreće}} skrivenu kartu ({card}): prolazi.',
  '{who} flipped the face-down {card}, which does not fit.':
    '{you, select, true {Okrećeš} other {{who} okreće}} skrivenu kartu ({card}): ne prolazi.',
  'Nobody was getting anywhere, so the game ended.': 'Niko ne napreduje, pa se partija završava.',

  // The rules.
  'Get rid of all your cards. The last player left with any is the idiot. To begin, choose which three of your six visible cards lie face up.':
    'Oslobodi se svih karata. Ko poslednji ostane s kartama, taj je idiot. Na početku izaberi koje će tri od šest karata koje vidiš ležati otvorene.',
  'Play one or more cards of one rank, equal to or higher than the pile. Aces are high. Then you draw back up to three while the stock lasts.':
    'Odigraj jednu ili više karata iste vrednosti, jednakih karti na talonu ili jačih. Kec je najjači. Zatim dopuni ruku do tri karte, dok ima karata u špilu.',
  '{cards} goes on anything.': '{cards} ide na sve.',
  'But {cards} must obey a card that asks for lower.':
    'Ali {cards} mora da poštuje kartu koja traži slabiju.',
  '{card} lets any card follow.': '{card} dozvoljava da sledi bilo koja karta.',
  '{card} must be followed by an equal or lower card.':
    '{card} traži da sledi ista ili slabija karta.',
  '{card} burns the pile, and you play again.': '{card} spaljuje talon, a ti igraš ponovo.',
  '{card} is seen through: the card under it must still be beaten.':
    '{card} se ne računa: i dalje važi karta ispod.',
  'A joker goes on anything. Red and black jokers are one rank, and never stand for another.':
    'Džoker ide na sve. Crveni i crni džokeri su iste vrednosti i nikad ne zamenjuju drugu kartu.',
  'A play of jokers turns the order of play round, and the card under them must still be beaten.':
    'Potez džokerima menja smer igre, a i dalje važi karta ispod njih.',
  'A joker is seen through: the card under it must still be beaten.':
    'Džoker je providan: i dalje važi karta ispod njega.',
  'A joker makes the next player miss a turn, and the card under it must still be beaten.':
    'Džoker preskače sledećeg igrača, a i dalje važi karta ispod njega.',
  'A joker burns the pile, and you play again.': 'Džoker spaljuje talon, a ti igraš ponovo.',
  'A joker leaves the game when it is played, and the next player must pick up the rest of the pile at once.':
    'Odigrani džoker izlazi iz igre, a sledeći igrač mora odmah da pokupi ostatak talona.',
  'Each card that skips passes over one more player.':
    'Svaka karta za preskakanje preskače još jednog igrača.',
  'Four of a rank on top burn the pile, and you play again.':
    'Četiri iste karte na vrhu spaljuju talon, a ti igraš ponovo.',
  'Anyone may complete those four out of turn.':
    'Te četiri karte svako sme da dopuni i preko reda.',
  'If you cannot play, pick up the pile.': 'Ako ne možeš da igraš, pokupi talon.',
  'If you cannot play, or would rather not, pick up the pile.':
    'Ako ne možeš ili ne želiš da igraš, pokupi talon.',
  "Or, when no card fits, take a chance: turn the stock's top card.":
    'Ili, kad nijedna karta ne odgovara, okušaj sreću: okreni gornju kartu špila.',
  "Or, on any turn, take a chance: turn the stock's top card.":
    'Ili, u bilo kom potezu, okušaj sreću: okreni gornju kartu špila.',
  "While there is a stock, you take a chance first: turn the stock's top card.":
    'Dok ima karata u špilu, prvo okušaj sreću: okreni gornju kartu špila.',
  'If it fits it is your play, and if not you pick it up with the pile.':
    'Ako odgovara, to je tvoj potez, a ako ne, nosiš je zajedno s talonom.',
  'You then start a new pile.': 'Zatim ti započinješ novi talon.',
  'The next player then starts a new pile.': 'Zatim sledeći igrač započinje novi talon.',
  'When your hand is gone, play your face-up cards, and then flip the face-down ones blind, one a turn.':
    'Kad isprazniš ruku, igraj otvorene karte, a zatim naslepo okreći skrivene, po jednu u potezu.',
  'Your last cards in hand may take face-up cards of their rank along.':
    'Uz poslednje karte iz ruke smeš da odigraš i otvorene karte iste vrednosti.',
  'If you pick up while playing face-up cards, one of them goes with the pile.':
    'Ako pokupiš talon dok igraš otvorene karte, uzimaš i jednu od njih.',

  // The form.
  'Always take a chance': 'Uvek na sreću',
  Shithead: 'Shithead',
  one: '1',
  two: '2',
  'anything may follow': 'sve može da sledi',
  'go lower': 'traži slabiju',
  'burns the pile': 'spaljuje talon',
  'is seen through': 'providna je',
  'Wild ranks': 'Karte koje idu na sve',
  'Ranks that go on anything': 'Vrednosti koje smeju na svaku kartu',
  'Taking a chance': 'Karta na sreću',
  "When you may try the stock's top card blind": 'Kada smeš naslepo da probaš gornju kartu špila',
  never: 'nikad',
  'when no card fits': 'kad ništa ne odgovara',
  'on any turn': 'u svakom potezu',
  'before every pick-up': 'pre svakog kupljenja',
  'After a pick-up': 'Posle kupljenja',
  'Who plays after a pick-up': 'Ko igra kad se talon pokupi',
  'the next player': 'sledeći igrač',
  'the same player': 'isti igrač',
  'Free pick-up': 'Kupljenje po želji',
  'You may pick up although you could play': 'Smeš da pokupiš talon iako možeš da igraš',
  'Face-up pick-up': 'Kupljenje otvorene karte',
  'Down to face-up cards, you pick one up with the pile':
    'Kad dođeš do otvorenih karata, jednu nosiš s talonom',
  'whoever has the lowest card': 'ko ima najslabiju kartu',
  'Moves without progress that end the game':
    'Broj poteza bez napretka posle kog se partija završava',
  'Wild ranks that go lower': 'Karte koje idu skoro na sve',
  'Ranks that go on anything but must still obey "go lower"':
    'Vrednosti koje idu na sve, ali moraju da poštuju „traži slabiju“',
  Skips: 'Preskakanje',
  'How many players a play of skip cards passes over':
    'Koliko igrača preskače potez s više takvih karata',
  'one for each card': '1 po karti',
  'Completing four': 'Dopuna do četiri',
  'Anyone may complete four of a rank out of turn': 'Svako sme preko reda da dopuni četiri iste',
  'Hand with face-up cards': 'Ruka s otvorenim kartama',
  'Your last hand cards may take face-up cards of their rank along':
    'Uz poslednje karte iz ruke smeju i otvorene karte iste vrednosti',
  Jokers: 'Džokeri',
  'What a joker does, besides going on anything': 'Šta džoker radi, osim što ide na sve',
  'nothing more': 'ništa više',
  'forces a pick-up': 'tera na kupljenje',
};
