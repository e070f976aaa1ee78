import { replace } from '../../formats/edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { entryWithRole } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  ruling: string;
}

export const unreachableName: Rule<Facts> = {
  id: 'unreachable-name',
  title: 'A name that no call can reach',
  severity: 'error',
  evidence: 'source',
  explanation:
    'Where a host lower-cases the name in a call and not the name in the file, a definition ' +
    'with a capital letter loads and never runs. The call fails, or reaches a built-in of ' +
    'that name.',
  example: (sample) => sample.lines('agent', 'name: Log-Reader'),

  *checkMeaning(file) {
    const [{ declaration, loads }] = file.intended;
    const entry = entryWithRole(file, 'name');
    if (!loads || !declaration.unreachable || !entry) return;
    const name = declaration.name.trim().toLowerCase();
    yield {
      range: entry.valueRange,
      facts: { name: declaration.name, ruling: declaration.unreachable.text },
      evidence: declaration.unreachable.evidence,
      fix: fixOf(`Name it ${name}`, replace(entry.valueRange, file.format.print(name))),
      renames: name,
    };
  },

  word: ({ name, ruling }) => ({
    message: `${code(name)} loads, and no call can reach it. ${ruling}`,
    remedy: 'Write the name in lower case.',
  }),
};
