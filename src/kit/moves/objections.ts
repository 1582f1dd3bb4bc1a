// Why a move is refused, in a player's words.
import type { CardLike, Objection, Seat } from '../../index.js';
import { inWords, labelOfCard } from '../../words/names.js';
import { refusalText } from '../../words/placeholders.js';
import { checkMessage } from '../definition/check-message.js';
import type { Choice, Picked, Test } from '../definition/move-spec.js';
import type { Range } from '../definition/numbers.js';
import { describe, isRecord, mistake } from '../mistakes.js';
import type { State } from '../state/state.js';
import type { KitReason } from '../types/moves.js';

export type KitObjection = Objection<KitReason>;

export const OBJECTIONS = {
  notYourTurn: 'It is not your turn.',
  noMove: 'You have no move.',
  card: 'You cannot choose {card}.',
  unknownCard: 'You cannot choose that card.',
  cards: 'You cannot choose those cards.',
  group: 'Those cards do not go together.',
  seat: 'You cannot choose that player.',
  zone: 'You cannot choose that place.',
  noNumber: 'There is no number to choose.',
  onlyNumber: 'The number must be {min}.',
  number: 'Choose a number from {min} to {max}.',
  numberInSteps: 'Choose a number from {min} to {max}, in steps of {step}.',
  oneCard: 'Choose 1 card.',
  exactly: 'Choose {min} cards.',
  between: 'Choose {min} to {max} cards.',
  atLeastOne: 'Choose at least 1 card.',
  atLeast: 'Choose at least {min} cards.',
};

// A name in code cannot be a translator's param, so each move and each choice has a sentence of its own.
export const notNowText = (type: string): string => `You cannot ${inWords(type)} now.`;
export const notAChoiceText = (name: string): string =>
  `That is not a choice for ${inWords(name)}.`;

export function notOffered({ kind, name }: Choice, card?: CardLike): KitObjection {
  const reason = 'not-offered';
  if (kind === 'choose' || kind === 'number') return { reason, message: notAChoiceText(name) };
  if (kind !== 'card') return { reason, message: OBJECTIONS[kind] };
  if (!card) return { reason, message: OBJECTIONS.unknownCard };
  return { reason, ...refusalText(OBJECTIONS.card, { card: labelOfCard(card) }) };
}

export function outOfRange({ min, max, step }: Range): KitObjection {
  const reason = 'not-offered';
  if (max < min) return { reason, message: OBJECTIONS.noNumber };
  if (max === min) return { reason, ...refusalText(OBJECTIONS.onlyNumber, { min }) };
  if (step === 1) return { reason, ...refusalText(OBJECTIONS.number, { min, max }) };
  return { reason, ...refusalText(OBJECTIONS.numberInSteps, { min, max, step }) };
}

export function wrongCount([min, max]: [number, number]): KitObjection {
  const reason = 'wrong-count';
  if (max <= min)
    return { reason, ...refusalText(min === 1 ? OBJECTIONS.oneCard : OBJECTIONS.exactly, { min }) };
  if (max < Infinity) return { reason, ...refusalText(OBJECTIONS.between, { min, max }) };
  return {
    reason,
    ...refusalText(min === 1 ? OBJECTIONS.atLeastOne : OBJECTIONS.atLeast, { min }),
  };
}

export function failedTest(
  state: State,
  me: Seat,
  type: string,
  test: Test,
  picked: Picked,
): KitObjection {
  const { message, params: paramsOf } = test;
  if (message === undefined) return { reason: 'not-now', message: notNowText(type) };
  if (!paramsOf) return { reason: 'broken-rule', message };

  const rule = `the rule ${describe(message)}`;
  const params = paramsOf(state.table, me, picked);
  if (!isRecord(params)) mistake(`${rule} needs an object of params, not ${describe(params)}`);
  for (const [name, value] of Object.entries(params)) {
    if (typeof value !== 'string' && !Number.isFinite(value))
      mistake(
        `the param ${describe(name)} of ${rule} must be text or a number, not ${describe(value)}`,
      );
  }
  checkMessage(message, Object.keys(params), rule);
  return {
    reason: 'broken-rule',
    ...refusalText(message, params as Record<string, string | number>),
  };
}
