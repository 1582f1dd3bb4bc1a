/** Hearts. */
export const HEARTS: Record<string, string> = {
  Hearts: 'Srca',

  // The table.
  Trick: 'Štih',
  Passed: 'Predato',
  Taken: 'Štihovi',
  hand: 'ruka',
  stock: 'špil',
  trick: 'štih',
  passed: 'predate karte',
  taken: 'štihovi',
  '{to, select, left {Passing left} right {Passing right} other {Passing across}}':
    '{to, select, left {Predaje se levo} right {Predaje se desno} other {Predaje se preko puta}}',
  'No pass this round': 'Runda bez predaje',
  'Hearts are broken': 'Herc je otvoren',
  'Hearts are not broken': 'Herc nije otvoren',
  '{points} this round': 'u rundi: {points}',

  // Prompts and buttons.
  Pass: 'Predaj',
  Play: 'Igraj',
  Moon: 'Slem',
  way: 'obračun',
  'Choose three cards to pass to {receiver}.': 'Izaberi tri karte koje će dobiti {receiver}.',
  'Lead the 2♣.': 'Prvo se igra 2♣.',
  'Lead a card.': 'Ti otvaraš štih.',
  'Follow with {suit}.': 'Odgovori na {suit}.',
  'You have no {suit}, so throw a card.': 'Nemaš {suit}, pa odbaci neku kartu.',
  'You shot the moon. How should it count?': 'Imaš slem! Kako da se računa?',
  'Score the moon': 'Obračunaj slem',
  'Add 26 to the others': '+26 ostalima',
  'Take 26 off yours': '−26 tebi',

  // Refusals.
  'Follow suit.': 'Moraš da odgovoriš na boju.',
  'No points on the first trick.': 'U prvom štihu nema poena.',
  'Hearts are not broken.': 'Herc još nije otvoren.',
  'You cannot pass now.': 'Sada ne možeš da predaš karte.',
  'You cannot play now.': 'Sada ne možeš da igraš.',
  'You cannot moon now.': 'Sada nema slema za obračun.',
  'That is not a choice for way.': 'Takav obračun nije moguć.',

  // The log, the bubbles and the sheet.
  'passes three cards': '{you, select, true {Predaješ} other {{who} predaje}} tri karte.',
  'plays {card}': '{you, select, true {Igraš} other {{who} igra}} {card}.',
  'takes the trick': '{you, select, true {Nosiš} other {{who} nosi}} štih.',
  'takes the trick, worth {points}':
    '{you, select, true {Nosiš} other {{who} nosi}} štih ({points, plural, one {# poen} few {# poena} other {# poena}}).',
  'gets the Q♠': '{you, select, true {Dobijaš} other {{who} dobija}} damu pik.',
  'gets the J♦': '{you, select, true {Dobijaš} other {{who} dobija}} žandara karo.',
  'shoots the moon': '{you, select, true {Praviš} other {{who} pravi}} slem!',
  'hearts taken': 'herčevi',
  'the Q♠': 'dama pik',
  'the J♦': 'žandar karo',
  'the moon': 'slem',
  '{who} {you, select, true {have} other {has}} reached {target}, and the lowest total wins.':
    '{you, select, true {Dostižeš} other {{who} dostiže}} {target, plural, one {# poen} few {# poena} other {# poena}}, a pobeđuje najmanji zbir.',

  // The rules.
  'Take as few points as you can. Each heart that you take is 1 point, and the Q♠ is 13. When somebody has {target}, the lowest total wins.':
    'Skupi što manje poena. Svaki herc koji odneseš vredi 1 poen, a Q♠ vredi 13. Kad neko stigne do {target}, pobeđuje najmanji zbir.',
  'Everyone gets thirteen cards and passes three of them on: to the left in the first round, then to the right, then across. Every fourth round has no pass.':
    'Svako dobija trinaest karata i tri predaje: u prvoj rundi levo, zatim desno, pa preko puta. Svaka četvrta runda je bez predaje.',
  'The 2♣ is played first, and the others each add a card. That is a trick. Play the suit that was led if you can, and otherwise any card. The highest card of that suit takes the trick and leads the next. Aces are high.':
    'Prvo se igra 2♣, a ostali dodaju po jednu kartu. To je štih. Odgovori na boju ako možeš, a inače odigraj bilo koju kartu. Ko odigra najjaču kartu te boje, nosi štih i otvara sledeći. Kec je najjači.',
  'You may not throw a heart or the Q♠ on the first trick, unless you hold nothing else.':
    'U prvom štihu ne smeš da odbaciš herc ni Q♠, osim ako nemaš ništa drugo.',
  'You may not lead a heart until a heart or the Q♠ has been played, unless you hold only hearts.':
    'Štih ne smeš da otvoriš hercom dok ne padne neki herc ili Q♠, osim ako imaš samo herčeve.',
  'You may not lead a heart until one has been played, unless you hold only hearts.':
    'Štih ne smeš da otvoriš hercom dok ne padne neki herc, osim ako imaš samo herčeve.',
  'The J♦ is worth having: whoever takes it scores −10.': 'J♦ se isplati: ko ga odnese, piše −10.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you score nothing, and everyone else 26.':
    'Ako odneseš svih trinaest herčeva i Q♠, to je slem: ti ne pišeš ništa, a svi ostali po 26.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you score −26, and the others nothing.':
    'Ako odneseš svih trinaest herčeva i Q♠, to je slem: ti pišeš −26, a ostali ništa.',
  'Taking all thirteen hearts and the Q♠ is shooting the moon: you choose between 26 for everyone else and −26 for yourself.':
    'Ako odneseš svih trinaest herčeva i Q♠, to je slem: biraš između 26 za sve ostale i −26 za sebe.',

  // The form.
  'Play to': 'Igra se do',
  'The total that ends the game.': 'Zbir kojim se partija završava.',
  'Points on the first trick': 'Poeni u prvom štihu',
  'Hearts and the Q♠ may be thrown on the first trick.':
    'Herčevi i Q♠ smeju da se odbace u prvom štihu.',
  'The Q♠ breaks hearts': 'Q♠ otvara herc',
  'Hearts may be led after the Q♠.': 'Kad padne Q♠, štih sme da se otvori hercom.',
  'Jack of diamonds': 'Žandar karo',
  'Whoever takes the J♦ scores −10.': 'Ko odnese J♦, piše −10.',
  'Shooting the moon': 'Slem',
  'What taking every heart and the Q♠ does.': 'Šta donose svi herčevi i Q♠.',
  'Adds 26 to the others': '+26 ostalima',
  'Takes 26 off the shooter': '−26 tom igraču',
  'The shooter chooses': 'Igrač bira',
};
