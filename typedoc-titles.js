// A TypeDoc plugin. It names each guide after its heading, and not after its file, and sums it up in the README's words.
import { readFileSync } from 'node:fs';
import { Converter } from 'typedoc';

export function load(app) {
  const readme = readFileSync('README.md', 'utf8');
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, guide) => {
    const [, summary] =
      new RegExp(`\\(docs/${guide.name}\\.md\\) *\\| (.+?) *\\|`).exec(readme) ?? [];
    if (!summary) app.logger.warn(`The README's table of pages lacks ${guide.name}.md.`);
    const [heading, title] = /^# (.+)\n/.exec(guide.content[0].text);
    guide.name = title;
    guide.content[0].text = guide.content[0].text.slice(heading.length);
    guide.frontmatter.summary = summary;
  });
}
