import { textAt } from '../../workspace/files';
import type { Rule } from '../rule';

interface Facts {
  isWhole: boolean;
  ruling: string;
}

export const unreadInstructions: Rule<Facts> = {
  id: 'unread-instructions',
  title: 'An instruction file that is not read',
  severity: 'warning',
  evidence: 'assumed',
  explanation:
    'Most hosts read the first of `CLAUDE.md`, `AGENTS.md` and their like, and pass over the ' +
    'rest. Some also cut the text at a fixed length.',
  example: () => ({
    bad: { 'CLAUDE.md': 'Keep drafts in drafts/.\n', 'AGENTS.md': 'Never edit data/raw/.\n' },
    good: { 'AGENTS.md': 'Keep drafts in drafts/.\nNever edit data/raw/.\n' },
  }),

  *checkWorkspace({ situation: { host, files, options, visible } }) {
    // The project's own check reports on these files.
    if (visible) return;
    const instructions = host.instructions(files, options);
    for (const { path, text, loss, isOnDemand } of instructions) {
      const own = textAt(files, path)?.trim() ?? '';
      if (!loss || isOnDemand || own === '') continue;
      // A copy of a file that is read, or a pointer to one, loses nothing.
      const isCovered = instructions.some(
        (other) =>
          !other.loss &&
          (other.text.includes(own) || (own.length < 200 && own.includes(other.path))),
      );
      if (isCovered) continue;
      yield {
        path,
        // A documented fallback is there so that the file can serve other tools.
        severity: loss.evidence === 'documented' ? 'note' : 'warning',
        facts: { isWhole: text === '', ruling: loss.text },
        evidence: loss.evidence,
      };
    }
  },

  word: ({ isWhole, ruling }, host) => ({
    message: `${host.name} does not read ${isWhole ? 'this file' : 'all of this file'} at the start. ${ruling}`,
    remedy: 'Keep the instructions that always apply in one short file.',
  }),
};
