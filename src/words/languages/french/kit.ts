/** What the kit says of any game that is made with it. */
export const KIT: Record<string, string> = {
  // Prompts.
  '{move}: choose a card.': '{move} : choisissez une carte.',
  '{move}: choose cards.': '{move} : choisissez des cartes.',
  '{move}: choose {min} cards.':
    '{move} : choisissez {min, plural, one {# carte} other {# cartes}}.',
  '{move}: choose {min} to {max} cards.': '{move} : choisissez de {min} à {max} cartes.',
  '{move}: choose {min} or more cards.':
    '{move} : choisissez au moins {min, plural, one {# carte} other {# cartes}}.',
  '{move}: choose a player.': '{move} : choisissez un joueur.',
  '{move}: choose a place.': '{move} : choisissez un emplacement.',
  '{move}: choose {name}.': '{move} : faites votre choix ({name}).',
  '{move}: choose a number from {min} to {max}.': '{move} : choisissez un nombre de {min} à {max}.',
  '{move}…': '{move}…',
  '{move}: are you sure?': '{move} : vous confirmez ?',
  Yes: 'Oui',
  'Confirm your move, or choose again.': 'Confirmez votre coup, ou changez de choix.',
  'You may move now, out of turn.': 'Vous pouvez jouer maintenant, hors de votre tour.',
  'Choose your move with a button.': 'Choisissez votre coup avec un bouton.',

  // Refusals.
  'You have no move.': 'Vous n’avez aucun coup à jouer.',
  'You cannot choose {card}.': 'Vous ne pouvez pas choisir {card}.',
  'You cannot choose that card.': 'Vous ne pouvez pas choisir cette carte.',
  'You cannot choose those cards.': 'Vous ne pouvez pas choisir ces cartes.',
  'Those cards do not go together.': 'Ces cartes ne vont pas ensemble.',
  'You cannot choose that player.': 'Vous ne pouvez pas choisir ce joueur.',
  'You cannot choose that place.': 'Vous ne pouvez pas choisir cet emplacement.',
  'There is no number to choose.': 'Il n’y a aucun nombre à choisir.',
  'The number must be {min}.': 'Le nombre doit être {min}.',
  'Choose a number from {min} to {max}.': 'Choisissez un nombre de {min} à {max}.',
  'Choose a number from {min} to {max}, in steps of {step}.':
    'Choisissez un nombre de {min} à {max}, par pas de {step}.',
  'Choose 1 card.': 'Choisissez une carte.',
  'Choose {min} cards.': 'Choisissez {min, plural, one {# carte} other {# cartes}}.',
  'Choose {min} to {max} cards.': 'Choisissez de {min} à {max} cartes.',
  'Choose at least 1 card.': 'Choisissez au moins une carte.',
  'Choose at least {min} cards.':
    'Choisissez au moins {min, plural, one {# carte} other {# cartes}}.',

  // Places. The gender of a zone's name is not known, so it gets no article.
  'the {zone}': '{zone}',
  'your {zone}': '{zone} (à vous)',
  'their {zone}': '{zone} (de son côté)',
  "{owner}'s {zone}": '{zone} ({owner})',
  '{zone} {slot}': '{zone} {slot}',

  // The log.
  '{who} {you, select, true {choose} other {chooses}} in secret.':
    '{you, select, true {Vous choisissez} other {{who} choisit}} en secret.',
  '{cards} {n, plural, one {goes} other {go}} to {place}.': '{place} : on y pose {cards}.',
  '{cards} {n, plural, one {goes} other {go}} under {place}.':
    '{place} : on glisse {cards} dessous.',
  '{who} {you, select, true {get} other {gets}} {cards}.':
    '{you, select, true {Vous recevez} other {{who} reçoit}} {cards}.',
  '{who} {you, select, true {get} other {gets}} {cards} from {giver}.':
    '{giver} {you, select, true {vous donne {cards}} other {{giver, select, you {donnez} other {donne}} {cards} à {who}}}.',
  '{who} {you, select, true {take} other {takes}} {cards} from {place}.':
    '{place} : {you, select, true {vous y prenez} other {{who} y prend}} {cards}.',
  '{place} is shuffled.': '{place} : les cartes sont mélangées.',
  '{place} shows {cards}.': '{place} : on voit {cards}.',
  '{place} turns up {cards}.': '{place} : on retourne {cards}.',
  '{who} {you, select, true {score} other {scores}} {points}.':
    '{you, select, true {Vous marquez} other {{who} marque}} {points}.',
  '{who} {you, select, true {score} other {scores}} {points} ({why}).':
    '{you, select, true {Vous marquez} other {{who} marque}} {points} ({why}).',
  '{players} score {points}.': '{players} {you, select, true {marquez} other {marquent}} {points}.',
  '{players} score {points} ({why}).':
    '{players} {you, select, true {marquez} other {marquent}} {points} ({why}).',
  '{sentence} ({points})': '{sentence} ({points})',
  '{who} {you, select, true {are} other {is}} out of this round.':
    '{you, select, true {Vous quittez} other {{who} quitte}} la manche.',
  '{who} {you, select, true {are} other {is}} out of the game.':
    '{you, select, true {Vous quittez} other {{who} quitte}} la partie.',
  'Round {round} ends with these scores: {scores}.': 'Fin de la manche {round} : {scores}.',
  '{who} {score}': '{who} {score}',
  '{who}: {label}.': '{who} : {label}.',
  '{who}: {label} {choices}.': '{who} : {label} {choices}.',

  // Buttons, signs, plates and sheets.
  '{label} {choices}': '{label} {choices}',
  '{name}: {value}': '{name} : {value}',
  '{why} {points}': '{why} {points}',
  '{why} +{points}': '{why} +{points}',
  partner: 'partenaire',
  'sits out': 'ne joue pas',
  'Nobody else is left in the game.': 'Il ne reste personne d’autre en jeu.',
  'After {n, plural, one {one round} other {# rounds}}, the lowest total wins.':
    'Après {n, plural, one {une manche} other {# manches}}, le total le plus bas l’emporte.',
  'After {n, plural, one {one round} other {# rounds}}, the highest total wins.':
    'Après {n, plural, one {une manche} other {# manches}}, le total le plus haut l’emporte.',
};
