import { extentOf } from '../../formats/frontmatter/entries';
import { code, codeList } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import { listedTools } from '../inspect/tool-names';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  /** The tools that it names, and that the sub-agent has all the same. */
  kept: string[];
  hasStar: boolean;
}

export const voidedDenyList: Rule<Facts> = {
  id: 'voided-deny-list',
  title: 'A deny list that denies nothing',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A `*` in a deny list does not take every tool away: it makes the host ignore the whole ' +
    'list. A parenthesis that is never closed swallows the names after it.',
  example(sample) {
    const key = sample.key('agent', 'denied-tools');
    return key
      ? sample.restricted(`${key}: ${sample.list([...sample.tools('write'), '*'])}`)
      : null;
  },
  *checkMeaning(file) {
    const { host, text } = file;
    const entry = entryWithRole(file, 'denied-tools');
    const [{ access }] = file.intended;
    if (!entry || !access || !host.toolSyntax) return;
    const names = listedTools(host, text, entry).map(({ name }) => name);
    const hasStar = names.includes('*');
    const unclosed = names.filter((name) => /\([^)]*$/.test(name));
    const words = new Set((hasStar ? names : unclosed).flatMap((name) => name.match(/\w+/g) ?? []));
    const kept = access.grant.tools.filter((tool) => words.has(tool));
    if (hasStar || kept.length > 0)
      yield { range: extentOf(entry), facts: { key: entry.key, kept, hasStar } };
  },
  word({ key, kept, hasStar }, host) {
    const found = hasStar
      ? `One \`*\` makes ${host.name} ignore all of ${code(key)}`
      : `An entry of ${code(key)} never closes its parenthesis, and names no tool`;
    return {
      message: `${found}, so the sub-agent keeps ${kept.length > 0 ? codeList(kept) : 'every tool'}.`,
      remedy: hasStar
        ? 'Remove the star. To grant few tools, list them in an allowlist.'
        : 'Write each tool by its bare name.',
    };
  },
};
