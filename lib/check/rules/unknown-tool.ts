import type { Entry } from '../../frontmatter/entries';
import { isToolList, type MeaningContext } from '../context';
import { replace } from '../edits';
import type { Fix } from '../finding';
import type { Rule } from '../rule';
import {
  equivalentOn,
  type ListedTool,
  listedTools,
  rangeOfTools,
  toolsOfEntry,
} from '../tool-names';
import { codeList } from '../wording';

function correction(
  file: MeaningContext,
  entry: Entry,
  tools: ListedTool[],
  names: string[],
): Fix | null {
  const isLocated = tools.every(
    ({ name, range }) => file.text.slice(range.start, range.end) === name,
  );
  if (!isLocated || entry.fault !== null) return null;
  const edits = tools.map(({ range }, index) => replace(range, names[index] ?? ''));
  return { title: `Write ${[...new Set(names)].join(', ')}`, edits };
}

export const unknownTool: Rule = {
  id: 'unknown-tool',
  title: 'A tool that the host does not have',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Tool names are matched letter for letter, and each host has its own. A wrong name in an ' +
    'allowlist grants nothing; in a deny list it takes nothing away.',
  example(sample) {
    const key = sample.key('agent', 'tools');
    const [read = '', search = ''] = sample.tools('read', 'search');
    return sample.restricted(`${key}: ${sample.list([read, `${search}s`])}`);
  },

  *checkMeaning(file) {
    const { host, text, meant } = file;
    for (const { entry, spec } of file.known.filter((known) => isToolList(known.spec))) {
      const isDenial = spec.role === 'denied-tools';
      const unknown = listedTools(host, text, entry).filter(
        ({ name }) => toolsOfEntry(host, name)?.length === 0,
      );
      const misnamed = unknown.filter(({ name }) => equivalentOn(host, name));
      const absent = unknown.filter(({ name }) => !equivalentOn(host, name));
      const isRefused = !isDenial && meant[0].reach?.blocked?.key === spec.key;
      const lead = (tools: ListedTool[], verb: string): string =>
        `${host.name} ${verb} ${codeList(
          tools.map(({ name }) => name),
          'or',
        )}`;
      let effect = isDenial ? 'nothing is taken away for that' : 'nothing is granted for that';
      if (isRefused) effect = 'no entry matches, and every call is refused';

      if (misnamed.length > 0) {
        const names = misnamed.map(({ name }) => equivalentOn(host, name) ?? name);
        const staysGranted =
          isDenial &&
          meant.every(({ reach }) => names.some((name) => reach?.grant.tools.includes(name)));
        yield {
          range: rangeOfTools(entry, misnamed),
          severity: isRefused || staysGranted ? 'error' : 'warning',
          message: `${lead(misnamed, 'has no tool called')}, so ${effect}.`,
          remedy: `Write ${codeList([...new Set(names)])}.`,
          fix: correction(file, entry, misnamed, names),
        };
      }
      if (absent.length > 0) {
        const verb = host.listsEveryTool
          ? 'has no tool called'
          : 'is not known to have a tool called';
        yield {
          range: rangeOfTools(entry, absent),
          severity: isRefused && misnamed.length === 0 ? 'error' : 'warning',
          message: `${lead(absent, verb)}, so ${effect}.`,
          remedy: `Use ${host.name}'s own names, or remove what it lacks.`,
        };
      }
    }
  },
};
