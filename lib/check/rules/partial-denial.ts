import { extentOf } from '../../formats/frontmatter/entries';
import { possibleToolsOf } from '../../model/policy';
import type { Power } from '../../model/power';
import type { Effect } from '../../model/tool';
import { holds, powerOfTool } from '../../resolve/powers';
import { code, codeList } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import { listedTools, toolNamed } from '../inspect/tool-names';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  others: string[];
  power: Power;
}

export const partialDenial: Rule<Facts> = {
  id: 'partial-denial',
  title: 'A deny list that leaves another way in',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Denying one shell tool leaves its siblings, and denying the file tools leaves a shell ' +
    'that can write. An allowlist has no such gaps.',
  example(sample) {
    const key = sample.key('agent', 'denied-tools');
    const base = sample.key('agent', 'base');
    const denial = `${key}: ${sample.list(sample.tools('shell'))}`;
    return key ? sample.restricted(base ? `${base}: shell\n${denial}` : denial) : null;
  },

  *checkMeaning(file) {
    const { host, text } = file;
    const entry = entryWithRole(file, 'denied-tools');
    if (!entry) return;
    const denied = listedTools(host, text, entry).flatMap(
      ({ name }) => toolNamed(host, name) ?? [],
    );
    const operations = new Set(denied.map(({ operation }) => operation));
    // The reading under which the list has any effect.
    const access = file.intended.find((assessment) =>
      assessment.access?.grant.withheld.some(({ ruling }) => ruling.key === entry.key),
    )?.access;
    if (!access) return;
    const left = (...effects: Effect[]): string[] =>
      host.tools
        .filter((tool) => effects.some((effect) => effect === powerOfTool(tool)))
        .map(({ name }) => name)
        .filter((name) => possibleToolsOf(access.grant).includes(name));
    const deniesWriting = operations.has('write') && operations.has('edit');
    const isAround = deniesWriting ? holds(access.powers, 'write') : operations.has('shell');
    const others = deniesWriting ? left('shell', 'write') : left('shell');
    if (!isAround || others.length === 0) return;
    yield {
      range: extentOf(entry),
      severity: deniesWriting ? 'warning' : 'error',
      facts: { key: entry.key, others, power: deniesWriting ? 'write' : 'shell' },
    };
  },

  word: ({ key, others, power }) => ({
    message: `${code(key)} leaves ${codeList(others)}, so the sub-agent can still ${power === 'write' ? 'write' : 'run commands'}.`,
    remedy: 'Deny those too, or name only the tools that it needs.',
  }),
};
