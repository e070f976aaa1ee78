import { frontmatter } from '../../formats/frontmatter';
import { extentOf } from '../../formats/frontmatter/entries';
import { entryWithKey } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
  unparsedFormat: string | null;
  remedy: string | null;
}

export const unreadableDefinition: Rule<Facts> = {
  id: 'unreadable-definition',
  title: 'The host cannot read the file',
  severity: 'error',
  evidence: 'source',
  explanation:
    'The host opens the file and gives up on it, for a reason that no other rule names: JSON ' +
    'or TOML that does not parse, a link that leads outside, or a value that crashes its reader and ' +
    'takes other files down with it.',
  example(sample) {
    if (sample.host.formats[0] !== frontmatter)
      return sample.broken('agent', 'log-reader"', 'log-reader');
    const path = sample.path('agent').replace(/\.md$/, '.json');
    const json = '{ "name": "log-reader", "description": "Reads logs.", "base": "plan" }\n';
    return { bad: { [path]: json.replace(' }', ', }') }, good: { [path]: json } };
  },

  *checkMeaning(file) {
    const { declarations, outline, format } = file;
    const crash = declarations.find(({ refusal }) => refusal?.cause === 'reader-crash');
    const { refusal } = crash ?? declarations[0];
    if (!refusal || !outline.block) return;
    const entry = entryWithKey(file, refusal.key);
    const isUnparsed = format !== frontmatter && refusal.cause === 'no-header';
    const start = isUnparsed ? outline.fault?.offset : undefined;
    yield {
      range:
        start === undefined
          ? entry && extentOf(entry)
          : { start, end: Math.min(start + 1, file.text.length) },
      facts: {
        ruling: refusal.text,
        unparsedFormat: isUnparsed ? format.name : null,
        remedy: refusal.remedy ?? null,
      },
      evidence: refusal.evidence,
      yieldsTo: crash ? 'line' : 'error',
    };
  },

  word({ ruling, unparsedFormat, remedy }, host) {
    const found = unparsedFormat ? `It is not valid ${unparsedFormat} from here on.` : ruling;
    const usual = unparsedFormat
      ? 'Look for a missing quote or bracket, a repeated key, or a comma or comment where none may be.'
      : 'Write the header as plain `key: value` lines, in a file of its own.';
    return { message: `${found} ${host.name} skips the file.`, remedy: remedy ?? usual };
  },
};
