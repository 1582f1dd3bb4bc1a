// The sheet at the end of a round of Mau Mau. It is made from the events, so an earlier round's can be opened too.
import { Card, atSeat, type Seat, type Snapshot } from '../../index.js';
import { bySuitInColours, sorted } from '../../look/parts.js';
import type { RoundEnd } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import { nested, type Message } from '../../words/wording.js';
import type { MauMauMatchEvent, MauMauMatchView } from './match-types.js';
import { rankingOf } from './play/round.js';
import { viewAtRoundEnd } from './round-end-view.js';
import type { MauMauShownHands } from './types.js';
import { TEXTS } from './words/texts.js';
import { tellWinners, type MauMauWords, type Types } from './words/words.js';

type MatchRoundEnd = MauMauMatchEvent & { type: 'round-end' };

/** How a round came out, be it a lone one or one of a match. */
interface Scored extends Pick<MatchRoundEnd, 'reason' | 'scores' | 'shown'> {
  winners: readonly Seat[];
  /** Under `forPlaces`, the seats that went out, first out first. It is missing if the snapshot does not tell. */
  out?: readonly Seat[];
}

/** Such as "K♠ 10" and "7♥ 7". */
const termsOf = (seat: Seat, { hands, points }: MauMauShownHands): string[] =>
  atSeat(hands, seat).map((code, index) => `${Card.of(code)}\u00a0${points[seat]?.[index]}`);

/** The sum behind a score, such as "K♠ 10 + 7♥ 7", with any multiplier. */
function sumOf(seat: Seat, shown: MauMauShownHands, winner: string): string {
  const terms = termsOf(seat, shown);
  const sum = terms.join(' + ') || winner;
  if (shown.multiplier === 1) return sum;
  return `${terms.length > 1 ? `(${sum})` : sum} × ${shown.multiplier}`;
}

/** Under `forPlaces`, a seat's place. Seats that share one take up the ones after it. */
function placeOf(seat: Seat, { out, scores }: Scored): Message | undefined {
  if (!out) return undefined;
  const playing = [...scores.keys()].filter((at) => scores[at] !== null && !out.includes(at));
  const ranking = rankingOf(
    { out, playing },
    scores.map((score) => score ?? 0),
  );
  const ahead = ranking.slice(
    0,
    ranking.findIndex((seats) => seats.includes(seat)),
  );
  return [TEXTS.table.place, { n: ahead.flat().length + 1 }];
}

const withPlace = (place: Message, sum: string): Message => [
  TEXTS.table.placeAndSum,
  { place: nested(place), sum: { verbatim: sum } },
];

function detailOf(seat: Seat, round: Scored, words: MauMauWords): string {
  const { scores, shown, out = [] } = round;
  if (scores[seat] === null) return '';
  const place = placeOf(seat, round);
  // A seat that went out after the winner has nothing to add up.
  const sum = shown && out.indexOf(seat) <= 0 ? sumOf(seat, shown, words.phrases.winner) : '';
  return place ? phrasebookOf(words).name(sum ? withPlace(place, sum) : place) : sum;
}

/** What a seat scored for, and what a wild finish added to that. Only shown hands tell the two apart. */
function linesOf(seat: Seat, round: Scored, words: MauMauWords): NonNullable<RoundEnd['lines']> {
  const { reason, winners, shown, out } = round;
  const score = round.scores[seat];
  if (typeof score !== 'number') return [];
  const [texts, book] = [TEXTS.sheet, phrasebookOf(words)];
  const terms = shown && termsOf(seat, shown);
  const wentOut =
    terms?.length === 0 || out?.includes(seat) || (reason === 'finished' && winners.includes(seat));
  const held: Message = terms ? [texts.sum, { sum: { verbatim: terms.join(' + ') } }] : texts.held;
  const what = book.say(wentOut ? texts.wentOut : held);
  const place = placeOf(seat, round);
  const why = place ? book.say(wentOut ? place : withPlace(place, what)) : what;

  const n = shown?.multiplier ?? 1;
  const first = { seats: [seat], why, points: score / n };
  if (score === first.points) return [first];
  return [
    first,
    { seats: [seat], why: book.say([texts.multiplied, { n }]), points: score - first.points },
  ];
}

/** The view of a match as this round ended, if the events or `before` reach back far enough. */
function viewAt(
  end: MatchRoundEnd,
  { view: latest, events = [], result }: Snapshot<Types>,
  before: Snapshot<Types> | undefined,
): MauMauMatchView | undefined {
  const { index } = end as { index?: number };
  const at = events.findLastIndex((event) => event.type === end.type && event.index === index);
  if (at < 0 || !('rounds' in latest)) return undefined;
  const laterRounds = events.slice(at + 1).filter(({ type }) => type === 'round-end').length;
  // A finished match keeps its last round on the table.
  if (result && laterRounds === 0) return latest;

  const deal = events.slice(0, at).findLastIndex(({ type }) => type === 'round');
  if (deal >= 0) {
    const rounds = latest.rounds.slice(0, -1 - laterRounds);
    return viewAtRoundEnd({ ...latest, rounds }, events.slice(deal, at + 1));
  }
  // This round began from a position, and so has no deal to follow.
  if (!before || at < before.events.length) return undefined;
  return viewAtRoundEnd(before.view as MauMauMatchView, events.slice(before.events.length, at + 1));
}

/** Only for a round that was blocked, or that put somebody over the limit. The table says who won any other. */
function headlineOf(
  end: MatchRoundEnd,
  snapshot: Snapshot<Types>,
  words: MauMauWords,
): string | undefined {
  const { limit } = (snapshot.view as MauMauMatchView).options;
  const leavers = end.totals.flatMap((total, seat): Message[] =>
    total > limit && end.scores[seat] !== null ? [[TEXTS.story.leave, { who: { seat } }]] : [],
  );
  if (leavers.length === 0 && end.reason === 'finished') return undefined;
  return [...tellWinners(end, snapshot.seat), ...leavers]
    .map((sentence) => phrasebookOf(words).say(sentence, snapshot))
    .join(' ');
}

function sheetOf(round: Scored, words: MauMauWords): RoundEnd {
  const { scores, winners, shown, out } = round;
  const seats = [...scores.keys()];
  return {
    scores,
    winners,
    details: out || shown ? seats.map((seat) => detailOf(seat, round, words)) : undefined,
    lines: seats.flatMap((seat) => linesOf(seat, round, words)),
    zones: shown?.hands.map((hand, seat) => ({
      place: { zone: 'hand', seat },
      cards: sorted(hand, bySuitInColours),
    })),
  };
}

export function roundEnd(
  event: MauMauMatchEvent,
  snapshot: Snapshot<Types>,
  words: MauMauWords,
  before?: Snapshot<Types>,
): RoundEnd | undefined {
  const { result, view: latest } = snapshot;
  // A lone round needs no other view: its snapshot is as its last move left it.
  if (event.type === 'end' && !('rounds' in latest) && result)
    return sheetOf({ ...result, ...event, out: latest.out }, words);
  if (event.type !== 'round-end') return undefined;
  const view = viewAt(event, snapshot, before);
  return {
    ...sheetOf({ ...event, out: view?.out }, words),
    totals: event.totals,
    headline: headlineOf(event, snapshot, words),
    view,
  };
}
