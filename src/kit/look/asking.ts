// What the player of a kit game is asked: the prompt, the buttons, and a number to set.
import type { Objection, Words } from '../../index.js';
import type { AmountLayout, Click, Layout } from '../../look/types.js';
import { inWords } from '../../words/names.js';
import { messageIn, type Message } from '../../words/wording.js';
import type { Move } from '../definition/move-spec.js';
import type { Range } from '../definition/numbers.js';
import type { KitChoice } from '../types/moves.js';
import { ON_THE_TABLE } from '../words/texts.js';
import type { AnyTypes, Hearer, Voice } from '../words/voice.js';
import { isWhole, type Path } from './paths.js';
import { encode, type UnwordedClick, type Picking } from './picking.js';

type Button = NonNullable<Layout<Move>['buttons']>[number];

function phraseFor({ kind, count: [min, max] = [0, 0] }: KitChoice): string {
  if (kind !== 'cards') return kind === 'group' ? 'cards' : kind;
  if (min === max) return max === 1 ? 'card' : 'exactly';
  return max === Infinity ? 'atLeast' : 'between';
}

export class Asking {
  readonly #picking: Picking;
  readonly #voice: Voice;
  readonly #words: Words<AnyTypes, string>;
  readonly #hearer: Hearer;

  constructor(picking: Picking, voice: Voice, words: Words<AnyTypes, string>, hearer: Hearer) {
    this.#picking = picking;
    this.#voice = voice;
    this.#words = words;
    this.#hearer = hearer;
  }

  labelOf(move: Move): string {
    return this.#words.move(move, this.#hearer);
  }

  clickOf({ refused, ...click }: UnwordedClick): Click<Move> {
    if (!refused) return click;
    const say =
      refused === 'no-move'
        ? (this.prompt() ?? this.#words.phrases.useButtons)
        : this.#explain(refused);
    return { say, ...click };
  }

  /** The game's own prompt: that of the first move on offer that has one. */
  statedPrompt(): string | undefined {
    const voice = this.#voice;
    for (const { move, gathered, next, draft } of this.#picking.leading) {
      const soFar = gathered?.length ? gathered : draft;
      const begun = next && soFar !== undefined ? { ...move, [next.name]: soFar } : move;
      const prompt = voice.moveOf(move.type)?.prompt(voice.at, begun);
      if (prompt !== undefined) return voice.say(prompt);
    }
    return undefined;
  }

  prompt(): string | undefined {
    const picking = this.#picking;
    const { picks, doubted, open, leading, settingNumber } = picking;
    if (doubted) return this.#aboutMove(ON_THE_TABLE.areYouSure, doubted);
    const paths = picks.length > 0 ? open : leading;
    const refused = paths
      .map((path) => picking.finished(path)?.objection)
      .find((objection) => objection?.reason === 'broken-rule');
    if (refused && leading.length === 0) return this.#explain(refused);

    const stated = this.statedPrompt();
    if (stated !== undefined) return stated;
    if (settingNumber)
      return this.#aboutMove(ON_THE_TABLE.number, settingNumber.move, settingNumber.next?.range);
    const asked = paths.flatMap((path) => this.#question(picking.pastFullChoice(path)) ?? []);
    return asked.join(' ') || (picks.length > 0 ? this.#words.phrases.confirm : undefined);
  }

  buttons(): Button[] {
    const { doubted, settingNumber, leading } = this.#picking;
    if (doubted) return [{ label: this.#voice.say(ON_THE_TABLE.yes), click: { play: doubted } }];
    if (settingNumber) return this.#numberButtons(settingNumber);
    return leading.flatMap((path) => this.#buttonsOf(path, leading.length === 1));
  }

  amount(): AmountLayout<Move> | undefined {
    const { settingNumber: path, doubted } = this.#picking;
    if (!path || doubted) return undefined;
    const { min, max, step } = path.next?.range as Range;
    const clickFor = (value: number): Click<Move> => this.#drafting(path, value);
    return { label: this.labelOf(path.move), min, max, step, value: path.draft ?? min, clickFor };
  }

  #buttonsOf(path: Path, isOnlyPath: boolean): Button[] {
    const picking = this.#picking;
    const { move, next } = path;
    const asksForClick = ['seat', 'zone'].includes(picking.pastFullChoice(path).next?.kind ?? '');
    if (asksForClick) return [];
    const reached = next ? picking.finished(path) : path;
    if (reached && picking.leadsToMove(reached)) {
      const pick = encode([...picking.picks, { kind: 'done', type: move.type }]);
      const click = isWhole(reached) ? picking.making(reached.move) : { pick };
      const aside = this.#voice.moveOf(move.type)?.isLastResort;
      const primary = picking.picks.length > 0;
      return [{ label: this.labelOf(reached.move), click, primary, ...(aside && { aside }) }];
    }
    if (next?.kind === 'number' && next.values.length > 1)
      return [
        {
          label: this.#aboutMove(ON_THE_TABLE.more, move),
          click: this.#drafting(path, next.values[0] as number),
        },
      ];
    if (next?.kind !== 'choose' && next?.kind !== 'number') return [];
    return next.values.flatMap((value) => {
      const click = picking.adding({ kind: next.kind as 'choose', value, type: move.type });
      if (!click.offered) return [];
      const standsAlone =
        isOnlyPath && next.kind === 'choose' && typeof value !== 'boolean' && value !== null;
      return {
        label: standsAlone
          ? this.#valueLabel(path, value)
          : this.labelOf({ ...move, [next.name]: value }),
        click,
      };
    });
  }

  #numberButtons(path: Path): Button[] {
    const { move, draft } = path;
    const { name, range } = path.next as KitChoice & { range: Range };
    const value = draft ?? range.min;
    return [
      ...(range.suggest ?? []).map((suggested) => ({
        label: this.#valueLabel(path, suggested),
        click: this.#drafting(path, suggested),
      })),
      {
        label: this.labelOf({ ...move, [name]: value }),
        click: this.clickOf(this.#picking.adding({ kind: 'number', value, type: move.type })),
        primary: true,
      },
    ];
  }

  #drafting({ move: { type } }: Path, value: number): Click<Move> {
    return { pick: encode([...this.#picking.settled, { kind: 'draft', value, type }]) };
  }

  #valueLabel({ move, next }: Path, value: unknown): string {
    const voice = this.#voice;
    return voice.name(
      voice.moveOf(move.type)?.value(voice.at, next?.name as string, value) as Message,
    );
  }

  #question({ move, next }: Path): string | undefined {
    if (!next || next.kind === 'number' || typeof next.values[0] === 'boolean') return undefined;
    const { book, at } = this.#voice;
    const [min = 0, max = 0] = next.count ?? [];
    const name = inWords(next.name);
    const values = { move: { verbatim: this.labelOf(move) }, min, max };
    const asked =
      next.kind === 'choose' ? { ...values, name: { text: at.renamed(name) ?? name } } : values;
    return book.fill(this.#words.phrases[phraseFor(next)] ?? '', asked);
  }

  #aboutMove(text: string, move: Move, { min = 0, max = 0 }: Partial<Range> = {}): string {
    return this.#voice.say([text, { move: { verbatim: this.labelOf(move) }, min, max }]);
  }

  #explain({ message, text = message, params }: Objection<string>): string {
    return this.#voice.say(messageIn({ text, params }));
  }
}
