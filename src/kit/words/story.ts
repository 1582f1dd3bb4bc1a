// The events of a kit game, as lines of the log.
import { HIDDEN, type GameEvent } from '../../index.js';
import { fewCards } from '../../words/texts/common-texts.js';
import { placeholdersIn } from '../../words/placeholders.js';
import { messageIn, type Message, type Value } from '../../words/wording.js';
import type { AnyEvent, EventOfType } from '../display/types.js';
import { STORY } from './texts.js';
import type { Voice } from './voice.js';

/** Why seats scored, with the first of them as `who`. */
export function whyOf({ seats, text, params }: EventOfType<'score'>): Value | undefined {
  if (text === undefined) return undefined;
  return { text, params: params && { ...params, who: { seat: seats[0] ?? 0 } } };
}

function scoreMessage({ display, at }: Voice, event: EventOfType<'score'>): Message {
  const { seats, text = '', params } = event;
  const points = { text: display.unit, params: { n: event.points } };
  const why = whyOf(event);
  if (why && params && placeholdersIn(text)?.includes('who'))
    return [STORY.scoredSo, { sentence: why, points }];
  const scorers = seats.map((seat) => ({ seat }));
  const values = {
    who: scorers[0] as Value,
    players: { list: scorers },
    you: seats.some((seat) => seat === at.seat),
    points,
    ...(why && { why }),
  };
  if (seats.length > 1) return [why ? STORY.allScoreFor : STORY.allScore, values];
  return [why ? STORY.scoresFor : STORY.scores, values];
}

function cardsMessage(
  { at }: Voice,
  { cause, from, to, cards: codes, under }: EventOfType<'cards'>,
): Message | undefined {
  const isUnseenChore = from.seat === to.seat && codes.includes(HIDDEN);
  if (cause === 'deal' || isUnseenChore) return undefined;
  const cards = fewCards(codes);
  if (to.seat === undefined || to.seat === from.seat)
    return [under ? STORY.goesUnder : STORY.goes, { cards, n: codes.length, place: { place: to } }];
  const who = { seat: to.seat };
  if (from.seat !== undefined) return [STORY.getsFrom, { who, cards, giver: { seat: from.seat } }];
  const isDrawn = from.zone === at.setting.zoneMap.infos[0]?.place.zone;
  return isDrawn
    ? [STORY.gets, { who, cards }]
    : [STORY.takes, { who, cards, place: { place: from } }];
}

function messageOf(voice: Voice, event: GameEvent<AnyEvent>): Message | undefined {
  const { hasRounds } = voice.display;
  switch (event.type) {
    case 'move':
      return [STORY.sealed, { who: { seat: event.seat } }];
    case 'cards':
      return cardsMessage(voice, event);
    case 'shuffle':
      return event.moveIndex === null
        ? undefined
        : [STORY.shuffled, { place: { place: event.place } }];
    case 'show':
    case 'turn-up': {
      if (event.cards.includes(HIDDEN)) return undefined;
      const values = { place: { place: event.place }, cards: fewCards(event.cards) };
      return [event.type === 'show' ? STORY.shows : STORY.turnsUp, values];
    }
    case 'say':
      return messageIn(event);
    case 'score':
      return scoreMessage(voice, event);
    case 'sit-out':
    case 'eliminate':
      return [
        hasRounds && event.type === 'sit-out' ? STORY.outOfRound : STORY.outOfGame,
        { who: { seat: event.seat } },
      ];
    case 'round': {
      if (!hasRounds) return undefined;
      const list = event.scores.map((score, seat) => ({
        text: STORY.seatScore,
        params: { who: { seat }, score },
      }));
      return [STORY.roundEnds, { round: event.round + 1, scores: { list } }];
    }
    default:
      return undefined;
  }
}

/** Whether the line of the move that this event belongs to has told of it. */
function isToldByMove(voice: Voice, event: AnyEvent, before: readonly AnyEvent[]): boolean {
  const last = before.findLast(({ type }) => type === 'move' || type === 'start');
  const type = last?.type === 'move' && !last.sealed ? last.move.type : undefined;
  return type !== undefined && voice.moveOf(type)?.tellsOf(voice.at, event, before) === true;
}

/** `before` and `next` are events of the same move. */
export function tell(
  voice: Voice,
  event: GameEvent<AnyEvent>,
  before: readonly AnyEvent[],
  next: AnyEvent | undefined,
): string | undefined {
  const { book, at } = voice;
  if (event.type === 'move' && !event.sealed) {
    const told = voice.moveOf(event.move.type)?.told(at, event, next);
    return told ? book.about(event.seat, told, voice.listener(event.seat)) : undefined;
  }
  if (event.type === 'say' && event.seat !== undefined)
    return book.about(event.seat, messageIn(event), voice.listener(event.seat));
  const message = isToldByMove(voice, event, before) ? undefined : messageOf(voice, event);
  return message === undefined ? undefined : voice.say(message);
}
