import { isNotes } from '../../resolve/place';
import { describePowers } from '../../resolve/powers';
import type { Severity } from '../finding';
import { isCommand } from '../inspect/context';
import type { Rule } from '../rule';
import { code } from '../wording';

const REMEDY = 'Start the file with a header: `---`, `name: …`, `description: …`, `---`.';

export const noFrontmatter: Rule = {
  id: 'no-frontmatter',
  title: 'The file has no frontmatter',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Depending on the host, a file with no header is skipped, loads read-only, or loads with ' +
    'every tool. Either way it has no description for the model to choose it by. A ' +
    '`README.md` among the agents can become one.',
  example: (sample) => sample.broken('agent', /^---[\s\S]*?---\s*/, ''),

  *checkMeaning(file) {
    const { host, text, source, outline, intended } = file;
    if (outline.block || !source.isUtf8 || text.includes('\0')) return;
    const [{ declaration, access }] = intended;
    const found = text.trim() === '' ? 'The file is empty' : 'The file has no frontmatter';
    const remedy = isNotes(source.path)
      ? 'If it is not a definition, keep it outside this folder.'
      : REMEDY;
    if (declaration.refusal) {
      const { evidence } = declaration.refusal;
      const message = `${found}, so ${host.name} skips it.`;
      yield { severity: isNotes(source.path) ? 'note' : 'error', message, remedy, evidence };
      return;
    }
    const severity: Severity = isCommand(file) && text.trim() !== '' ? 'note' : 'warning';
    const what = access ? `a sub-agent that ${describePowers(access.powers)}` : 'a skill';
    const message = `${found}. ${host.name} loads it as ${code(declaration.name)}, ${what}, with no description of its own.`;
    yield { severity, message, remedy };
  },
};
