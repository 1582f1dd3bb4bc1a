// The one way from a definition to what is shown: all that its `display` states, and a guess for each thing that it does not.
import { SUITS, type Seat, type Suit } from '../../index.js';
import { guessFace, hasUsualFace, type FullFace } from '../../look/faces.js';
import { COMMON } from '../../words/texts/common-texts.js';
import { capitalised, cardOf, inWords } from '../../words/names.js';
import type { Message } from '../../words/wording.js';
import { readMoves } from '../definition/chain.js';
import { checkFixedWording } from '../definition/check-display.js';
import { settingOfView, settingsOf } from '../definition/setting.js';
import { describe, isRecord, listOf, mistake, requireSeat } from '../mistakes.js';
import type { State } from '../state/state.js';
import type { AnyDefinition } from '../types/definition.js';
import { Author, asMessage } from './author.js';
import { fixedTextsOf } from './fixed-texts.js';
import { guessNotes, guessSigns } from './guesses/guess-signs.js';
import { layoutOf, trickOf } from './guesses/guess-zones.js';
import { helpOf } from './help.js';
import { wholeMove } from './stated-moves.js';
import { wholeZone } from './stated-zones.js';
import { guessEnding } from './guesses/guess-ending.js';
import { DISPLAY_TEXTS } from './texts.js';
import type { Moment, WholeDisplay } from './types.js';

function readSuit(state: State, suit: unknown): ReturnType<WholeDisplay['suit']> {
  if (!suit) return undefined;
  if (SUITS.includes(suit as Suit)) return { name: [DISPLAY_TEXTS.value, { value: suit as Suit }] };
  const name = isRecord(suit) ? asMessage(state, suit.name) : undefined;
  if (name === undefined) mistake(`it must give a suit or { name, color }, not ${describe(suit)}`);
  return { name, color: (suit as { color?: string }).color };
}

function readFace(face: unknown): FullFace | undefined {
  if (!face) return undefined;
  const { name, corner } = Object(face) as FullFace;
  checkFixedWording(name, 'its name');
  if (typeof corner !== 'string') mistake(`its corner must be text, not ${describe(corner)}`);
  return face as FullFace;
}

function makeWholeDisplay(definition: AnyDefinition): WholeDisplay {
  const { id, title, playOn, display = {} } = definition;
  const author = new Author(id);
  const specs = readMoves(definition);
  const settingFor = settingsOf(definition, specs);
  const zones = new Map(
    Object.keys(definition.zones).map((name) => [name, wholeZone(definition, name, author)]),
  );
  const hasStock = [...zones.values()].some(({ isStock }) => isStock);
  const hasRounds = playOn !== undefined;
  const guessesVariables = !display.signs && !display.notes;

  /** A text that is wrong costs only itself, and not the others in its list. */
  const listedTexts = (at: Moment, field: string, call: (state: State) => unknown): Message[] =>
    (author.ask(at, field, (state) => listOf(call(state) ?? [], 'what it gives')) ?? [])
      .map((wording) => author.ask(at, field, (state) => asMessage(state, wording)))
      .filter((message) => message !== undefined);

  function notes(at: Moment, seat: Seat): Message[] {
    if (display.notes)
      return listedTexts(at, 'notes', ({ table }) => display.notes?.(table, seat, at.seat));
    const sitsOut =
      hasRounds && at.view.out?.includes(seat) && !at.view.eliminated?.flat().includes(seat);
    return [
      ...(guessesVariables ? guessNotes(at, seat) : []),
      ...(sitsOut ? [DISPLAY_TEXTS.sitsOut] : []),
    ];
  }

  return {
    id,
    title: title ?? inWords(id).split(' ').map(capitalised).join(' '),
    help: (options) => helpOf(definition, options, author),
    hasRounds,
    round: (at) => author.text(at, 'round', display.round, () => []),
    layout: layoutOf(definition),
    zones,
    moves: new Map(
      [...specs].map(([type, spec]) => [type, wholeMove(definition, spec, hasStock, author)]),
    ),
    signs(at) {
      if (display.signs)
        return listedTexts(at, 'signs', ({ table }) => display.signs?.(table, at.seat));
      const mayGetSome = hasRounds || display.suit || trickOf(definition) !== undefined;
      return (guessesVariables ? guessSigns(at) : undefined) ?? (mayGetSome ? [] : undefined);
    },
    notes,
    dealer: (at) =>
      display.dealer &&
      author.ask(at, 'dealer', ({ table, setting }) => {
        const seat = display.dealer?.(table) ?? undefined;
        return seat === undefined ? seat : requireSeat(seat, setting.players);
      }),
    suit: (at) =>
      display.suit &&
      author.ask(at, 'suit', (state) => readSuit(state, display.suit?.(state.table))),
    total(at, seat) {
      const stated =
        display.total &&
        author.ask(at, 'total', ({ table }) => {
          const total = display.total?.(table, seat);
          return Number.isFinite(total)
            ? total
            : mistake(`it must give a number, not ${describe(total)}`);
        });
      return stated ?? (at.view.totals[seat] ?? 0) + (at.view.scores?.[seat] ?? 0);
    },
    showsTotals: ({ view }) =>
      hasRounds || display.total !== undefined || view.scores !== undefined,
    headline: (at, scores) =>
      author.text(at, 'headline', display.headline, () => [[...scores], at.seat]),
    ending: (at) =>
      author.text(at, 'ending', display.ending, () => [at.seat]) ?? guessEnding(definition, at),
    unit: display.unit ?? COMMON.points,
    card({ pack }, code) {
      const card = pack.find(code);
      const stated =
        card && display.card && author.attempt('card', () => readFace(display.card?.(card)));
      const shown = card ?? cardOf(code);
      return stated || (hasUsualFace(shown) ? undefined : guessFace(shown));
    },
    options: display.options as WholeDisplay['options'],
    presets: display.presets as WholeDisplay['presets'],
    texts: () => fixedTextsOf(definition, specs, zones),
    settingOf: (view) => settingOfView(settingFor, view),
  };
}

/** A game's look and its words share one, so that a fault in it is reported once. */
const made = /* @__PURE__ */ new WeakMap<AnyDefinition, WholeDisplay>();

export function wholeDisplayOf(definition: AnyDefinition): WholeDisplay {
  const whole = made.get(definition) ?? makeWholeDisplay(definition);
  made.set(definition, whole);
  return whole;
}
