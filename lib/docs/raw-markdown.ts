import { PUBLIC_URL } from '../site';
import { type Example, runExample } from './example';
import type { Manual } from './manual';
import { markdownHref, type Page } from './page';
import { childrenOf } from './sources';

function exampleMarkdown(example: Example): string {
  const { hostName, files } = runExample(example);
  const blocks = files.flatMap(({ path, text, loads }) => [
    `\`${path}\`, on ${hostName}:`,
    `\`\`\`\`md\n${text.trimEnd()}\n\`\`\`\``,
    ...loads.map(({ headline, reading }) => {
      return loads.length > 1 ? `> ${headline} (${reading} reading).` : `> ${headline}.`;
    }),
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
