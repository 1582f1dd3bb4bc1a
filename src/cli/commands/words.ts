import { existsSync } from 'node:fs';
import { replaceFile, requireWritable, shown } from '../files.js';
import type { Flags } from '../flags.js';
import { findGame } from '../games/find-games.js';
import { localeOf, readTexts, textsToTranslate, translationFileOf } from '../games/translations.js';
import { UsageError, counted, print, quoted } from '../output.js';

export async function command(flags: Flags): Promise<void> {
  const tag = flags.text('locale');
  if (tag === undefined) throw new UsageError('Say which language, as in --locale fr.');
  const locale = localeOf(tag.replaceAll('_', '-'));
  if (!locale)
    throw new UsageError(
      `--locale takes a language's tag, such as fr or pt-BR, not ${quoted(tag)}.`,
    );
  const game = await findGame(flags);
  const file = flags.text('out') ?? translationFileOf(game, locale);
  requireWritable(file);
  const before = existsSync(file) ? readTexts(file) : {};

  // A text that the game no longer seems to have is kept, since play may only have missed it.
  const wanted = textsToTranslate(game, locale);
  const kept = Object.entries(before).filter(
    ([english, text]) => text !== '' || !Object.hasOwn(wanted, english),
  );
  // What a translator has to write comes before what we give.
  const own = Object.entries(wanted).filter(([, ours]) => ours === '');
  const texts = { ...Object.fromEntries(own), ...wanted, ...Object.fromEntries(kept) };
  replaceFile(file, `${JSON.stringify(texts, null, 2)}\n`);
  const empty = Object.values(texts).filter((text) => text === '').length;
  print(
    `${shown(file)} has ${counted(Object.keys(texts).length, 'text')}, with ${empty} still to translate.`,
  );
}
