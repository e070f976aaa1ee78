import { replace } from '../../formats/edits';
import { extentOf } from '../../formats/frontmatter/entries';
import { deleteEntry, deleteLine } from '../../formats/frontmatter/header-edits';
import { lineAround } from '../../formats/lines';
import { code } from '../../util/wording';
import { isBrokenToolList } from '../inspect/context';
import { type Rule, STRICTER_HOSTS } from '../rule';

type Facts = { at: 'stray'; line: string } | { at: 'value'; key: string } | { at: 'header' };

export const invalidYaml: Rule<Facts> = {
  id: 'invalid-yaml',
  title: 'The header is not valid YAML',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A line is neither a field nor part of one, or a list or map is left open or unevenly ' +
    'indented. The commoner causes have rules of their own, each with a fix.',
  example: (sample) => sample.broken('agent', '\ndescription', '\nwork in progress\ndescription'),

  *checkForm(file) {
    const { block, entries, strays, fault } = file.outline;
    if (!block || fault?.kind !== 'syntax') return;
    const loose = strays.filter((line) => !line.text.startsWith('---'));
    if (loose[0]) {
      const facts = { at: 'stray', line: loose[0].text.trim() } as const;
      yield { range: loose[0], facts, repair: loose.map(deleteLine), whenHarmless: STRICTER_HOSTS };
    }
    for (const entry of entries) {
      if (entry.fault !== 'other' || isBrokenToolList(file, entry)) continue;
      const isRequired = entry.key === 'name' || entry.key === 'description';
      yield {
        whenHarmless: STRICTER_HOSTS,
        range: extentOf(entry),
        facts: { at: 'value', key: entry.key },
        repair: [isRequired ? replace(extentOf(entry), `${entry.key}: text`) : deleteEntry(entry)],
      };
    }
    const isExplained = entries.some(
      ({ fault: own, keyLine }) => own !== null || keyLine?.isIndented || !keyLine?.isSeparated,
    );
    if (isExplained || strays.length > 0) return;
    const range = lineAround(file.text, fault.offset);
    yield { range, facts: { at: 'header' }, whenHarmless: STRICTER_HOSTS };
  },

  word(facts) {
    switch (facts.at) {
      case 'stray':
        return {
          message: `${code(facts.line)} is not a field, so the header is not valid YAML.`,
          remedy: 'Write it as `key: value`, start it with `#`, or move it below the header.',
        };
      case 'value':
        return {
          message: `The value of ${code(facts.key)} is not valid YAML.`,
          remedy: 'Close every bracket and quote, and indent its lines evenly.',
        };
      case 'header':
        return {
          message: 'The header is not valid YAML from this line on.',
          remedy: 'Write each field as `key: value`.',
        };
    }
  },
};
