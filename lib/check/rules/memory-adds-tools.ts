import { extentOf } from '../../formats/frontmatter/entries';
import { codeList } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import { toolNamed, toolsOfEntry } from '../inspect/tool-names';
import type { Rule } from '../rule';

interface Facts {
  writers: string[];
}

export const memoryAddsTools: Rule<Facts> = {
  id: 'memory-adds-tools',
  title: '`memory` adds tools beyond the allowlist',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Where notes are kept as files, turning `memory` on also grants the tools that write ' +
    'files. They work on the whole project, whatever the allowlist says.',
  example: (sample) => sample.lines('agent', 'memory: project'),

  *checkMeaning(file) {
    const { host } = file;
    const entry = entryWithRole(file, 'memory');
    const [{ declaration, access }] = file.intended;
    if (!entry || !access || !declaration.tools) return;
    const listed = new Set(declaration.tools.flatMap((name) => toolsOfEntry(host, name) ?? []));
    const writers = access.grant.tools.filter((name) => toolNamed(host, name)?.effect === 'write');
    if (writers.length === 0 || writers.some((name) => listed.has(name))) return;
    yield {
      range: extentOf(entry),
      facts: { writers },
    };
  },

  word: ({ writers }, host) => ({
    message: `\`memory\` makes ${host.name} add ${codeList(writers)}, so this sub-agent can change any file although its list has no such tool.`,
    remedy: 'Remove `memory`, or list those tools so that the file says what it grants.',
  }),
};
