// The look of any kit game. Its display says what lies where, and its choices what a click means.
import type { Rules, Seat, Words } from '../../index.js';
import { searchForHint } from '../../look/parts.js';
import type { Layout, Look, Scene, SeatLayout } from '../../look/types.js';
import type { Move } from '../definition/move-spec.js';
import { DISPLAY_TEXTS } from '../display/texts.js';
import type { WholeDisplay } from '../display/types.js';
import type { AnyView } from '../types/json.js';
import { wholeDisplayOf } from '../display/whole-display.js';
import type { AnyDefinition } from '../types/definition.js';
import { kitWords } from '../words/kit-words.js';
import { Voice, type AnyTypes } from '../words/voice.js';
import { Asking } from './asking.js';
import { calloutsOf } from './callouts.js';
import { Clicks } from './clicks.js';
import { Picking } from './picking.js';
import { roundEndOf, viewAtEndOf } from './round-end.js';
import { Zones } from './zones.js';

type KitWords = Words<AnyTypes, string>;

const mustMove = ({ turn, waiting }: AnyView, seat: Seat | null): boolean =>
  turn !== null && (waiting.length > 0 ? waiting.includes(seat ?? -1) : seat === turn);

function plateOf(voice: Voice, words: KitWords, seat: Seat): Omit<SeatLayout<Move>, 'zones'> {
  const { display, at } = voice;
  const { view, setting } = at;
  const isPartner =
    seat !== at.seat &&
    setting.teams?.some((team) => team.includes(seat) && team.includes(at.seat ?? -1));
  const isEliminated = view.eliminated?.flat().includes(seat);
  const isOut = view.out?.includes(seat);
  return {
    notes: [
      ...(isPartner ? [voice.name(at.renamed('partner') ?? DISPLAY_TEXTS.partner)] : []),
      ...(display.showsTotals(at) ? [words.score(display.total(at, seat))] : []),
      ...display.notes(at, seat).map((note) => voice.name(note)),
    ],
    mustMove: mustMove(view, seat),
    ...(display.dealer(at) === seat && { dealer: true }),
    ...(setting.teams && { team: setting.teams.findIndex((team) => team.includes(seat)) }),
    ...((isEliminated || isOut) &&
      (isEliminated || !display.hasRounds ? { out: true } : { sitsOut: true })),
  };
}

function signsOf(voice: Voice, words: KitWords, setAside: readonly string[]): string[] | undefined {
  const { display, book, at } = voice;
  const signs = display.signs(at)?.map((sign) => voice.say(sign));
  const stated = display.round(at);
  const round = display.hasRounds
    ? [
        stated
          ? voice.say(stated)
          : book.fill(words.phrases.round ?? '', { round: at.view.round + 1 }),
      ]
    : [];
  return signs && [...round, ...signs, ...setAside].filter(Boolean);
}

function draw(display: WholeDisplay, scene: Scene<AnyTypes>, words: KitWords): Layout<Move> {
  const voice = Voice.of(display, words, scene);
  const { at } = voice;
  const picking = new Picking(at, scene.picked);
  const asking = new Asking(picking, voice, words, scene);
  const clicks = new Clicks(picking, asking, voice);
  const zones = new Zones(voice, clicks, () => ({
    say: asking.prompt() ?? words.phrases.useButtons,
  }));

  const isToMove = mustMove(scene.view, scene.seat);
  const middle = zones.inMiddle();
  const suit = display.suit(at);
  const amount = asking.amount();
  const ending = scene.result ? display.ending(at) : undefined;
  const auto = isToMove
    ? scene.legalMoves.find((move) => voice.moveOf(move.type)?.isAuto(at, move))
    : undefined;
  return {
    seats: at.setting.seats.map((seat) => ({
      zones: zones.ofSeat(seat),
      ...plateOf(voice, words, seat),
      ...clicks.onSeat(seat),
    })),
    middle,
    signs: signsOf(voice, words, zones.asSigns),
    ...(suit && { suit: { ...suit, name: voice.say(suit.name) } }),
    prompt:
      isToMove || scene.picked.length > 0
        ? asking.prompt()
        : (asking.statedPrompt() ?? words.phrases.mayMove),
    buttons: asking.buttons(),
    ...(amount && { amount }),
    ...(auto && { auto }),
    ...(ending !== undefined && { ending: voice.say(ending) }),
  };
}

export function kitLook(rules: object): Look<AnyTypes> {
  const game = rules as Rules<AnyTypes> & { definition: AnyDefinition };
  const display = wholeDisplayOf(game.definition);
  const english: KitWords = kitWords(game);
  return {
    words: english,
    draw: (scene, words) => draw(display, scene, words),
    roundEnd(event, snapshot, words = english) {
      if (event.type !== 'round') return undefined;
      const { seat, seats = [], view } = snapshot;
      return roundEndOf(
        Voice.of(display, words, { seat, seats, view: viewAtEndOf(event, view) }),
        event,
        snapshot,
      );
    },
    callouts: (events, snapshot, words = english) =>
      calloutsOf(Voice.of(display, words, snapshot), events),
    card: (code, view) =>
      game.definition.deck ? display.settingOf(view).pack.find(code) : undefined,
    face: (code, view) => display.card(display.settingOf(view), code),
    hint: (input, signal) => searchForHint(game, input, signal),
  };
}
