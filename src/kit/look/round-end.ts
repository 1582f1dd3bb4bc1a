// The sheet at the end of a round of a kit game.
import type { GameEvent, Seat, Snapshot } from '../../index.js';
import type { RoundEnd } from '../../look/types.js';
import { listAt } from '../definition/zone-map.js';
import { DISPLAY_TEXTS } from '../display/texts.js';
import type { AnyEvent, EventOfType } from '../display/types.js';
import type { AnyView } from '../types/json.js';
import { rankSides } from '../play/outcome.js';
import { whyOf } from '../words/story.js';
import { ON_THE_TABLE } from '../words/texts.js';
import type { AnyTypes, Voice } from '../words/voice.js';

type RoundEvent = EventOfType<'round'>;

/** The view as the round's last action left it, with the round in the totals. `latest` may be of the next round. */
export function viewAtEndOf(
  { zones, vars, out = [], round, totals }: RoundEvent,
  latest: AnyView,
): AnyView {
  const { seat, options, rulesVersion, eliminated } = latest;
  return Object.freeze({
    seat,
    options,
    ...(rulesVersion !== undefined && { rulesVersion }),
    ...(eliminated && { eliminated }),
    // It is only for drawing, which needs no memory.
    memory: '',
    zones,
    vars: vars ?? latest.vars,
    out,
    round,
    totals,
    turn: null,
    waiting: [],
  });
}

/** The round's `score` events. */
function scoresOf(end: RoundEvent, events: readonly GameEvent<AnyEvent>[]): EventOfType<'score'>[] {
  const last = events.findLastIndex((event) => event.type === 'round' && event.round === end.round);
  const first = events.findLastIndex(({ type }, index) => type === 'start' && index < last);
  return events.slice(first + 1, Math.max(0, last)).filter((event) => event.type === 'score');
}

/** What each seat scored for, as one text. */
function detailsOf(voice: Voice, lines: readonly EventOfType<'score'>[]): string[] {
  const detailOf = (seat: Seat): string => {
    const list = lines.flatMap((line) => {
      const why = line.seats.includes(seat) && whyOf(line);
      return why ? { text: ON_THE_TABLE.item, params: { why, points: line.points } } : [];
    });
    return voice.name([DISPLAY_TEXTS.value, { value: { list, joint: 'comma' } }]);
  };
  return voice.at.setting.seats.map(detailOf);
}

/** `voice` speaks of the view that {@link viewAtEndOf} gives. */
export function roundEndOf(
  voice: Voice,
  event: RoundEvent,
  { events = [] }: Partial<Snapshot<AnyTypes>>,
): RoundEnd {
  const { display, at } = voice;
  const { setting, view } = at;
  const wasOutAlready = (seat: Seat): boolean =>
    view.eliminated?.flat().includes(seat) === true && !view.out?.includes(seat);
  const [best = [], others] = rankSides(setting, event.scores)
    .map((place) => place.filter((seat) => !wasOutAlready(seat)))
    .filter((place) => place.length > 0);
  const headline = display.headline(at, event.scores);
  const scored = scoresOf(event, events);
  const details = detailsOf(voice, scored);
  const lines = scored.flatMap((line) => {
    const [value, { seats, points }] = [whyOf(line), line];
    return value ? { seats, points, why: voice.name([DISPLAY_TEXTS.value, { value }]) } : [];
  });
  return {
    scores: event.scores.map((score, seat) => (score === 0 && wasOutAlready(seat) ? null : score)),
    totals: setting.seats.map((seat) => display.total(at, seat)),
    winners: others ? best : [],
    ...(headline !== undefined && { headline: voice.say(headline) }),
    ...(details.some(Boolean) && { details, lines }),
    zones: [...setting.zoneMap.byLabel.values()].map(({ place }) => ({
      place,
      cards: display.zones.get(place.zone)?.sort(at, listAt(view.zones, place)).flat() ?? [],
    })),
    view,
  };
}
