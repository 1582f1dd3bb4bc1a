// All that a game's words and its look show to its players.
import { zonesOf } from '../../src/look/places.js';
import { times } from '../support/helpers.js';

const sceneOf = (game, seat, nameOf) => ({
  seat,
  seats: times(game.players, (at) => ({ name: nameOf(at) })),
  view: game.view(seat),
  legalMoves: seat === null ? [] : game.legalMoves(seat),
  turn: game.turn,
  result: game.result,
  picked: [],
});

const cardsOf = (layout) => zonesOf(layout).flatMap(({ cards }) => cards);

const textsOfLayout = (layout) => [
  layout.prompt,
  layout.ending,
  layout.suit?.name,
  ...(layout.signs ?? []),
  ...(layout.buttons ?? []).map(({ label }) => label),
  ...layout.seats.flatMap(({ notes = [] }) => notes),
  ...zonesOf(layout).flatMap(({ label, badge, description }) => [label, badge, description]),
  ...cardsOf(layout).map(({ click }) => click?.say),
];

/** Plays a game to its end, and gives all that it showed, by kind. */
export function* shownIn(game, { bot, look, words, nameOf }, random) {
  yield ['help', words.help(game.options)];
  const seen = [];
  while (!game.result) {
    const seat = random.pick(
      times(game.players, (at) => at).filter((at) => game.legalMoves(at).length),
    );
    const scene = sceneOf(game, seat, nameOf);
    const layout = look.draw(scene, words);
    const clicks = [...cardsOf(layout), ...zonesOf(layout)].flatMap(({ click }) => click ?? []);
    const { pick = [], play } = clicks.length > 0 ? random.pick(clicks) : {};
    yield ['table', [layout, look.draw({ ...scene, picked: pick }, words)].flatMap(textsOfLayout)];

    const { view, legalMoves } = scene;
    seen.push(random.pick(legalMoves));
    yield ['move', [words.move(seen.at(-1), scene)]];
    const verdicts = [play ?? seen[0], random.pick(seen)].map((move) => game.check(seat, move));
    yield ['refusal', verdicts.filter(({ ok }) => !ok).map((verdict) => words.refusal(verdict))];
    game.play(seat, random.int(4) ? bot({ seat, view, legalMoves, random }) : seen.at(-1));
  }
  for (const reader of [0, null]) {
    const [scene, events] = [sceneOf(game, reader, nameOf), game.events(reader)];
    yield ['story', words.story(events, scene)];
    yield ['table', textsOfLayout(look.draw({ ...scene, events }, words))];
    yield ['callout', look.callouts(events, scene, words).map(({ text }) => text)];
    for (const event of events) {
      const {
        headline,
        details = [],
        lines = [],
      } = look.roundEnd?.(event, { ...scene, events }, words) ?? {};
      yield ['table', [headline, ...details, ...lines.map(({ why }) => why)]];
    }
  }
  yield ['score', game.result.scores.map(words.score)];
  yield ['refusal', [words.refusal(game.check(0, seen[0]))]];
}

export const textsOfForm = ({ title, presets = {}, options }) => [
  title,
  ...Object.values(presets),
  ...Object.values(options).flatMap(({ label, meaning, choices = {} }) => [
    label,
    meaning,
    ...Object.values(choices),
  ]),
];
