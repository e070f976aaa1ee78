import { accessOf } from '../../resolve/assessment';
import { codeList } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import { listedTools, rangeOfTools } from '../inspect/tool-names';
import type { Rule } from '../rule';

interface Facts {
  lostTools: string[];
  isConditional: boolean;
  /** Set when other platforms or accounts have it. */
  isElsewhere?: boolean;
  ruling: string;
}

export const unavailableTool: Rule<Facts> = {
  id: 'unavailable-tool',
  title: 'A listed tool that a sub-agent does not get',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'Listing a tool cannot bring back one that the host keeps from sub-agents, such as the ' +
    'tool for starting another. Some tools also come only when the call asks for them.',
  example(sample) {
    const mainOnly = sample.host.tools.findLast(({ effect }) => effect === 'spawn')?.name ?? '';
    const names = [...sample.tools('read'), mainOnly];
    return sample.restricted(`${sample.key('agent', 'tools')}: ${sample.list(names)}`);
  },

  *checkMeaning(file) {
    const { host, text, readers, intended } = file;
    const entry = entryWithRole(file, 'tools');
    const [{ access, declaration }] = intended;
    if (!entry || !access) return;
    const listed = listedTools(host, text, entry);
    const usual = host.widestCall ? accessOf(readers[0], declaration, 'usual') : access;
    // A ruling with a key comes from the file's own lists, which is what its author asked for.
    for (const { tools, ruling, isConditional: isElsewhere } of usual.grant.withheld) {
      // One with an origin comes from the settings, which are there to overrule a file.
      if (ruling.key || ruling.origin) continue;
      const lost = listed.filter(({ name }) => tools.includes(name));
      if (lost.length === 0) continue;
      const isConditional = lost.every(({ name }) => access.grant.tools.includes(name));
      yield {
        range: rangeOfTools(entry, lost),
        severity: isConditional || isElsewhere ? 'note' : 'warning',
        facts: {
          lostTools: lost.map(({ name }) => name),
          isConditional,
          isElsewhere,
          ruling: ruling.text,
        },
        evidence: ruling.evidence,
      };
    }
  },

  word({ lostTools, isConditional, isElsewhere, ruling }) {
    const tools = codeList(lostTools);
    if (isElsewhere) {
      return {
        message: `Not every session has ${tools}. ${ruling}`,
        remedy: 'Do not let the prompt depend on it.',
      };
    }
    return {
      message: `${isConditional ? 'A usual call' : 'The list'} does not give this sub-agent ${tools}. ${ruling}`,
      remedy: isConditional
        ? 'Say in the description how it must be called.'
        : 'Remove it from the list, and from what the prompt relies on.',
    };
  },
};
