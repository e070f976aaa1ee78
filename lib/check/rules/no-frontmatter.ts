import { isNotes } from '../../resolve/place';
import { describePowers, type Powers } from '../../resolve/powers';
import { code } from '../../util/wording';
import { isCommand } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  isEmpty: boolean;
  looksLikeNotes: boolean;
  /** Null when the host skips the file. A skill has no powers. */
  loadedAs: { name: string; powers?: Powers } | null;
}

export const noFrontmatter: Rule<Facts> = {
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
    const { text, source, outline, intended } = file;
    if (outline.block || !source.isUtf8 || text.includes('\0')) return;
    const [{ declaration, access }] = intended;
    const found = { isEmpty: text.trim() === '', looksLikeNotes: isNotes(source.path) };
    if (declaration.refusal) {
      const { evidence } = declaration.refusal;
      const severity = found.looksLikeNotes ? 'note' : 'error';
      yield { severity, facts: { ...found, loadedAs: null }, evidence };
      return;
    }
    yield {
      severity: isCommand(file) && !found.isEmpty ? 'note' : 'warning',
      facts: { ...found, loadedAs: { name: declaration.name, powers: access?.powers } },
    };
  },

  word({ isEmpty, looksLikeNotes, loadedAs }, host) {
    const found = isEmpty ? 'The file is empty' : 'The file has no frontmatter';
    const what = loadedAs?.powers
      ? `a sub-agent that ${describePowers(loadedAs.powers)}`
      : 'a skill';
    return {
      message: loadedAs
        ? `${found}. ${host.name} loads it as ${code(loadedAs.name)}, ${what}, with no description of its own.`
        : `${found}, so ${host.name} skips it.`,
      remedy: looksLikeNotes
        ? 'If it is not a definition, keep it outside this folder.'
        : 'Start the file with a header: `---`, `name: …`, `description: …`, `---`.',
    };
  },
};
