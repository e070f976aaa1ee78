import type { Format } from './format';
import { frontmatter } from './frontmatter';
import { entryOf } from './frontmatter/entries';
import { parseYaml } from './frontmatter/parse-yaml';
import { headerText } from './frontmatter/write';
import { outlineOfFields } from './outline';

/** A header is located below its fence, so a whole file is given one. */
const FENCE = '---\n';

/** A file that is YAML and nothing else. */
export const yaml: Format = {
  ...frontmatter,
  extensions: ['.yaml', '.yml'],
  parse({ text }) {
    const { root, fault } = parseYaml(text);
    const entries = (root?.children ?? []).map((field) => entryOf(text, field));
    return { ...outlineOfFields(text, [], fault), entries };
  },
  locate(text, offset) {
    const cursor = frontmatter.locate(FENCE + text, FENCE.length + offset);
    if (!cursor) return null;
    const { start, end } = cursor.word;
    return { ...cursor, word: { start: start - FENCE.length, end: end - FENCE.length } };
  },
  printFile: headerText,
};
