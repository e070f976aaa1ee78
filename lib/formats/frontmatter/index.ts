import { insert } from '../edits';
import type { Format } from '../format';
import { lineBreakOf } from '../lines';
import { outlineOf } from '../outline';
import { deleteEntry, insertBelow, setValue } from './header-edits';
import { locate } from './locate';
import { list, scalar } from './write';

/** YAML between two fences, above a Markdown body. */
export const frontmatter: Format = {
  name: 'YAML',
  extensions: ['.md', '.mdc'],
  parse: outlineOf,
  locate,
  print(value, listStyle = 'brackets') {
    if (typeof value === 'object') return list(value, listStyle);
    return typeof value === 'string' ? scalar(value) : String(value);
  },
  printKey: (key) => key,
  set: setValue,
  add(text, { block }, key, source, after) {
    const line = `${key}: ${source}`;
    return after
      ? insertBelow(text, after, line)
      : insert(block?.start ?? 0, line + lineBreakOf(text));
  },
  remove: (_text, entry) => deleteEntry(entry),
};
