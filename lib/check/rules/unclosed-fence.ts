import { closeHeader } from '../../formats/frontmatter/header-edits';
import { fixOf } from '../finding';
import { type Rule, STRICTER_HOSTS } from '../rule';

export const unclosedFence: Rule<null> = {
  id: 'unclosed-fence',
  title: 'The header is never closed',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Without a second `---` line, nothing marks where the fields end and the prompt begins. ' +
    'Hosts then read no field at all.',
  example: (sample) => sample.broken('agent', '\n---\n', '\n'),

  *checkForm({ text, outline: { block, opening, closing } }) {
    // Fields with neither fence are one fault, which `malformed-fence` reports.
    if (!block || !opening || closing) return;
    yield {
      facts: null,
      fix: fixOf('Close the header', closeHeader(text, block)),
      whenHarmless: STRICTER_HOSTS,
    };
  },

  word: () => ({
    message: 'The header has no closing `---` line.',
    remedy: 'Add a line that is only `---` after the last field.',
  }),
};
