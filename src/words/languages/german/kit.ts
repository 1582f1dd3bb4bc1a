/** What the kit says of any game that is made with it. */
export const KIT: Record<string, string> = {
  // Prompts.
  '{move}: choose a card.': '{move}: Wähle eine Karte.',
  '{move}: choose cards.': '{move}: Wähle Karten.',
  '{move}: choose {min} cards.': '{move}: Wähle {min, plural, one {# Karte} other {# Karten}}.',
  '{move}: choose {min} to {max} cards.': '{move}: Wähle {min} bis {max} Karten.',
  '{move}: choose {min} or more cards.':
    '{move}: Wähle mindestens {min, plural, one {# Karte} other {# Karten}}.',
  '{move}: choose a player.': '{move}: Wähle einen Spieler.',
  '{move}: choose a place.': '{move}: Wähle einen Platz.',
  '{move}: choose {name}.': '{move}: Triff deine Wahl ({name}).',
  '{move}: choose a number from {min} to {max}.': '{move}: Wähle eine Zahl von {min} bis {max}.',
  '{move}…': '{move}…',
  '{move}: are you sure?': '{move}: Bist du sicher?',
  Yes: 'Ja',
  'Confirm your move, or choose again.': 'Bestätige deinen Zug oder wähle neu.',
  'You may move now, out of turn.': 'Du darfst jetzt außer der Reihe spielen.',
  'Choose your move with a button.': 'Wähle deinen Zug mit einer Schaltfläche.',

  // Refusals.
  'You have no move.': 'Du hast keinen Zug.',
  'You cannot choose {card}.': 'Du kannst {card} nicht wählen.',
  'You cannot choose that card.': 'Diese Karte kannst du nicht wählen.',
  'You cannot choose those cards.': 'Diese Karten kannst du nicht wählen.',
  'Those cards do not go together.': 'Diese Karten passen nicht zusammen.',
  'You cannot choose that player.': 'Diesen Spieler kannst du nicht wählen.',
  'You cannot choose that place.': 'Diesen Platz kannst du nicht wählen.',
  'There is no number to choose.': 'Es gibt keine Zahl zur Wahl.',
  'The number must be {min}.': 'Die Zahl muss {min} sein.',
  'Choose a number from {min} to {max}.': 'Wähle eine Zahl von {min} bis {max}.',
  'Choose a number from {min} to {max}, in steps of {step}.':
    'Wähle eine Zahl von {min} bis {max}, in Schritten von {step}.',
  'Choose 1 card.': 'Wähle eine Karte.',
  'Choose {min} cards.': 'Wähle {min, plural, one {# Karte} other {# Karten}}.',
  'Choose {min} to {max} cards.': 'Wähle {min} bis {max} Karten.',
  'Choose at least 1 card.': 'Wähle mindestens eine Karte.',
  'Choose at least {min} cards.': 'Wähle mindestens {min, plural, one {# Karte} other {# Karten}}.',

  // Places. The gender of a zone's name is not known, so it gets no article.
  'the {zone}': '{zone}',
  'your {zone}': '{zone} (bei dir)',
  'their {zone}': '{zone} (bei sich)',
  "{owner}'s {zone}": '{zone} von {owner}',
  '{zone} {slot}': '{zone} {slot}',

  // The log.
  '{who} {you, select, true {choose} other {chooses}} in secret.':
    '{you, select, true {Du wählst} other {{who} wählt}} verdeckt.',
  '{cards} {n, plural, one {goes} other {go}} to {place}.':
    '{place}: {cards} {n, plural, one {kommt} other {kommen}} dazu.',
  '{cards} {n, plural, one {goes} other {go}} under {place}.':
    '{place}: {cards} {n, plural, one {kommt} other {kommen}} darunter.',
  '{who} {you, select, true {get} other {gets}} {cards}.':
    '{you, select, true {Du bekommst} other {{who} bekommt}} {cards}.',
  '{who} {you, select, true {get} other {gets}} {cards} from {giver}.':
    '{you, select, true {Du bekommst} other {{who} bekommt}} {cards} von {giver, select, you {dir} other {{giver}}}.',
  '{who} {you, select, true {take} other {takes}} {cards} from {place}.':
    '{place}: {you, select, true {Du nimmst} other {{who} nimmt}} {cards}.',
  '{place} is shuffled.': '{place}: Die Karten werden gemischt.',
  '{place} shows {cards}.': '{place}: Man sieht {cards}.',
  '{place} turns up {cards}.': '{place}: Man deckt {cards} auf.',
  '{who} {you, select, true {score} other {scores}} {points}.':
    '{you, select, true {Du bekommst} other {{who} bekommt}} {points}.',
  '{who} {you, select, true {score} other {scores}} {points} ({why}).':
    '{you, select, true {Du bekommst} other {{who} bekommt}} {points} ({why}).',
  '{players} score {points}.': '{players} {you, select, true {bekommt} other {bekommen}} {points}.',
  '{players} score {points} ({why}).':
    '{players} {you, select, true {bekommt} other {bekommen}} {points} ({why}).',
  '{sentence} ({points})': '{sentence} ({points})',
  '{who} {you, select, true {are} other {is}} out of this round.':
    '{you, select, true {Du bist} other {{who} ist}} für diese Runde raus.',
  '{who} {you, select, true {are} other {is}} out of the game.':
    '{you, select, true {Du scheidest} other {{who} scheidet}} aus.',
  'Round {round} ends with these scores: {scores}.':
    'Runde {round} endet mit diesen Punkten: {scores}.',
  '{who} {score}': '{who} {score}',
  '{who}: {label}.': '{who}: {label}.',
  '{who}: {label} {choices}.': '{who}: {label} {choices}.',

  // Buttons, signs, plates and sheets.
  '{label} {choices}': '{label} {choices}',
  '{name}: {value}': '{name}: {value}',
  '{why} {points}': '{why} {points}',
  '{why} +{points}': '{why} +{points}',
  partner: 'Partner',
  'sits out': 'setzt aus',
  'Nobody else is left in the game.': 'Sonst ist niemand mehr im Spiel.',
  'After {n, plural, one {one round} other {# rounds}}, the lowest total wins.':
    'Nach {n, plural, one {einer Runde} other {# Runden}} gewinnt die niedrigste Summe.',
  'After {n, plural, one {one round} other {# rounds}}, the highest total wins.':
    'Nach {n, plural, one {einer Runde} other {# Runden}} gewinnt die höchste Summe.',
};
