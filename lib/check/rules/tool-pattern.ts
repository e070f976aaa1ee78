import { code, codeList } from '../../util/wording';
import { entryWithRole, type MeaningContext } from '../inspect/context';
import { listedTools, rangeOfTools, toolsOfEntry } from '../inspect/tool-names';
import type { Report, Rule } from '../rule';

interface Facts {
  pattern: string;
  tools: string[];
  isDenial: boolean;
}

function* inDenyList(file: MeaningContext): Iterable<Report<Facts>> {
  const { host, text, kind } = file;
  const entry = kind === 'agent' ? entryWithRole(file, 'denied-tools') : undefined;
  const listed = entry ? listedTools(host, text, entry) : [];
  const patterns = listed.filter(({ name }) => name.includes('('));
  const tools = [...new Set(patterns.flatMap(({ name }) => toolsOfEntry(host, name) ?? []))];
  if (!entry || !patterns[0] || tools.length === 0) return;
  yield {
    range: rangeOfTools(entry, patterns),
    severity: 'warning',
    evidence: 'documented',
    facts: { pattern: patterns[0].name, tools, isDenial: true },
  };
}

export const toolPattern: Rule<Facts> = {
  id: 'tool-pattern',
  title: 'A pattern that stands for the whole tool',
  severity: 'error',
  evidence: 'ran',
  explanation:
    "In a sub-agent's allowlist, `Bash(git diff:*)` looks like a narrow permission and grants " +
    'all of the tool; in a deny list it removes all of it. ' +
    "Patterns bind only in the session's permission rules.",
  example(sample) {
    const [read = '', shell] = sample.tools('read', 'shell');
    const names = [read, `${shell}(git diff:*)`];
    return sample.restricted(`${sample.key('agent', 'tools')}: ${sample.list(names)}`);
  },

  *checkMeaning(file) {
    if (file.host.toolSyntax) yield* inDenyList(file);
    const { host, text, kind } = file;
    const entry = kind === 'agent' && host.toolSyntax ? entryWithRole(file, 'tools') : undefined;
    if (!entry?.source.text.includes('(')) return;
    const listed = listedTools(host, text, entry);
    const granted = file.intended[0].access?.grant.tools ?? [];
    const wholeToolsOf = (name: string): string[] =>
      granted.filter((tool) => toolsOfEntry(host, name)?.includes(tool));
    const bare = new Set(listed.map(({ name }) => name));
    const patterns = listed.filter(
      ({ name }) => name.includes('(') && wholeToolsOf(name).some((tool) => !bare.has(tool)),
    );
    if (!patterns[0]) return;
    const tools = [...new Set(patterns.flatMap(({ name }) => wholeToolsOf(name)))];
    yield {
      range: rangeOfTools(entry, patterns),
      facts: { pattern: patterns[0].name, tools, isDenial: false },
    };
  },

  word: ({ pattern, tools, isDenial }, host) => ({
    message: `${host.name} ignores the pattern in ${code(pattern)}, and ${isDenial ? 'takes away' : 'grants'} all of ${codeList(tools)}.`,
    remedy: isDenial
      ? "Put the pattern in the session's permission rules instead."
      : "Remove the tool, or list it bare and narrow it in the session's permission rules.",
  }),
};
