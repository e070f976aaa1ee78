import { replace } from '../../formats/edits';
import { withoutLoneReturns } from '../../formats/lines';
import { type Rule, STRICTER_HOSTS } from '../rule';

export const carriageReturns: Rule<null> = {
  id: 'carriage-returns',
  title: 'Lines that end in a lone carriage return',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Hosts split a header at line feeds. With carriage returns alone, as classic Mac OS wrote ' +
    'them, the whole file is one line and has no fence. Windows line endings are fine.',
  example: (sample) => sample.broken('agent', /\n/g, '\r'),

  *checkForm({ text, outline }) {
    const header = text.slice(0, outline.bodyStart);
    const repaired = withoutLoneReturns(header);
    if (repaired === header) return;
    const edits = [...text.matchAll(/\r(?!\n)/g)].map(({ index }) =>
      replace({ start: index, end: index + 1 }, '\n'),
    );
    yield {
      facts: null,
      fix: { title: 'End the lines with LF', edits },
      whenHarmless: STRICTER_HOSTS,
    };
  },

  word: () => ({
    message: 'Lines of the header end in a carriage return with no line feed.',
    remedy: 'Save the file with LF or CRLF line endings.',
  }),
};
