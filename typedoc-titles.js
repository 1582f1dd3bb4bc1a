// A TypeDoc plugin. It names each guide after its heading, and not after its file, and sums it up in the words of the
// table that lists it. It also shortens the types of the kit games, whose zones and moves their guides tell better.
import { readFileSync } from 'node:fs';
import { Converter, ReflectionKind } from 'typedoc';

export function load(app) {
  const tables = ['README.md', 'docs/games.md'].map((file) => readFileSync(file, 'utf8')).join('');
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, guide) => {
    const name = guide.name.split('/').at(-1);
    const [, summary] =
      new RegExp(`\\((?:docs|games)/${name}\\.md\\) *\\| (.+?) *\\|`).exec(tables) ?? [];
    if (!summary) app.logger.warn(`No table of pages lists ${guide.name}.md.`);
    const [heading, title] = /^# (.+)\n/.exec(guide.content[0].text);
    guide.name = title;
    guide.content[0].text = guide.content[0].text.slice(heading.length);
    guide.frontmatter.summary = summary;
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const { type } of project.getReflectionsByKind(ReflectionKind.Variable))
      if (type?.name === 'KitGame') type.typeArguments = undefined;
  });
}
