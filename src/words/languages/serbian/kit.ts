/** What the kit says of any game that is made with it. */
export const KIT: Record<string, string> = {
  // Prompts.
  '{move}: choose a card.': '{move}: izaberi kartu.',
  '{move}: choose cards.': '{move}: izaberi karte.',
  '{move}: choose {min} cards.':
    '{move}: izaberi {min, plural, one {# kartu} few {# karte} other {# karata}}.',
  '{move}: choose {min} to {max} cards.':
    '{move}: izaberi od {min} do {max, plural, one {# karte} few {# karte} other {# karata}}.',
  '{move}: choose {min} or more cards.':
    '{move}: izaberi bar {min, plural, one {# kartu} few {# karte} other {# karata}}.',
  '{move}: choose a player.': '{move}: izaberi igrača.',
  '{move}: choose a place.': '{move}: izaberi mesto.',
  '{move}: choose {name}.': '{move}: izaberi ({name}).',
  '{move}: choose a number from {min} to {max}.': '{move}: izaberi broj od {min} do {max}.',
  '{move}…': '{move}…',
  '{move}: are you sure?': '{move}: sigurno?',
  Yes: 'Da',
  'Confirm your move, or choose again.': 'Potvrdi potez ili izaberi ponovo.',
  'You may move now, out of turn.': 'Sada možeš da igraš preko reda.',
  'Choose your move with a button.': 'Izaberi potez pomoću dugmeta.',

  // Refusals.
  'You have no move.': 'Nemaš nijedan potez.',
  'You cannot choose {card}.': 'Ne možeš da izabereš {card}.',
  'You cannot choose that card.': 'Ne možeš da izabereš tu kartu.',
  'You cannot choose those cards.': 'Ne možeš da izabereš te karte.',
  'Those cards do not go together.': 'Te karte ne idu zajedno.',
  'You cannot choose that player.': 'Ne možeš da izabereš tog igrača.',
  'You cannot choose that place.': 'Ne možeš da izabereš to mesto.',
  'There is no number to choose.': 'Nema broja koji možeš da izabereš.',
  'The number must be {min}.': 'Broj mora biti {min}.',
  'Choose a number from {min} to {max}.': 'Izaberi broj od {min} do {max}.',
  'Choose a number from {min} to {max}, in steps of {step}.':
    'Izaberi broj od {min} do {max}, u koracima od {step}.',
  'Choose 1 card.': 'Izaberi jednu kartu.',
  'Choose {min} cards.': 'Izaberi {min, plural, one {# kartu} few {# karte} other {# karata}}.',
  'Choose {min} to {max} cards.':
    'Izaberi od {min} do {max, plural, one {# karte} few {# karte} other {# karata}}.',
  'Choose at least 1 card.': 'Izaberi bar jednu kartu.',
  'Choose at least {min} cards.':
    'Izaberi bar {min, plural, one {# kartu} few {# karte} other {# karata}}.',

  // Places. The gender of a zone's name is not known, so it gets no article.
  'the {zone}': '{zone}',
  'your {zone}': '{zone} (kod tebe)',
  'their {zone}': '{zone} (kod sebe)',
  "{owner}'s {zone}": '{zone} ({owner})',
  '{zone} {slot}': '{zone} {slot}',

  // The log.
  '{who} {you, select, true {choose} other {chooses}} in secret.':
    '{you, select, true {Biraš} other {{who} bira}} tajno.',
  '{cards} {n, plural, one {goes} other {go}} to {place}.': '{place}: dodajemo {cards}.',
  '{cards} {n, plural, one {goes} other {go}} under {place}.': '{place}: stavljamo {cards} na dno.',
  '{who} {you, select, true {get} other {gets}} {cards}.':
    '{you, select, true {Dobijaš} other {{who} dobija}} {cards}.',
  '{who} {you, select, true {get} other {gets}} {cards} from {giver}.':
    '{you, select, true {{giver} ti daje {cards}} other {{who} dobija {cards} {giver, select, you {od tebe} other {(daje {giver})}}}}.',
  '{who} {you, select, true {take} other {takes}} {cards} from {place}.':
    '{place}: {you, select, true {uzimaš} other {{who} uzima}} {cards}.',
  '{place} is shuffled.': '{place}: karte se mešaju.',
  '{place} shows {cards}.': '{place}: vidimo {cards}.',
  '{place} turns up {cards}.': '{place}: okrećemo {cards}.',
  '{who} {you, select, true {score} other {scores}} {points}.':
    '{you, select, true {Dobijaš} other {{who} dobija}} {points}.',
  '{who} {you, select, true {score} other {scores}} {points} ({why}).':
    '{you, select, true {Dobijaš} other {{who} dobija}} {points} ({why}).',
  '{players} score {points}.':
    '{players} {you, select, true {dobijate} other {dobijaju}} {points}.',
  '{players} score {points} ({why}).':
    '{players} {you, select, true {dobijate} other {dobijaju}} {points} ({why}).',
  '{sentence} ({points})': '{sentence} ({points})',
  '{who} {you, select, true {are} other {is}} out of this round.':
    '{you, select, true {Ispadaš} other {{who} ispada}} iz ove runde.',
  '{who} {you, select, true {are} other {is}} out of the game.':
    '{you, select, true {Ispadaš} other {{who} ispada}} iz igre.',
  'Round {round} ends with these scores: {scores}.': 'Kraj {round}. runde: {scores}.',
  '{who} {score}': '{who} {score}',
  '{who}: {label}.': '{who}: {label}.',
  '{who}: {label} {choices}.': '{who}: {label} {choices}.',

  // Buttons, signs, plates and sheets.
  '{label} {choices}': '{label} {choices}',
  '{name}: {value}': '{name}: {value}',
  '{why} {points}': '{why} {points}',
  '{why} +{points}': '{why} +{points}',
  partner: 'partner',
  'sits out': 'pauzira',
  'Nobody else is left in the game.': 'Niko drugi nije ostao u igri.',
  'After {n, plural, one {one round} other {# rounds}}, the lowest total wins.':
    'Posle {n, plural, one {# runde} few {# runde} other {# rundi}} pobeđuje najmanji zbir.',
  'After {n, plural, one {one round} other {# rounds}}, the highest total wins.':
    'Posle {n, plural, one {# runde} few {# runde} other {# rundi}} pobeđuje najveći zbir.',
};
