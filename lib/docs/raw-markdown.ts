import { PUBLIC_URL } from '../site';
import { type Example, runExample, withInvisiblesNamed } from './example';
import { code } from './generated/markdown';
import type { Manual } from './manual';
import { markdownHref, type Page } from './page';
import { childrenOf } from './sources';

/** Longer than any fence that an example holds. */
const FENCE = '````';

function exampleMarkdown(example: Example): string {
  const { setting, files } = runExample(example);
  const blocks = files.flatMap(({ path, text, headlines, findings }) => [
    `${code(path)}, on ${setting}:`,
    [`${FENCE}md`, withInvisiblesNamed(text).trimEnd(), FENCE].join('\n'),
    ...findings.map(
      ({ severity, line, rule, message, remedy }) =>
        `> Line ${line}, ${severity} ${code(rule)}: ${message} ${remedy}`,
    ),
    ...headlines.map((headline) => `> ${headline.text}`),
  ]);
  return blocks.join('\n\n');
}

/** The page as plain Markdown, with its tables filled in and its examples' results. */
export function markdownOf({ title, description, parts }: Page): string {
  const blocks = parts.map((part) =>
    typeof part === 'string' ? part.replaceAll('](/', `](${PUBLIC_URL}/`) : exampleMarkdown(part),
  );
  return `${[`# ${title}`, description, ...blocks].join('\n\n')}\n`;
}

/** An index for language models, in the form that llmstxt.org proposes. */
export function llmsIndex({ pages, sections }: Manual): string {
  const lists = sections.flatMap((section) => [
    `## ${section.title}`,
    childrenOf(section.href, pages)
      .map(
        (page) => `- [${page.title}](${PUBLIC_URL}${markdownHref(page.href)}): ${page.description}`,
      )
      .join('\n'),
  ]);
  return `${['# Rolecall', `> ${pages[0]?.description}`, ...lists].join('\n\n')}\n`;
}
