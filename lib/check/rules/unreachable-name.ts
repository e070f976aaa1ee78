import { replace } from '../../formats/edits';
import { fixOf } from '../finding';
import { entryWithRole } from '../inspect/context';
import type { Rule } from '../rule';
import { code } from '../wording';

export const unreachableName: Rule = {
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
      message: `${code(declaration.name)} loads, and no call can reach it. ${declaration.unreachable.text}`,
      remedy: 'Write the name in lower case.',
      evidence: declaration.unreachable.evidence,
      fix: fixOf(`Name it ${name}`, replace(entry.valueRange, file.format.print(name))),
      renames: name,
    };
  },
};
