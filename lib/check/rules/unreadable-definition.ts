import { frontmatter } from '../../formats/frontmatter';
import { extentOf } from '../../formats/frontmatter/entries';
import { entryWithKey } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
  unparsedFormat: string | null;
}

export const unreadableDefinition: Rule<Facts> = {
  id: 'unreadable-definition',
  title: 'The host cannot read the file',
  severity: 'error',
  evidence: 'source',
  explanation:
    'The host opens the file and gives up on it, for a reason that no other rule names: JSON ' +
    'that does not parse, a link that leads outside, or a value that crashes its reader and ' +
    'takes other files down with it.',
  example(sample) {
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
    yield {
      range: entry && extentOf(entry),
      facts: { ruling: refusal.text, unparsedFormat: isUnparsed ? format.name : null },
      evidence: refusal.evidence,
      yieldsTo: crash ? 'line' : 'error',
    };
  },

  word: ({ ruling, unparsedFormat }, host) => ({
    message: `${unparsedFormat ? `It is not one valid ${unparsedFormat} object.` : ruling} ${host.name} skips the file.`,
    remedy: unparsedFormat
      ? 'Remove any trailing comma, comment or byte order mark.'
      : 'Write the header as plain `key: value` lines, in a file of its own.',
  }),
};
