import { insert } from '../edits';
import type { Format } from '../format';
import { lineBreakOf } from '../lines';
import { outlineOf } from '../outline';
import { deleteEntry, insertBelow, setValue } from './header-edits';
import { locate } from './locate';
import { definitionText, fieldLines, printValue } from './write';

/** YAML between two fences, above a Markdown body. */
export const frontmatter: Format = {
  name: 'YAML',
  extensions: ['.md', '.mdc'],
  parse: outlineOf,
  locate,
  print: printValue,
  printKey: (key) => key,
  printFile: definitionText,
  set: setValue,
  add(text, { block }, key, source, after) {
    const line = fieldLines(key, source).replaceAll('\n', lineBreakOf(text));
    return after
      ? insertBelow(text, after, line)
      : insert(block?.start ?? 0, line + lineBreakOf(text));
  },
  remove: (_text, entry) => deleteEntry(entry),
};
