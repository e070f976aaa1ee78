import { replace } from '../../formats/edits';
import { isBrokenToolList } from '../inspect/context';
import { type Rule, STRICTER_HOSTS } from '../rule';

export const tabIndentation: Rule<null> = {
  id: 'tab-indentation',
  title: 'A tab as indentation',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'YAML allows only spaces for indentation, although a tab looks the same in most editors.',
  example: (sample) => sample.lines('skill', 'metadata:\n\tteam: docs', 'metadata:\n  team: docs'),

  *checkForm(file) {
    for (const entry of file.outline.entries) {
      if (entry.fault !== 'tabs' || isBrokenToolList(file, entry)) continue;
      const edits = entry.lines.slice(1).flatMap(({ text, start }) => {
        const tabs = /^\t+/.exec(text)?.[0].length ?? 0;
        return tabs > 0 ? replace({ start, end: start + tabs }, '  '.repeat(tabs)) : [];
      });
      yield {
        facts: null,
        range: edits[0]?.range,
        fix: { title: 'Indent with spaces', edits },
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },

  word: () => ({
    message: 'This line is indented with a tab, which YAML forbids.',
    remedy: 'Indent with spaces.',
  }),
};
