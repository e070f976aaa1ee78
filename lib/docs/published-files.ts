import { HOSTS } from '../hosts/registry';
import { CONFIG_SCHEMA_HREF, jsonSchemaFor, jsonSchemaOfConfig, schemaHref } from './json-schema';
import { manual } from './manual';
import { markdownHref } from './page';
import { llmsIndex, markdownOf } from './raw-markdown';
import { SEARCH_ENTRIES_HREF } from './search';
import { searchEntriesOf } from './search-entries';

/** The manual's files that are not HTML pages, by address. Each is written only when asked for. */
export function publishedFiles(): Map<string, () => string> {
  const { pages } = manual();
  const files = new Map([
    ['/llms.txt', () => llmsIndex(manual())],
    ['/llms-full.txt', () => pages.map(markdownOf).join('\n')],
    [CONFIG_SCHEMA_HREF, () => JSON.stringify(jsonSchemaOfConfig(), null, 2)],
    [SEARCH_ENTRIES_HREF, () => JSON.stringify(pages.flatMap(searchEntriesOf))],
  ]);
  for (const page of pages) files.set(markdownHref(page.href), () => markdownOf(page));
  for (const host of HOSTS) {
    for (const kind of ['agent', 'skill'] as const) {
      files.set(schemaHref(host, kind), () => JSON.stringify(jsonSchemaFor(host, kind), null, 2));
    }
  }
  return files;
}
