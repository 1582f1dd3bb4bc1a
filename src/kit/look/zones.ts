// The zones of a kit game, as its display lays them out.
import { HIDDEN, type Place, type Seat } from '../../index.js';
import { keyOf } from '../../look/places.js';
import type { CardLayout, Click, ZoneLayout } from '../../look/types.js';
import type { Move } from '../definition/move-spec.js';
import { DISPLAY_TEXTS } from '../display/texts.js';
import type { WholeZone } from '../display/types.js';
import type { Voice } from '../words/voice.js';
import type { Clicks } from './clicks.js';
import { playersOf, withShownCards } from './recent.js';

type Zone = ZoneLayout<Move>;

const canBeChosen = ({ click, selected }: Zone | CardLayout): boolean =>
  Boolean(click?.offered || selected);

export class Zones {
  /** The counts of the zones that have made way for others. */
  readonly asSigns: string[] = [];
  readonly #voice: Voice;
  readonly #clicks: Clicks;
  readonly #cardsAt: (place: Place) => string[];
  /** What a tap on the stock does when it stands for no move. */
  readonly #idleTap: () => Click<Move>;

  constructor(voice: Voice, clicks: Clicks, idleTap: () => Click<Move>) {
    this.#voice = voice;
    this.#clicks = clicks;
    this.#cardsAt = withShownCards(voice.at);
    this.#idleTap = idleTap;
  }

  ofSeat(seat: Seat): Zone[] {
    const names = [...this.#voice.display.zones].flatMap(([name, { over }]) =>
      over === undefined ? name : [],
    );
    return this.#rowsOf(names, seat).flatMap(([first, ...rest], row) =>
      first ? [row > 0 ? { ...first, startsRow: true } : first, ...rest] : [],
    );
  }

  inMiddle(): Zone[][] {
    return this.#voice.display.layout
      .flatMap((names) => this.#rowsOf(names))
      .filter((row) => row.length > 0);
  }

  /** One row of zones, which a zone with `columns` breaks into several. */
  #rowsOf(names: readonly string[], seat?: Seat): Zone[][] {
    const { display, at } = this.#voice;
    const rows: Zone[][] = [[]];
    let gaps = 0;
    for (const name of names) {
      if (name === '') gaps++;
      const columns = display.zones.get(name)?.columns ?? Infinity;
      for (const { place } of at.setting.zoneMap.byLabel.values()) {
        if (place.zone !== name || place.seat !== seat) continue;
        if (place.slot && place.slot % columns === 0) rows.push([]);
        const [lowest, ...upper] = this.#pileAt(place);
        if (!lowest) continue;
        rows.at(-1)?.push(gaps > 0 ? { ...lowest, gaps } : lowest, ...upper);
        gaps = 0;
      }
    }
    return rows;
  }

  /** A zone, and those that lie over it. */
  #pileAt(place: Place): Zone[] {
    const upper = [...this.#voice.display.zones].filter(([, { over }]) => over === place.zone);
    const lower = this.#shown(place);
    const lying = upper.flatMap(([zone]) => this.#shown({ ...place, zone }) ?? []);
    if (!lower) return lying;
    // Whatever lies over a zone needs it there.
    const isCovered = lying.some(({ cards }) => cards.length > 0);
    return [
      isCovered ? { ...lower, optional: false } : lower,
      ...lying.map((zone) => ({ ...zone, overlays: true })),
    ];
  }

  /** Undefined for a zone that is hidden. One that the player needs for a move is shown whatever the display says. */
  #shown(place: Place): Zone | undefined {
    const voice = this.#voice;
    const shown = voice.display.zones.get(place.zone) as WholeZone;
    const hidden = shown.hidden(voice.at, place);
    const zone = { ...this.#draw(place, shown), optional: hidden === 'empty' };
    if (!hidden || hidden === 'empty' || [zone, ...zone.cards].some(canBeChosen)) return zone;
    if (hidden === 'as-sign')
      this.asSigns.push(
        voice.say([
          DISPLAY_TEXTS.fact,
          { name: { verbatim: zone.label }, value: zone.cards.length },
        ]),
      );
    return undefined;
  }

  #draw(place: Place, shown: WholeZone): Zone {
    const voice = this.#voice;
    const { at } = voice;
    const { shape, seenBy, isStock } = shown;
    const groups = shown.sort(at, this.#cardsAt(place));
    const codes = groups.flat();
    const by = shape === 'trick' ? playersOf(at, place, codes.length) : [];
    const isOwnHand = place.seat === at.seat && seenBy === 'owner';
    const cards = groups
      .flatMap((group, number) =>
        group.map((code, index) => ({ code, startsGroup: number > 0 && index === 0 })),
      )
      .map(({ code, startsGroup }, index): CardLayout<Move> => {
        const isCovered = code === HIDDEN || (shape === 'stack' && index < codes.length - 1);
        return {
          code,
          by: by[index],
          ...(startsGroup && { startsGroup }),
          ...(!isCovered &&
            this.#clicks.onCard(code, `${keyOf(place)} ${index}`, place, isOwnHand)),
        };
      });
    const badge = shown.badge(at, place);
    const fan = shown.fan(at, place);
    const answersTap = isStock && codes.length > 0 && at.seat !== null;
    return {
      place,
      label: voice.say(shown.label(at, place)),
      shape,
      cards,
      width: shown.width(codes, fan),
      ...(shape === 'row' && fan && { places: fan }),
      ...(badge !== undefined && { badge: voice.name(badge) }),
      ...(answersTap && { click: this.#idleTap() }),
      ...this.#clicks.onZone(place),
    };
  }
}
